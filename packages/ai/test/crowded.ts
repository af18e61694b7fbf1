import { seededRandom } from '@inarow/engine';
import { start } from './positions.js';

/**
 * The positions of a game in which both sides put off winning, so that the board fills with
 * overlines, blocked fives and forbidden points.
 */
export function crowdedGame(spec, seed) {
  const random = seededRandom(seed);
  const positions = [];
  for (let position = start(spec); !position.outcome;) {
    positions.push(position);
    let next = position.play(position.randomMove(random));
    for (let tries = 0; tries < 5 && next.outcome; tries++) {
      next = position.play(position.randomMove(random));
    }
    position = next;
  }
  return positions;
}

export const emptySquaresIn = ({ game, moves }) => game.squares.flat().length - moves.length;
