<!-- @component The buttons for the moves of a swap opening that place no stone. -->
<script lang="ts">
  import type { Position } from '@inarow/engine';
  import { choicesIn } from '@inarow/session';
  import Badge from '../boards/Badge.svelte';
  import type { Controls } from '../boards/board.js';
  import Stone from '../boards/mnk/Stone.svelte';
  import { focusBoard } from '../boards/root.js';

  let { position, controls }: { position: Position; controls: Controls } = $props();

  const choices = $derived(controls.active ? choicesIn(position) : []);

  function choose({ detail, target }: MouseEvent, move: string): void {
    // The button is about to go, and would take the keyboard's focus with it.
    if (detail === 0) focusBoard(target as Node);
    controls.play(move);
  }
</script>

{#if choices.length > 0}
  <div class="choices" role="group" aria-label="Choose a colour">
    {#each choices as { move, label, text } (move)}
      {const note = $derived(controls.notes?.find((each) => each.move === move))}
      <button
        type="button"
        class="button"
        title={[note?.text, text].filter(Boolean).join('. ')}
        onclick={(event) => choose(event, move)}
      >
        {#if move === 'black' || move === 'white'}
          <svg viewBox="-52 -52 108 108" aria-hidden="true">
            <Stone stone={{ kind: move, bears: null }} />
          </svg>
        {/if}
        {label}
        {#if note}<Badge note={{ ...note, aside: true }} />{/if}
      </button>
    {/each}
  </div>
{/if}

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1);
    padding-right: var(--s1);
  }
  .button {
    --side: 3.5rem;
    position: relative;
    flex: auto;
    gap: var(--s1);
    padding-inline: var(--s1);
    border-color: var(--link);
    font-size: var(--text-s);
  }
  svg {
    width: 1.125rem;
    border-radius: 50%;
    background: var(--edge);
  }
</style>
