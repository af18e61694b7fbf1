import { newGame } from '@inarow/engine';
import { historyOf } from '@inarow/engine/internal';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { randomGame } from '../../../test/positions.js';
import { Budget } from '../../search/budget.js';
import { MultiSeatComparer } from './multi-seat-comparer.js';
import { review } from './review.js';
import { Lanes } from './lanes.js';
import { Study } from './study.js';

const FOUR_SEATS = 'mnk:size=10,k=7,players=4';

afterEach(() => vi.restoreAllMocks());

/** A clock that moves on by that many milliseconds whenever it is read. */
function tickingClock(step) {
  const clock = { now: 0 };
  const real = performance.now;
  // A spy would remember each of the many calls.
  performance.now = () => (clock.now += step);
  onTestFinished(() => void (performance.now = real));
  return clock;
}

test.each([FOUR_SEATS, 'mnk:size=8,k=5,players=3'])(
  'a review of %s keeps to its nodes',
  async (spec) => {
    const position = randomGame(spec, 1).at(-1);
    for (const nodes of [300, 1500]) {
      const runs = vi.spyOn(Budget.prototype, 'run').mockClear();
      await review({ position, nodes });
      const spent = runs.mock.contexts.reduce((sum, budget) => sum + budget.nodes, 0);
      expect(spent / (nodes * position.moves.length)).toBeLessThan(1.05);
    }
  },
);

test.each([
  [FOUR_SEATS, 10],
  [FOUR_SEATS, 160],
  ['mnk:size=10,k=7', 10],
  ['mnk:size=10,k=7', 160],
])('on a slow machine, a review of %s keeps to a time of %s', async (spec, time) => {
  const position = randomGame(spec, 1).at(-1);
  const clock = tickingClock(5);
  const { moves, chances } = await review({ position, time });
  // The position in hand when the time runs out is finished, which reads the clock some 30 times.
  expect(clock.now - time * position.moves.length).toBeLessThan(40 * 5);
  expect(moves.map(({ move }) => move)).toEqual(position.moves);
  for (const shares of chances) expect(shares.reduce((a, b) => a + b)).toBeCloseTo(1, 3);
});

test.each([
  ['gomoku', 'h8 a1 i8 a3 j8 a5 k8 a7 o15 l8 g8', 'o15'],
  ['mnk:size=6,k=3,players=3', 'a1 f6 f1 a2 d5 d2 c6 b4 e4 a3', 'c6'],
])('with no time to search %s, only a missed win is remarked on', async (game, moves, missed) => {
  tickingClock(1000);
  const reviewed = await review({ position: newGame(game, { moves }), time: 1 });
  expect(reviewed.moves.filter(({ why }) => why)).toMatchObject([
    { move: missed, why: expect.stringMatching(/would have won at once/) },
  ]);
});

test('the check of one move does not have the others compared again', async () => {
  const positions = historyOf(randomGame(FOUR_SEATS, 1)[10]);
  const study = new Study({ unit: 'nodes', limit: Infinity, lanes: new Lanes(), onSpent() {} });
  for (const position of positions) await study.deepen(position, 100);
  const comparer = new MultiSeatComparer(study, positions);
  const before = comparer.compare();
  await comparer.check(4, 100);
  const renewed = comparer
    .compare()
    .flatMap((each, index) => (each === before[index] ? [] : index));
  expect(renewed).toEqual([4]);
});
