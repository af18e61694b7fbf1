/** A position turned or mirrored. Every built-in game's rules are the same in each such view. */
import { playMoves, type Game, type Position } from '@inarow/engine';
import { BOARD_NAMES, diagramIn, firstOf, sketch } from '@inarow/engine/internal';
import { addedGame } from '../content/games/added.js';

/** 1 mirrors left to right, 2 top to bottom, and 4 swaps rows with columns. They add up. */
export type Symmetry = number;

/** The half turn comes first, since it moves nearly every square. A board that is not square has three. */
export function symmetriesOf(game: Game): Symmetry[] {
  // In a game of the user's own, discs may fall.
  if (addedGame(game)) return [];
  return game.squares.length === game.squares[0]!.length ? [3, 5, 1, 6, 2, 7, 4] : [3, 1, 2];
}

function imageOf(at: number, width: number, height: number, symmetry: Symmetry): number {
  const [row, column] = [Math.floor(at / width), at % width];
  const x = symmetry & 1 ? width - 1 - column : column;
  const y = symmetry & 2 ? height - 1 - row : row;
  return symmetry & 4 ? x * width + y : y * width + x;
}

function turnedItems<Item>(items: readonly Item[], width: number, symmetry: Symmetry): Item[] {
  const turned = [...items];
  for (const [at, item] of items.entries()) {
    turned[imageOf(at, width, items.length / width, symmetry)] = item;
  }
  return turned;
}

/** A move that is not a square, such as a piece, stays as it is. */
export function turnedMove({ squares }: Game, move: string, symmetry: Symmetry): string {
  const names = squares.flat().map(({ name }) => name);
  const at = names.indexOf(move);
  return at < 0 ? move : names[imageOf(at, squares[0]!.length, squares.length, symmetry)]!;
}

function turnedStart(start: Position, symmetry: Symmetry): Position {
  if (start.setup === null) return start;
  const { cells, turn, fields } = diagramIn(start);
  const { next, owners } = fields;
  return sketch(start.game, {
    cells: turnedItems(cells, start.game.squares[0]!.length, symmetry),
    turn,
    fields: {
      ...fields,
      ...(next && { next: BOARD_NAMES[imageOf(BOARD_NAMES.indexOf(next), 3, 3, symmetry)]! }),
      ...(owners && { owners: turnedItems([...owners], 3, symmetry).join('') }),
    },
  }).position;
}

/** Null if the moves cannot be played that way, as when an opening names a centre that has moved. */
export function turned(position: Position, symmetry: Symmetry): Position | null {
  const moves = position.moves.map((move) => turnedMove(position.game, move, symmetry));
  const played = playMoves(turnedStart(firstOf(position), symmetry), moves);
  return played.ok ? played.value : null;
}
