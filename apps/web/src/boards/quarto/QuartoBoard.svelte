<script lang="ts">
  import type { QuartoDetails } from '@inarow/engine';
  import { attributesOf } from '@inarow/engine/internal';
  import { withAttributes } from '../attributes.js';
  import { inset, squareLabel, type BoardProps, type Point } from '../board.js';
  import Frame from '../Frame.svelte';
  import { layOut } from '../layout.js';
  import MoveNumbers from '../MoveNumbers.svelte';
  import Pointers from '../Pointers.svelte';
  import Strike from '../Strike.svelte';
  import Surface from '../Surface.svelte';
  import Targets from '../Targets.svelte';
  import Hand from './Hand.svelte';
  import Piece from './Piece.svelte';
  import { footOf, trayBelow, trayBeside } from './layout.js';

  let {
    position,
    controls,
    pointers = [],
    numbers,
    ended = false,
  }: BoardProps<QuartoDetails> = $props();

  let room = $state.raw<DOMRectReadOnly>();
  let squareButtons = $state<Targets>();
  let pieceButtons = $state<Targets>();
  let previewSquare = $state<string | null>(null);
  let previewPiece = $state<string | null>(null);

  const game = $derived(position.game);
  const wide = $derived(!!room && room.width > room.height * 1.25);
  const layout = $derived(layOut(game, { cellHeight: wide || !controls ? 100 : 76 }));
  const squares = $derived(layout.rows.flat());
  const whole = $derived((wide ? trayBeside : trayBelow)(layout.size));
  const drawnWidth = $derived(
    room ? Math.min(room.width, (room.height * whole.size.width) / whole.size.height) : 0,
  );
  const slots = $derived(whole.slots.flat());
  const { inHand, tray } = $derived(position.details);
  const active = $derived(controls?.active ?? false);
  const giving = $derived(!position.outcome && !inHand);
  const lastPlaced = $derived(position.moves.findLast(layout.has));
  const winners = $derived(position.winningLines.flat());
  const pieceScale = $derived(squares[0]!.box.height / (wide || !controls ? 88 : 78));

  const pieceOn = (square: string): string | null => position.at(square) as string | null;
  const inWords = (piece: string): string => attributesOf(piece).join(' ');
  const foot = (square: string): Point => footOf(inset(layout.boxOf(square), 14));

  const squareTargets = $derived(
    layout.rows.map((row) =>
      row.map(({ name, box }) => {
        const piece = pieceOn(name);
        const content = piece && `${piece}, ${inWords(piece)}`;
        return { move: name, box, label: squareLabel(position, name, content) };
      }),
    ),
  );
  const pieceTargets = $derived(
    whole.slots.map((row) =>
      row.map(({ piece, box }) => {
        const square = squares.find(({ name }) => pieceOn(name) === piece);
        const place = square ? `, on ${square.name}` : piece === inHand ? ', in hand' : '';
        return { move: piece, box, label: inWords(piece) + place };
      }),
    ),
  );

  // A turn alternates between the board and the tray, and the keyboard goes along with it.
  $effect(() => {
    const buttons = giving ? pieceButtons : squareButtons;
    if (active && (squareButtons?.hasKeyboard() || pieceButtons?.hasKeyboard())) buttons?.focus();
  });
</script>

<Surface size={controls ? whole.size : layout.size} low={!!controls} bind:room>
  <Frame {layout} fill="var(--felt)" ink="var(--chalk)" coordinates={!!controls} level={0.66} />
  {#each position.winningLines as line (line.join())}
    {const [from, , , to] = $derived(line.map(foot))}
    <!-- A block's corners are neighbours, and its lit dishes say enough. -->
    {#if Math.hypot(to!.x - from!.x, to!.y - from!.y) > 200}
      <Strike from={from!} to={to!} width={9} overshoot={0} colour="var(--accent)" />
    {/if}
  {/each}
  {#each squares as { name } (name)}
    <ellipse
      class={[
        'dish',
        {
          open: active && inHand && !pieceOn(name),
          last: name === lastPlaced,
          winning: winners.includes(name),
        },
      ]}
      cx={foot(name).x}
      cy={foot(name).y - 2}
      rx="43"
      ry={24 * pieceScale}
    />
  {/each}
  {#each squares as { name } (name)}
    {const piece = $derived(pieceOn(name))}
    {#if piece}
      <Piece name={piece} at={foot(name)} scale={pieceScale} fresh={name === lastPlaced} />
    {:else if inHand && name === previewSquare}
      <Piece name={inHand} at={foot(name)} scale={pieceScale} opacity={0.6} />
    {/if}
  {/each}
  {#if controls}
    <rect
      class={['tray', { open: active && giving }]}
      {@attach withAttributes(inset(whole.tray, 1.25))}
      rx="16"
    />
    {#each slots as { piece, box } (piece)}
      {const { x, y } = $derived(footOf(box))}
      {#if tray.includes(piece)}
        <g class={['spare', { lifted: piece === previewPiece }]}>
          <Piece name={piece} at={{ x, y }} scale={whole.pieceScale} />
        </g>
      {:else}
        <ellipse class="dish" cx={x} cy={y} rx="16" ry="8" />
      {/if}
    {/each}
  {/if}
  <Pointers
    boxes={pointers.flatMap((move) =>
      layout.has(move)
        ? layout.boxOf(move)
        : (slots.find(({ piece }) => piece === move)?.box ?? []),
    )}
  />
  <MoveNumbers {layout} {numbers} />

  {#snippet buttons()}
    {#if controls}
      <Targets
        label="Board"
        rows={squareTargets}
        {position}
        {controls}
        bind:preview={previewSquare}
        bind:this={squareButtons}
      />
      <Targets
        label="Pieces"
        rows={pieceTargets}
        {position}
        {controls}
        home={tray[0]}
        crowded
        bind:preview={previewPiece}
        bind:this={pieceButtons}
      />
    {/if}
  {/snippet}
</Surface>
{#if controls}<Hand {position} {controls} {ended} preview={previewPiece} width={drawnWidth} />{/if}

<style>
  .dish {
    fill: var(--felt-dish);
    stroke: transparent;
    stroke-width: 2;
    transition: stroke var(--calm);
  }
  .dish.open {
    stroke: var(--chalk);
    stroke-opacity: 0.6;
    stroke-linecap: round;
    stroke-dasharray: 1 6;
  }
  .dish.last {
    fill: var(--felt-lit);
    stroke: var(--chalk);
  }
  .dish.winning {
    fill: var(--accent);
  }
  .tray {
    fill: var(--felt);
    stroke: var(--felt);
    stroke-width: 2.5;
    transition: stroke var(--calm);
  }
  .tray.open {
    fill: var(--felt-lit);
    stroke: var(--accent);
  }
  .spare {
    transition: translate var(--quick) var(--ease);
  }
  .lifted {
    translate: 0 -5px;
  }
</style>
