<script lang="ts">
  import type { Position } from '@inarow/engine';
  import { hasColours, nextSideOf } from '@inarow/engine/internal';
  import {
    colourOfSide,
    forbiddenAt,
    forbiddenText,
    openingAreaIn,
    ownerOf,
  } from '@inarow/session';
  import { withAttributes } from '../attributes.js';
  import { inset, markLabel, squareLabel, type BoardProps } from '../board.js';
  import Frame from '../Frame.svelte';
  import { layOut } from '../layout.js';
  import Mark from '../Mark.svelte';
  import MoveNumbers from '../MoveNumbers.svelte';
  import Pointers from '../Pointers.svelte';
  import Strike from '../Strike.svelte';
  import Surface from '../Surface.svelte';
  import Targets from '../Targets.svelte';
  import Goban from './Goban.svelte';
  import Limits from './Limits.svelte';
  import Stone from './Stone.svelte';
  import { stoneOf, usesStones } from './stones.js';

  let { position, looks, controls, pointers = [], numbers, ended }: BoardProps = $props();

  let preview = $state<string | null>(null);
  let pressed = $state.raw<{ move: string; in: Position } | null>(null);

  const game = $derived(position.game);
  const layout = $derived(layOut(game));
  const squares = $derived(layout.rows.flat());
  const stones = $derived(usesStones(position));
  const marks = $derived(
    squares.flatMap(({ name, row, column }) => {
      const side = position.board[row]![column];
      return typeof side === 'number' ? [{ name, side }] : [];
    }),
  );
  const lines = $derived(position.winningLines);
  const { closed } = $derived(openingAreaIn(position));
  /** The lines that forbid the point which has just been pressed in vain. */
  const fouls = $derived(
    pressed?.in === position && !position.legalMoves.includes(pressed.move)
      ? (forbiddenAt(position, pressed.move)?.lines ?? [])
      : [],
  );
  const targets = $derived(
    layout.rows.map((row) =>
      row.map(({ name, box, row, column }) => ({
        move: name,
        box,
        label: labelOf(name, position.board[row]![column]),
      })),
    ),
  );

  function labelOf(square: string, side: unknown): string {
    if (typeof side !== 'number') {
      const forbidden = forbiddenAt(position, square);
      if (forbidden) return `empty, ${forbiddenText(forbidden)}`;
      return closed.includes(square) ? 'empty, too near the centre' : 'empty';
    }
    const owner = ownerOf(position, looks, side);
    const stone = hasColours(game) && [colourOfSide(side), owner?.name].filter(Boolean).join(', ');
    return squareLabel(position, square, stone || markLabel(owner!));
  }

  function play(move: string): void {
    pressed = { move, in: position };
    controls!.play(move);
  }

  const fades = (square: string): boolean =>
    !stones && lines.length > 0 && !lines.some((line) => line.includes(square));
</script>

{#snippet mark(square: string, side: number, opacity: number)}
  {const shared = $derived({
    at: layout.centre(square),
    fresh: square === position.lastMove,
    opacity,
  })}
  {#if stones}
    <Stone stone={stoneOf(position, looks, side)} number={numbers?.get(square)} {...shared} />
  {:else}
    <Mark look={looks[side - 1]!} {...shared} />
  {/if}
{/snippet}

<Surface size={layout.size} wooden={stones}>
  {#if stones}
    <Frame {layout} fill="url(#wood)" ink="var(--wood-line)" coordinates={!!controls} />
    <Goban {layout} />
    {#if !ended}<Limits {position} {layout} />{/if}
  {:else}
    <Frame {layout} coordinates={!!controls} />
    {#each squares as { name, box } (name)}
      <rect
        class={['tile', { last: name === position.lastMove }]}
        {@attach withAttributes(inset(box, 3))}
        rx="11"
      />
    {/each}
  {/if}
  <Pointers boxes={pointers.map(layout.boxOf)} />
  {#each marks as { name, side } (name)}
    {@render mark(name, side, fades(name) ? 0.55 : 1)}
  {/each}
  {#if preview && position.turn}
    {const { x, y } = $derived(layout.centre(preview))}
    <g class="preview">
      {#if stones}
        <!-- A finger hides the stone itself, so its row and column show where it is. -->
        <path d="M{layout.margin} {y}H{layout.size.width - layout.margin}" />
        <path d="M{x} {layout.margin}V{layout.size.height - layout.margin}" />
      {/if}
      {@render mark(preview, nextSideOf(position), stones ? 0.65 : 0.4)}
    </g>
  {/if}
  {#each [...lines, ...fouls] as line (line.join())}
    <Strike
      from={layout.centre(line[0]!)}
      to={layout.centre(line.at(-1)!)}
      width={stones ? 16 : 5 + layout.margin / 12}
      colour={stones && stoneOf(position, looks, 1).kind !== 'marked'
        ? 'var(--strike-on-wood)'
        : 'var(--chalk)'}
    />
  {/each}
  {#if !stones}<MoveNumbers {layout} {numbers} />{/if}

  {#snippet buttons()}
    {#if controls}<Targets
        label="Board"
        rows={targets}
        {position}
        controls={{ ...controls, play }}
        bind:preview
      />{/if}
  {/snippet}
</Surface>

<style>
  .tile {
    fill: var(--slate-tile);
  }
  .last {
    fill: var(--slate-lit);
    stroke: var(--slate-label);
    stroke-width: 1.5;
  }
  .preview > path {
    stroke: var(--wood-line);
    stroke-width: 14;
    stroke-linecap: round;
    opacity: 0.22;
  }
</style>
