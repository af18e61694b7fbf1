/** Games of self-play, one to a line of JSON. */
import { newGame } from '@inarow/engine';
import { layoutOf, type Layout, type Marks } from '../../src/games/mnk/boards/layout.js';

export interface PlayedGame {
  readonly game: string;
  readonly opening: readonly number[];
  /** For each later turn: the search's best move, its score, and the move played. */
  readonly turns: readonly (readonly [best: number, score: number, played: number])[];
  /** The score of the first seat: 0, 0.5 or 1. */
  readonly result: number;
}

const layouts = new Map<string, Layout>();

export function layoutFor(game: string): Layout {
  if (!layouts.has(game)) layouts.set(game, layoutOf(newGame(game)));
  return layouts.get(game)!;
}

/** The marks that these moves leave on the empty board. */
export const marksAfter = (played: readonly number[]): Marks => ({
  placed: played.map((square, index) => ({ square, seat: index % 2 })),
  turn: played.length % 2,
});
