<!-- @component All that is in the element's shadow root: the game, or what is wrong with the attributes. -->
<script lang="ts">
  import GameView from './GameView.svelte';
  import type { Scene, Table } from './table.js';

  let { table }: { table: Table } = $props();

  let scene = $state.raw<Scene | string>();

  export function show(next: Scene | string): void {
    scene = next;
  }
</script>

<div class="root" lang="en">
  {#if typeof scene === 'string'}
    <p role="alert"><b>&lt;inarow-board&gt;</b> {scene}</p>
  {:else if scene}
    <GameView {scene} {table} />
  {/if}
</div>

<style>
  p {
    padding: var(--s3) var(--s4);
    border: 2px solid var(--danger);
    border-radius: var(--round);
    background: var(--card);
    font-size: var(--text-m);
  }
  b {
    display: block;
    color: var(--danger);
  }
</style>
