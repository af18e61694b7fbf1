import { after } from '@inarow/engine/testing';
import { describe, expect, test, vi } from 'vitest';
import { winsByEngine } from '../../../../test/engine-wins.js';
import { finish, randomGame } from '../../../../test/positions.js';
import { Budget } from '../../../search/budget.js';
import { layoutOf, marksIn } from '../boards/layout.js';
import { MAKES_FIVE, MAKES_FORK, MAKES_FOUR } from '../evaluation/codes.js';
import { GRAINS, PLY, WIN } from '../evaluation/scores.js';
import { patternsFor } from '../evaluation/weights.js';
import { networkFor } from '../network/load.js';
import { PatternSearch } from './pattern-search.js';

const positionsOf = (options) => [1, 2, 3].flatMap((seed) => randomGame(`mnk:${options}`, seed));
const searchOf = (position, budget = new Budget({ nodes: 1 }), network = undefined) =>
  PatternSearch.open(layoutOf(position), marksIn(position), budget, network);

describe.each(['size=4,k=3', 'size=6x4,k=4', 'size=7,k=5', 'size=3x20,k=5', 'size=20x3,k=7'])(
  'the board of %s',
  (options) => {
    test('has the fives, forks and fours that the engine has', () => {
      for (const position of positionsOf(options)) {
        const search = searchOf(position);
        const { core } = search;
        const empty = position.game.rules.legalMoves(position.copyState());
        for (const seat of [0, 1]) {
          const squaresWith = (threat) => empty.filter((at) => core.threatOf(at, seat) === threat);
          const fives = winsByEngine(position, seat);
          expect([squaresWith(MAKES_FIVE), core.fives(seat)]).toEqual([fives, fives.length]);
          if (fives.length > 0) continue;
          const made = empty.map((square) => winsByEngine(position, seat, square).length);
          const forks = empty.filter((_, at) => made[at] > 1);
          expect([squaresWith(MAKES_FORK), core.forks(seat)]).toEqual([forks, forks.length]);
          expect(squaresWith(MAKES_FOUR)).toEqual(empty.filter((_, at) => made[at] === 1));
        }
        search.close();
      }
    });

    test('is worth the sum over its squares, also as moves are undone', () => {
      const last = positionsOf(options).at(-1);
      const { core } = searchOf(last);
      const { terms, tempo } = patternsFor(layoutOf(last))[0];
      for (let at = last; at; at = at.previous) {
        const fresh = searchOf(at);
        const turn = at.turn - 1;
        const term = (square, seat, index) => terms[fresh.core.patternOf(square, seat) * 4 + index];
        const grains = layoutOf(at).names.reduce(
          (sum, _, square) => sum + term(square, turn, 0) - term(square, turn ^ 1, 1),
          0,
        );
        expect(core.evaluate()).toBe(Math.trunc(grains / GRAINS) + tempo);
        fresh.close();
        if (at.previous) core.undo();
      }
    });
  },
);

test('the largest board can be filled and emptied again', () => {
  const end = randomGame('mnk:size=20,k=20', 1).at(-1);
  const { core } = searchOf(end);
  end.moves.forEach(() => core.undo());
  expect(end.moves).toHaveLength(399);
  expect(core.evaluate()).toBe(searchOf(after('mnk:size=20,k=20', '')).core.evaluate());
});

describe.each([false, true])('with the network: %s', (hasNetwork) => {
  const OPENINGS = ['h8 i9 j8 i7', 'h8 h9 g7 f6'].map((moves) => after('renju', moves));

  async function scoring(position) {
    const network = hasNetwork ? await networkFor(position.game) : undefined;
    const budget = new Budget({ nodes: 1e6 });
    return { budget, steps: searchOf(position, budget, network).score(-WIN, WIN, 10 * PLY, 0) };
  }

  test('two searches that pause all the time and take turns answer as each does alone', async () => {
    const alone = [];
    for (const position of OPENINGS) {
      const { budget, steps } = await scoring(position);
      alone.push([finish(steps), budget.nodes]);
    }
    let now = performance.now();
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 20));
    try {
      const searches = await Promise.all(OPENINGS.map(scoring));
      const answers = [];
      let pauses = 0;
      for (; !answers[0] || !answers[1]; pauses++) {
        searches.forEach(({ budget, steps }, at) => {
          const { done, value } = steps.next();
          if (done) answers[at] ??= [value, budget.nodes];
        });
      }
      expect(answers).toEqual(alone);
      expect(pauses).toBeGreaterThan(5);
    } finally {
      clock.mockRestore();
    }
  });
});
