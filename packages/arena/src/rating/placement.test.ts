import { seededRandom } from '@inarow/engine';
import { expect, test } from 'vitest';
import { expectedScore } from '../stats/elo.js';
import { nextRung, place } from './placement.js';

const TOP = 2000;

/** The encounters of a player of known strength, who draws `draws` of its even games. */
function simulate(strength, random, draws = 0) {
  const encounters = [];
  for (const length of [2, 2, 2, 3, 4, 5, 7, 10, 15]) {
    const rating = nextRung(encounters, TOP);
    const mean = expectedScore(strength - rating);
    const drawn = 2 * draws * Math.min(mean, 1 - mean);
    const halves = (roll = random()) => (roll < drawn ? 1 : roll < mean + drawn / 2 ? 2 : 0);
    const pairs = [0, 0, 0, 0, 0];
    for (let pair = 0; pair < length; pair++) pairs[halves() + halves()]++;
    encounters.push({ rating, pairs });
  }
  return encounters;
}

test('three points in four are 191 above the opponent, whose rating shifts the interval', () => {
  const pairs = [25, 0, 150, 0, 225];
  const { rating, low, high } = place([{ rating: 1000, pairs }]);
  // Here the pairs vary just as coins do, so the standard error is 173.7 / sqrt(800 * 0.75 * 0.25).
  expect([rating, high - low]).toEqual([1191, 56]);
  expect(place([{ rating: 0, pairs }])).toEqual({
    rating: 191,
    low: low - 1000,
    high: high - 1000,
  });
});

test('a sweep has one bound, and no games have none', () => {
  const sweep = (pairs) => place([{ rating: 500, pairs }]);
  expect(sweep([0, 0, 0, 0, 5])).toEqual({ rating: null, low: 770, high: null });
  expect(sweep([5, 0, 0, 0, 0])).toEqual({ rating: null, low: null, high: 230 });
  expect(place([])).toEqual({ rating: null, low: null, high: null });
});

test.each([0, 0.6])('with %d of even games drawn, 19 intervals in 20 hold the truth', (draws) => {
  const random = seededRandom(1);
  const trials = Array.from({ length: 400 }, (_, trial) => {
    const strength = 5 * trial;
    const { low, high } = place(simulate(strength, random, draws));
    return { holds: low <= strength && strength <= high, width: high - low };
  });
  const share = trials.filter(({ holds }) => holds).length / trials.length;
  expect(share).toBeGreaterThan(0.92);
  expect(share).toBeLessThan(0.99);
  // With every rung exactly right, 100 games without draws would give a width of 136.
  const widths = trials.map(({ width }) => width).sort((one, other) => one - other);
  expect(widths[200]).toBeLessThan(draws ? 120 : 155);
});

test('the rungs begin in the middle, and stop at the ends', () => {
  const rungs = (strength) => simulate(strength, seededRandom(1)).map(({ rating }) => rating);
  expect(rungs(9000)).toEqual([TOP / 2, expect.any(Number), ...Array(7).fill(TOP)]);
  expect(rungs(-9000).slice(2)).toEqual(Array(7).fill(0));
});
