<!-- @component What a press puts on a square in the editor. Quarto's pieces are picked from its tray. -->
<script lang="ts">
  import type { Cell } from '@inarow/engine';
  import type { EditorState } from '@inarow/session/study';
  import Mark from '../boards/Mark.svelte';
  import Stone from '../boards/mnk/Stone.svelte';
  import { stoneOf, usesStones } from '../boards/mnk/stones.js';
  import Piece from '../boards/quarto/Piece.svelte';
  import Icon from '../ui/Icon.svelte';

  let { editor, choose }: { editor: EditorState; choose: (cell: Cell) => void } = $props();
  const name = $props.id();

  const { position, round } = $derived(editor);
  /** Of the sixteen pieces, only the one that was picked last is listed. */
  let piece = $state<Cell>(null);
  $effect(() => {
    const { cell } = editor.brushes.find(({ isChosen }) => isChosen)!;
    if (typeof cell === 'string') piece = cell;
  });
  const brushes = $derived(
    editor.brushes.filter(({ cell }) => typeof cell !== 'string' || cell === piece),
  );
</script>

<fieldset>
  <legend class="unseen">What a press puts on a square</legend>
  {#each brushes as { cell, label, isChosen } (typeof cell === 'string' ? 'piece' : cell)}
    <label class="pick">
      <input type="radio" {name} checked={isChosen} onchange={() => choose(cell)} />
      {#if cell === null}
        <Icon name="close" />
      {:else}
        <svg
          viewBox="-50 -50 100 100"
          aria-hidden="true"
          class={{ wood: usesStones(position), felt: typeof cell === 'string' }}
        >
          {#if typeof cell === 'string'}
            <Piece name={cell} at={{ x: 0, y: 24 }} scale={1.1} />
          {:else if usesStones(position)}
            <g transform="scale(0.8)"><Stone stone={stoneOf(position, round.seats, cell)} /></g>
          {:else}
            <Mark look={round.seats[cell - 1]!} />
          {/if}
        </svg>
      {/if}
      {label}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    padding: 0.1875rem;
    border-radius: var(--round);
    background: var(--well);
  }
  label {
    display: flex;
    flex: auto;
    gap: var(--s1) var(--s2);
    align-items: center;
    justify-content: center;
    min-height: 2.5rem;
    padding-inline: var(--s1);
    border-radius: calc(var(--round) - 0.1875rem);
    font-size: 0.875rem;
    font-weight: 650;
    line-height: 1.15;
  }
  label:has(.felt) {
    flex: 4 1 6rem;
  }
  svg {
    flex: none;
    width: min(1.875rem, 10vw);
    border-radius: 28%;
    background: var(--slate-tile);
    forced-color-adjust: none;
  }
  .wood {
    background: var(--wood);
  }
  .felt {
    background: var(--felt-lit);
  }
</style>
