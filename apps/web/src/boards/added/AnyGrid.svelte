<!-- @component The grid of any game. A press on a square plays the move that lands there. -->
<script lang="ts">
  import type { Cell, Position } from '@inarow/engine';
  import { landingsOn, lastSquareOf, squareOfMove } from '@inarow/session';
  import { inset, lookOf, markLabel, type BoardProps } from '../board.js';
  import Frame from '../Frame.svelte';
  import { layOut } from '../layout.js';
  import MoveNumbers from '../MoveNumbers.svelte';
  import Pointers from '../Pointers.svelte';
  import Strike from '../Strike.svelte';
  import Surface from '../Surface.svelte';
  import Targets from '../Targets.svelte';
  import Chooser from './Chooser.svelte';
  import Face from './Face.svelte';

  let { position, looks, controls, pointers = [], numbers }: BoardProps = $props();

  let targets = $state<Targets>();
  let preview = $state<string | null>(null);
  let asked = $state.raw<{ square: string; in: Position; byKeyboard: boolean } | null>(null);

  const game = $derived(position.game);
  const layout = $derived(layOut(game));
  const squares = $derived(game.squares.flat());
  const last = $derived(lastSquareOf(position));
  const lines = $derived(position.winningLines.filter((line) => line.length > 1));
  const landings = $derived(
    new Map(squares.map((square) => [square.name, controls ? landingsOn(position, square) : []])),
  );
  const question = $derived(asked?.in === position && controls?.active ? asked : null);
  const aimed = $derived((preview && landings.get(preview)) || []);
  const notes = $derived(
    controls?.notes?.flatMap((note) => {
      const isPlayed = note.aside && note.move === position.lastMove;
      const square = isPlayed ? last : squareOfMove(position, note.move);
      return square ? { ...note, move: square } : [];
    }) ?? [],
  );
  const rows = $derived(
    layout.rows.map((row) =>
      row.map(({ name, box, row, column }) => ({
        move: name,
        box,
        label: labelOf(name, position.board[row]![column]!),
        description: descriptionOf(name),
      })),
    ),
  );

  function labelOf(square: string, cell: Cell): string {
    if (cell === null) return 'empty';
    const won = lines.some((line) => line.includes(square));
    const content = markLabel(lookOf(looks, cell)) ?? cell;
    return [content, won && 'winning line', square === last && 'last move']
      .filter(Boolean)
      .join(', ');
  }

  function descriptionOf(square: string): string | undefined {
    const moves = landings.get(square)!.map(({ move }) => move);
    return moves.some((move) => move !== square) ? `plays ${moves.join(' or ')}` : undefined;
  }

  function play(square: string): void {
    const here = landings.get(square)!;
    const wasAsked = question?.square === square;
    const byKeyboard = document.activeElement?.matches('[data-move]:focus-visible') ?? false;
    asked = null;
    if (here.length < 2 || !controls!.active) controls!.play(here[0]?.move ?? square);
    else if (!wasAsked) asked = { square, in: position, byKeyboard };
  }

  function choose(move: string | null, byKeyboard: boolean): void {
    if (byKeyboard) targets!.focus(asked!.square);
    asked = null;
    if (move) controls!.play(move);
  }
</script>

<Surface size={layout.size}>
  <Frame {layout} coordinates={!!controls} />
  {#each squares as { name } (name)}
    {const isLit = $derived(name === last || name === question?.square)}
    <rect class={['tile', { last: isLit }]} {...inset(layout.boxOf(name), 3)} rx="11" />
  {/each}
  <Pointers
    boxes={[...new Set(pointers.flatMap((move) => squareOfMove(position, move) ?? []))].map(
      layout.boxOf,
    )}
  />
  {#each squares as { name, row, column } (name)}
    {const cell = $derived(position.board[row]![column]!)}
    {#if cell !== null}
      <Face {game} {cell} {looks} at={layout.centre(name)} fresh={name === last} />
    {/if}
  {/each}
  {#if aimed.length === 1 && aimed[0]!.cell !== null}
    {const { square, cell } = $derived(aimed[0]!)}
    <Face {game} cell={cell!} {looks} at={layout.centre(square!.name)} opacity={0.4} />
  {/if}
  {#each lines as line, at (at)}
    <Strike
      from={layout.centre(line[0]!)}
      to={layout.centre(line.at(-1)!)}
      width={5 + layout.margin / 12}
    />
  {/each}
  <MoveNumbers {layout} {numbers} />

  {#snippet buttons()}
    {#if controls}
      <Targets
        label="Board"
        {rows}
        {position}
        moves={squares.map(({ name }) => name).filter((name) => landings.get(name)!.length > 0)}
        controls={{ ...controls, play, notes }}
        bind:preview
        bind:this={targets}
      />
      {#if question}
        {#key question}
          <Chooser
            {game}
            {looks}
            landings={landings.get(question.square)!}
            notes={controls.notes}
            box={layout.boxOf(question.square)}
            size={layout.size}
            takesFocus={question.byKeyboard}
            onchoose={choose}
          />
        {/key}
      {/if}
    {/if}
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
</style>
