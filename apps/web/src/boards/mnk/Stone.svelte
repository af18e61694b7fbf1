<script lang="ts">
  import type { Point } from '../board.js';
  import Mark from '../Mark.svelte';
  import type { StoneLook } from './stones.js';

  interface Props {
    stone: StoneLook;
    at?: Point;
    /** Whether it is the last move. */
    fresh?: boolean;
    /** It takes the place of the marker. */
    number?: number | undefined;
    opacity?: number;
  }

  let { stone, at = { x: 0, y: 0 }, fresh = false, number, opacity = 1 }: Props = $props();
  const { kind, bears } = $derived(stone);
</script>

<g transform="translate({at.x} {at.y})" {opacity} data-colour={bears?.colour}>
  <g class={['stone', kind, { fresh }]}>
    <circle class="shadow" cx="3" cy="5" r="46" />
    {#if kind === 'marked'}
      <circle class="body" r="46" />
      <circle r="46" fill="url(#stone-gloss)" />
    {:else}
      <circle r="46" fill="url(#stone-{kind})" />
    {/if}
    {#if number}
      <text dy="0.35em" font-size={number > 99 ? 44 : 58}>{number}</text>
    {:else if bears}
      <Mark look={bears} scale={0.72} />
    {/if}
    {#if fresh}<circle class="last" r={number ? 41 : bears ? 47 : 19} />{/if}
  </g>
</g>

<style>
  .stone {
    --pen: var(--slate);
  }
  .black {
    --pen: var(--chalk);
  }
  text {
    fill: var(--pen);
    font-weight: 700;
    letter-spacing: -0.04em;
    text-anchor: middle;
  }
  .shadow {
    fill: var(--wood-line);
    opacity: 0.35;
  }
  .body {
    fill: var(--ink);
  }
  .last {
    fill: none;
    stroke: var(--slate);
    stroke-width: 8;
  }
  .black .last {
    stroke: var(--chalk);
  }
  .fresh {
    animation: settle var(--calm) var(--ease);
  }
</style>
