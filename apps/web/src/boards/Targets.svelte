<!-- @component The buttons over a grid of squares or pieces: one tab stop, with arrow keys inside. -->
<script lang="ts">
  import type { Position } from '@inarow/engine';
  import { untrack } from 'svelte';
  import { withAttributes } from './attributes.js';
  import Badge from './Badge.svelte';
  import type { Controls, Target } from './board.js';
  import { needsConfirming } from './confirming.js';
  import { stepFrom, type Place } from './keys.js';
  import { rootOf } from './root.js';

  interface Props {
    label: string;
    rows: readonly (readonly Target[])[];
    position: Position;
    controls: Controls;
    /** The buttons that can be played, if they are not named as the legal moves are. */
    moves?: readonly string[];
    /** The playable move under the pointer, the focus or a first touch. */
    preview?: string | null;
    /** Where the keyboard should go when the position changes, if not where it was. */
    home?: string | undefined;
    /** Whether something stands on every button, which a note must not cover. */
    crowded?: true;
  }

  let {
    label,
    rows,
    position,
    controls,
    moves,
    preview = $bindable(null),
    home,
    crowded,
  }: Props = $props();

  let grid: HTMLElement;
  let chosen = $state<string>();
  let aimed = $state<string | null>(null);
  /** The move that a first touch has shown, and that a second will play. */
  let touched = $state<string | null>(null);
  let byTouch = false;

  const playable = $derived(new Set(controls.active ? (moves ?? position.legalMoves) : []));
  const notes = $derived(
    new Map(controls.notes?.map((note) => [note.move, note] as const).reverse()),
  );
  const tabStop = $derived(
    rows.flat().find(({ move }) => move === chosen)?.move ??
      rows[(rows.length - 1) >> 1]![(rows[0]!.length - 1) >> 1]!.move,
  );

  $effect(() => {
    preview = aimed !== null && playable.has(aimed) ? aimed : null;
  });

  $effect(() => {
    void position;
    if (untrack(() => touched)) aimed = touched = null;
    const next = untrack(() => !controls.isEditing && home);
    if (!next) return;
    chosen = next;
    if (grid.querySelector(':focus-visible')) focus(next);
  });

  /** Moves the keyboard to a move's button, or to where it last was. */
  export function focus(move = tabStop): void {
    grid.querySelector<HTMLElement>(`[data-move="${move}"]`)?.focus();
  }

  /** Whether the keyboard is on one of these buttons. */
  export const hasKeyboard = (): boolean => grid.querySelector(':focus-visible') !== null;

  function press(event: MouseEvent & { currentTarget: HTMLElement }, move: string): void {
    const { offsetWidth, offsetHeight } = event.currentTarget;
    const isUnsure = needsConfirming(byTouch, offsetWidth, offsetHeight);
    byTouch = false;
    if (isUnsure && playable.has(move) && touched !== move) {
      aimed = touched = move;
      controls.preview?.(move);
    } else {
      if (touched) aimed = touched = null;
      controls.play(move);
    }
  }

  /** For someone who plays by mouse, the arrow keys should go on stepping through the moves. */
  function leaveFocus(event: MouseEvent): void {
    event.preventDefault();
    rootOf(grid).querySelector<HTMLElement>('[data-move]:focus')?.blur();
  }

  function keydown(event: KeyboardEvent, from: Place): void {
    byTouch = false;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const to = stepFrom(from, event.key, rows.length, rows[0]!.length);
    if (!to) return;
    event.preventDefault();
    focus(rows[to.row]![to.column]!.move);
  }
</script>

<div role="grid" aria-label={label} bind:this={grid}>
  {#each rows as targets, row (row)}
    <div role="row">
      {#each targets as { move, box, label, description }, column (move)}
        {const note = $derived(notes.get(move))}
        <div
          role="gridcell"
          style:--x={box.x}
          style:--y={box.y}
          style:--w={box.width}
          style:--h={box.height}
        >
          <button
            class={{ playable: playable.has(move), editable: controls.isEditing }}
            type="button"
            data-move={move}
            data-repeats={move === touched}
            aria-label="{move}, {label}"
            {@attach withAttributes({
              'aria-description': [note?.text, description].filter(Boolean).join(', ') || null,
            })}
            title={note?.text}
            tabindex={move === tabStop ? 0 : -1}
            onclick={(event) => press(event, move)}
            onkeydown={(event) => keydown(event, { row, column })}
            onmousedown={leaveFocus}
            onpointerdown={({ pointerType }) => (byTouch = pointerType === 'touch')}
            onpointerenter={({ pointerType }) => pointerType !== 'touch' && (aimed = move)}
            onpointerleave={({ pointerType }) => pointerType !== 'touch' && (aimed = null)}
            onfocus={({ currentTarget }) => {
              chosen = move;
              if (currentTarget.matches(':focus-visible')) aimed = move;
            }}
            onblur={() => aimed === move && (aimed = touched = null)}
          ></button>
          {#if note}<Badge {note} foot={crowded} />{/if}
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='gridcell'] {
    --side: calc(min(var(--w), var(--h)) * var(--unit));
    position: absolute;
    top: calc(var(--y) * var(--unit));
    left: calc(var(--x) * var(--unit));
    width: calc(var(--w) * var(--unit));
    height: calc(var(--h) * var(--unit));
  }
  button {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: calc(14 * var(--unit));
    cursor: default;
  }
  .playable,
  .editable {
    cursor: pointer;
  }
  /* Light inside dark, to show on slate, wood and felt alike. */
  button:focus-visible {
    outline: 0.1875rem solid var(--chalk);
    outline-offset: -0.1875rem;
    box-shadow: 0 0 0 0.125rem var(--slate);
  }
</style>
