<script lang="ts">
  import type { UltimateDetails } from '@inarow/engine';
  import { BOARD_NAMES } from '@inarow/engine/internal';
  import { smallBoardOf } from '@inarow/session';
  import { withAttributes } from '../attributes.js';
  import { centreOf, inset, lookOf, markLabel, type BoardProps } from '../board.js';
  import Frame from '../Frame.svelte';
  import { CELL, layOut, type PlacedSquare } from '../layout.js';
  import Mark from '../Mark.svelte';
  import MoveNumbers from '../MoveNumbers.svelte';
  import Pointers from '../Pointers.svelte';
  import Strike from '../Strike.svelte';
  import Surface from '../Surface.svelte';
  import Targets from '../Targets.svelte';
  import { boardsAfter, smallBoards } from './small-boards.js';

  let {
    position,
    looks,
    controls,
    pointers = [],
    numbers,
    ended,
  }: BoardProps<UltimateDetails> = $props();

  let preview = $state<string | null>(null);

  const game = $derived(position.game);
  const layout = $derived(layOut(game, { gap: 28 }));
  const boards = $derived(smallBoards(position, layout, ended));
  const mover = $derived(lookOf(looks, position.turn));
  const next = $derived(looks.find((look) => look !== mover));
  const sentTo = $derived(preview ? boardsAfter(position, preview) : []);
  const home = $derived.by(() => {
    const { forcedBoard } = position.details;
    if (forcedBoard === null) return undefined;
    const names = boards[forcedBoard]!.squares.map(({ name }) => name);
    return [names[4]!, ...names].find((name) => position.at(name) === null);
  });
  const targets = $derived(
    layout.rows.map((row) =>
      row.map((square) => {
        const content = markLabel(lookOf(looks, position.at(square.name))) ?? 'empty';
        return {
          move: square.name,
          box: square.box,
          label: square.name === position.lastMove ? `${content}, last move` : content,
          description: describe(square),
        };
      }),
    ),
  );

  function describe(square: PlacedSquare): string {
    const { owner, playable } = boards[smallBoardOf(square)]!;
    const sends = playable ? boardsAfter(position, square.name) : [];
    return [
      `${BOARD_NAMES[smallBoardOf(square)]} board`,
      owner && `won by ${looks[owner - 1]!.name}`,
      !playable && 'not in play',
      sends.length === 1 && `sends to the ${BOARD_NAMES[sends[0]!]} board`,
      sends.length > 1 && 'gives a free move',
    ]
      .filter(Boolean)
      .join(', ');
  }

  /** The two pairs of lines inside a small board. */
  const hash = ({ box: { x, y } }: PlacedSquare): string =>
    [CELL, 2 * CELL].map((at) => `M${x + at} ${y + 14}v272M${x + 14} ${y + at}h272`).join('');
</script>

<Surface size={layout.size}>
  <Frame {layout} coordinates={!!controls} />
  {#each boards as { box, squares, owner, playable, settled: isClosed }, index (index)}
    {const settled = $derived(isClosed && !controls?.isEditing)}
    {const holder = $derived(lookOf(looks, owner))}
    <rect
      class={['small', { playable, forced: playable && index === position.details.forcedBoard }]}
      {@attach withAttributes(box)}
      rx="22"
      data-colour={mover?.colour}
    />
    {#if holder}
      <rect class="held" {@attach withAttributes(box)} rx="22" data-colour={holder.colour} />
      {#if !settled}<Mark look={holder} at={centreOf(box)} scale={4.1} opacity={0.3} fresh />{/if}
    {/if}
    <g class="content" opacity={settled ? (holder ? 0.25 : 0.5) : 1}>
      <path class="hash" d={hash(squares[0]!)} />
      {#each squares as square (square.name)}
        {const look = $derived(lookOf(looks, position.at(square.name)))}
        {#if look}
          <Mark {look} at={centreOf(square.box)} fresh={square.name === position.lastMove} />
        {/if}
      {/each}
    </g>
    {#if holder && settled}<Mark look={holder} at={centreOf(box)} scale={3.3} fresh />{/if}
  {/each}
  {#if position.lastMove}
    <rect
      class="last"
      {@attach withAttributes(inset(layout.boxOf(position.lastMove), 6))}
      rx="16"
    />
  {/if}
  <Pointers boxes={pointers.map(layout.boxOf)} />
  {#each sentTo as index (index)}
    <rect
      class="sent"
      {@attach withAttributes(inset(boards[index]!.box, 9))}
      rx="16"
      data-colour={next?.colour}
    />
  {/each}
  {#if preview && mover}<Mark look={mover} at={layout.centre(preview)} opacity={0.55} />{/if}
  {#each position.winningLines as line (line.join())}
    <Strike
      from={layout.centre(line[0]!)}
      to={layout.centre(line[2]!)}
      width={20}
      overshoot={120}
    />
  {/each}
  <MoveNumbers {layout} {numbers} />

  {#snippet buttons()}
    {#if controls}
      <Targets label="Board" rows={targets} {position} {controls} {home} bind:preview />
    {/if}
  {/snippet}
</Surface>

<style>
  .small {
    fill: var(--slate-tile);
    stroke: transparent;
    stroke-width: 2.5;
    transition:
      fill var(--calm),
      stroke var(--calm);
  }
  .playable {
    fill: var(--slate-lit);
    stroke: var(--ink);
  }
  .forced {
    stroke-width: 7;
  }
  .held {
    fill: var(--ink);
    opacity: 0.11;
  }
  .content {
    transition: opacity var(--calm);
  }
  .hash {
    stroke: var(--slate-label);
    stroke-width: 2.5;
    stroke-linecap: round;
    opacity: 0.4;
  }
  .last {
    fill: var(--chalk);
    fill-opacity: 0.1;
    stroke: var(--chalk);
    stroke-opacity: 0.7;
    stroke-width: 3;
  }
  .sent {
    fill: var(--ink);
    fill-opacity: 0.08;
    stroke: var(--ink);
    stroke-width: 6;
    stroke-linecap: round;
    stroke-dasharray: 12 16;
  }
</style>
