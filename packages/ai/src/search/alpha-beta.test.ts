import { seededRandom } from '@inarow/engine';
import { pick } from '@inarow/engine/internal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plainMinimax } from '../../test/plain-minimax.js';
import { endgame, finish, GAMES, randomGame } from '../../test/positions.js';
import { AlphaBeta, lostIn, wonIn } from './alpha-beta.js';
import { Budget } from './budget.js';
import { deepen } from './deepen.js';

function plainScore(position, move, { hero = position.turn, depth, leaves }) {
  const { rules, seats } = position.game;
  const draw = 1 / seats;
  const leaf = (state) => (leaves === 'evaluated' && rules.evaluate?.(state, hero)) || draw;
  const scores = { won: wonIn, lost: lostIn, draw, leaf };
  const search = { hero, mover: position.turn, depth, scores };
  return plainMinimax(rules, position.play(move).copyState(), search);
}

/** A middle game to search a little, or an endgame to search up to its end. */
function problem(spec, seed, deep) {
  const random = seededRandom(seed);
  if (deep) return { position: endgame(spec, seed), depth: pick(random, [3, 4, 5, 6, 99]) };
  const late = randomGame(spec, seed).slice(-6);
  return { position: pick(random, late), depth: pick(random, [1, 2]) };
}

const leavesOf = fc.constantFrom('blind', 'evaluated');
const RUNS = { seed: 1, numRuns: 25 };

describe.each(GAMES)('%s', (spec) => {
  test('pruned search gives every move the score of plain minimax, for any seat', () => {
    const property = fc.property(fc.nat(), fc.boolean(), leavesOf, (seed, deep, leaves) => {
      const { position, depth } = problem(spec, seed, deep);
      const hero = 1 + (seed % position.game.seats);
      const search = new AlphaBeta(position.game.rules, hero, leaves, new Budget());
      for (const move of position.legalMoves) {
        const branch = { state: position.play(move).copyState(), mover: position.turn };
        const plain = plainScore(position, move, { hero, depth, leaves });
        expect(finish(search.score(branch, depth))).toBe(plain);
      }
    });
    fc.assert(property, RUNS);
  });

  test('deepening chooses a move that plain minimax rates best', () => {
    const property = fc.property(fc.nat(), fc.boolean(), leavesOf, (seed, deep, leaves) => {
      const { position, depth } = problem(spec, seed, deep);
      const task = { position, random: seededRandom(seed), budget: new Budget() };
      const { move, score } = finish(deepen(task, leaves, { depth }));
      const plain = (name) => plainScore(position, name, { depth, leaves });
      const best = Math.max(...position.legalMoves.map(plain));
      expect(score).toBeCloseTo(best, 6);
      expect(plain(position.game.rules.moveName(move))).toBeCloseTo(best, 6);
    });
    fc.assert(property, RUNS);
  });
});
