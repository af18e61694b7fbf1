import type { Position } from './position.js';

/**
 * The order in which the squares were filled, counted from 1 after the first `skipped` moves. A move
 * that fills no square, such as the gift of a piece, takes no number.
 */
export function moveNumbers(position: Position, skipped = 0): Map<string, number> {
  const squares = new Set(position.game.squares.flat().map(({ name }) => name));
  const filled = position.moves.slice(skipped).filter((move) => squares.has(move));
  return new Map(filled.map((square, at) => [square, at + 1]));
}

/** In a list of moves, a number goes before each turn of seat 1, and before the very first move. */
export const startsRound = ({ turn, previous }: Position): boolean =>
  previous === null || (turn === 1 && previous.turn !== 1);
