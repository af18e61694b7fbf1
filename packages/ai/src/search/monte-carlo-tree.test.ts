import { DRAW, PLAYING, seededRandom } from '@inarow/engine';
import { after } from '@inarow/engine/testing';
import { expect, test } from 'vitest';
import { verdictOfPosition } from '../../test/plain-minimax.js';
import { endgame, GAMES, start } from '../../test/positions.js';
import { MonteCarloTree } from './monte-carlo-tree.js';
import { NodePool } from './node-pool.js';

function grown(position, games, pool) {
  const tree = new MonteCarloTree(position, seededRandom(1), pool);
  for (let game = 0; game < games; game++) if (!tree.simulate()) break;
  return tree;
}

const twoSeatGames = GAMES.filter((spec) => start(spec).game.seats === 2);

test.each(twoSeatGames)('in %s its proofs agree with plain minimax', (spec) => {
  for (let seed = 0; seed < 10; seed++) {
    const position = endgame(spec, seed);
    const outcomes = { win: position.turn, draw: DRAW, loss: 3 - position.turn };
    expect(grown(position, 100_000).proof).toBe(outcomes[verdictOfPosition(position).value]);
  }
});

test('with three seats a draw is worth a third, and a loss to either seat nothing', () => {
  const chances = (spec) =>
    Object.fromEntries(
      grown(start(spec), 100)
        .estimates()
        .map((e) => [e.move, e.chance]),
    );
  expect(chances('pebbles:players=3,pile=3')).toEqual({ 1: 0, 2: 0, 3: 1 / 3 });
});

test('a full pool stops the tree from growing, but not the search', () => {
  const pool = new NodePool(300);
  const tree = grown(after('ultimate'), 5000, pool);
  expect(pool.size).toBeLessThanOrEqual(300);
  expect(tree.proof).toBe(PLAYING);
  expect(tree.estimates().reduce((sum, { visits }) => sum + visits, 0)).toBe(5000);
});

test('a growing pool keeps its nodes', () => {
  const pool = new NodePool();
  const tree = grown(after('ultimate'), 5000, pool);
  expect(pool.move.length).toBeGreaterThan(new NodePool().move.length);
  expect(tree.estimates().reduce((sum, { visits }) => sum + visits, 0)).toBe(5000);
});
