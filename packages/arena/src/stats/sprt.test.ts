import { seededRandom } from '@inarow/engine';
import { expect, test } from 'vitest';
import { expectedScore } from './elo.js';
import { requireSound, sprt } from './sprt.js';

const TEST = { elo0: 0, elo1: 10, alpha: 0.05, beta: 0.05 };

test("the bounds are Wald's", () => {
  const { lower, upper, llr, accepted } = sprt({ ...TEST, beta: 0.1 }, [0, 0, 0, 0, 0]);
  expect(lower).toBeCloseTo(-2.2513, 4);
  expect(upper).toBeCloseTo(2.8904, 4);
  expect([llr, accepted]).toEqual([0, null]);
});

test('when every pair is won or lost whole, the ratio is that of a coin', () => {
  // 10 Elo is a score of 0.514387: 60 ln(0.514387 / 0.5) + 40 ln(0.485613 / 0.5).
  expect(sprt(TEST, [40, 0, 0, 0, 60]).llr).toBeCloseTo(0.5342, 4);
});

test('with split pairs, it is that of the likeliest chances under each hypothesis', () => {
  expect(sprt(TEST, [20, 0, 50, 0, 30]).llr).toBeCloseTo(0.49404, 5);
});

test('over many pairs it nears the normal approximation', () => {
  // Mean 0.49625 and variance 0.043423: n/2 ln((v + (m - s0)²) / (v + (m - s1)²)) = -12.156.
  const { llr, accepted } = sprt({ ...TEST, elo1: 5 }, [300, 2400, 4700, 2350, 250]);
  expect(llr).toBeCloseTo(-12.156, 1);
  expect(accepted).toBe('H0');
});

test('a run of wins passes, and a run of split pairs fails, but neither at once', () => {
  // Each pair adds ln(0.514387 / 0.5) or ln(0.485613 / 0.5), and the bounds are -+2.9444.
  expect([103, 104].map((n) => sprt(TEST, [0, 0, 0, 0, n]).accepted)).toEqual([null, 'H1']);
  expect([100, 101].map((n) => sprt(TEST, [0, 0, n, 0, 0]).accepted)).toEqual([null, 'H0']);
});

test.each([
  [0, 'H1'],
  [100, 'H0'],
])('at a true %i Elo, it wrongly accepts %s about one time in twenty', (elo, wrong) => {
  const random = seededRandom(1);
  const game = () => (random() < expectedScore(elo) ? 2 : 0);
  const verdicts = Array.from({ length: 500 }, () => {
    for (const pairs = [0, 0, 0, 0, 0]; ;) {
      pairs[game() + game()]++;
      const { accepted } = sprt({ ...TEST, elo1: 100 }, pairs);
      if (accepted) return accepted;
    }
  });
  const errors = verdicts.filter((verdict) => verdict === wrong).length;
  expect(errors).toBeGreaterThan(5);
  expect(errors).toBeLessThan(40);
});

test.each([{ elo1: 0 }, { elo0: NaN }, { elo1: 1e9 }, { alpha: 0 }, { beta: 0.5 }])(
  '%o is refused',
  (change) => expect(() => requireSound({ ...TEST, ...change })).toThrow('the SPRT'),
);
