<!-- @component Asks which move is meant, beside a square on which several land. -->
<script lang="ts">
  import type { Game } from '@inarow/engine';
  import type { Landing } from '@inarow/session';
  import Badge from '../Badge.svelte';
  import { centreOf, type Box, type Controls, type Look, type Size } from '../board.js';
  import Face from './Face.svelte';

  interface Props {
    game: Game;
    looks: readonly Look[];
    landings: readonly Landing[];
    notes: Controls['notes'];
    /** The square, within a drawing of that size. */
    box: Box;
    size: Size;
    /** Whether the keyboard opened it, and so comes along. */
    takesFocus: boolean;
    /** Null for no move after all. */
    onchoose: (move: string | null, byKeyboard: boolean) => void;
  }

  let { game, looks, landings, notes, box, size, takesFocus, onchoose }: Props = $props();

  const isAbove = $derived(centreOf(box).y > size.height / 2);

  function keydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { key, currentTarget: button } = event;
    if (key === 'Escape') onchoose(null, true);
    else if (/^Arrow(Right|Down)$/.test(key)) (button.nextElementSibling as HTMLElement)?.focus();
    else if (key.startsWith('Arrow')) (button.previousElementSibling as HTMLElement)?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div
  role="group"
  aria-label="Which move?"
  style:--x={centreOf(box).x}
  style:top="{(100 * (isAbove ? box.y : box.y + box.height)) / size.height}%"
  style:--lift={isAbove ? '-100%' : '0%'}
  {@attach (group) => void (takesFocus && group.querySelector('button')!.focus())}
>
  {#each landings as { move, cell } (move)}
    {const note = $derived(notes?.find((each) => each.move === move && !each.aside))}
    <button
      type="button"
      title={note?.text}
      onclick={({ detail }) => onchoose(move, detail === 0)}
      onkeydown={keydown}
    >
      {#if cell !== null}
        <svg viewBox="-50 -50 100 100" aria-hidden="true"><Face {game} {cell} {looks} /></svg>
      {/if}
      {move}{#if note}<Badge note={{ ...note, aside: true }} />{/if}
    </button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    left: calc(var(--x) * var(--unit));
    /* Centred on its square, as far as the edges of the board allow. */
    translate: clamp(
        -1 * var(--x) * var(--unit),
        -50%,
        (var(--width) - var(--x)) * var(--unit) - 100%
      )
      var(--lift);
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    width: max-content;
    max-width: 100%;
    padding: 0.25rem;
    border: 1px solid var(--slate-label);
    border-radius: var(--round);
    background: var(--slate);
    box-shadow: 0 0.25rem 1rem rgb(0 0 0 / 0.4);
  }
  button {
    --side: 3.5rem;
    position: relative;
    display: grid;
    place-items: center;
    min-width: var(--side);
    min-height: 2.75rem;
    padding: 0.25rem;
    border-radius: calc(var(--round) - 0.25rem);
    background: var(--slate-lit);
    color: var(--chalk);
    font-size: 0.8125rem;
    font-weight: 650;
    cursor: pointer;
  }
  button:hover,
  button:focus-visible {
    outline: 0.1875rem solid var(--chalk);
    outline-offset: -0.1875rem;
  }
  svg {
    width: 2.5rem;
    height: 2.5rem;
  }
</style>
