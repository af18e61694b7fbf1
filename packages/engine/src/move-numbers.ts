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
