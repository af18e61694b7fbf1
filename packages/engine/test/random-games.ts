import fc from 'fast-check';
import { newGame, seededRandom } from '../src/index.js';

export const SPECS = [
  'tictactoe',
  'mnk:size=5,k=4,players=3',
  'mnk:size=7x4,k=4,players=4',
  'mnk:size=3x12,k=5',
  'gomoku',
  'mnk:size=5,k=3,rule=standard,opening=swap2',
  'renju:size=8,opening=swap',
  'gomoku:size=8,rule=caro,opening=pro',
  'ultimate',
  'ultimate:won=closed',
  'ultimate:tiebreak=boards',
  'ultimate:won=closed,tiebreak=boards',
  'quarto',
  'quarto:blocks=on',
  'quarto:call=manual',
  'quarto:blocks=on,call=manual',
];

export function randomGame(spec, seed, moves = Infinity) {
  const random = seededRandom(seed);
  let position = newGame(spec);
  for (let played = 0; played < moves && !position.outcome; played++) {
    position = position.play(position.randomMove(random));
  }
  return position;
}

/** The first position of a seeded random game that passes the test. */
export function findPosition(spec, passes) {
  for (let seed = 0; seed < 10_000; seed++) {
    for (let at = randomGame(spec, seed); at; at = at.previous) if (passes(at)) return at;
  }
  throw new Error('no such position was found');
}

export const positionsOf = (spec) =>
  fc
    .tuple(fc.nat(), fc.integer({ min: 0, max: 120 }))
    .map(([seed, moves]) => randomGame(spec, seed, moves));

export const SEEDED = { seed: 1, numRuns: 40 };
