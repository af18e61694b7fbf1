import { newGame, seededRandom, type Position } from '@inarow/engine';
import { pick } from '@inarow/engine/internal';
import { clamp } from '../range.js';

/** A few moves near the middle, so that a preview shows what the game looks like in play. */
export function sampleOf(spec: string): Position {
  const random = seededRandom(7);
  let position: Position = newGame(spec);
  const squares = position.game.squares.flat();
  const { row, column } = squares.at(-1) ?? { row: 0, column: 0 };
  const central = squares
    .filter((square) => Math.hypot(square.row - row / 2, square.column - column / 2) < 2.3)
    .map(({ name }) => name);
  const length = squares.length === 0 ? 0 : clamp(Math.floor(squares.length / 2), 4, 9);
  for (let moves = length; moves > 0 && !position.outcome; moves--) {
    const near = position.legalMoves.filter((move) => central.includes(move));
    const next = position.play(pick(random, near.length > 0 ? near : position.legalMoves));
    if (!next.outcome) position = next;
  }
  return position;
}
