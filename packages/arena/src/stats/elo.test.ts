import { expect, test } from 'vitest';
import { rate } from './elo.js';

/** Rates pairs, with a pair of one point taken as two draws. */
function ofPairs(pairs) {
  const [none, half, one, oneAndHalf, two] = pairs;
  return rate([2 * none + half, half + 2 * one + oneAndHalf, oneAndHalf + 2 * two], pairs);
}

// Worked out by the formula of fishtest's get_elo: the Elo, and half the width of its interval.
test.each([
  [[2, 0, 43, 0, 5], 20.87, 35.82],
  [[3, 11, 20, 12, 4], 10.43, 48.91],
  [[30, 9, 8, 2, 1], -269.37, 87.87],
  [[1, 2, 4, 2, 1], -0.0, 122.82],
  [[120, 910, 2100, 1010, 160], 7.27, 4.36],
])('the pairs %j are %d ±%d, as in fishtest', (pairs, elo, reach) => {
  const rating = ofPairs(pairs);
  expect(Math.abs(rating.elo - elo)).toBeLessThanOrEqual(0.51);
  expect(Math.abs((rating.eloHigh - rating.eloLow) / 2 - reach)).toBeLessThanOrEqual(0.51);
});

test('openings that decide their games narrow the interval', () => {
  expect(rate([47, 0, 53], [2, 0, 43, 0, 5])).toEqual({ elo: 21, eloLow: -15, eloHigh: 57 });
});

test('a clean sweep has a lower bound, which rises with the games', () => {
  // The least score s has s^n = exp(-1.96² / 2): 0.8252 for 10 pairs and 0.98098 for 100.
  expect(ofPairs([0, 0, 0, 0, 10])).toEqual({ elo: null, eloLow: 270, eloHigh: null });
  expect(ofPairs([0, 0, 0, 0, 100])).toEqual({ elo: null, eloLow: 685, eloHigh: null });
  expect(ofPairs([100, 0, 0, 0, 0])).toEqual({ elo: null, eloLow: null, eloHigh: -685 });
});

test('pairs that are all alike still leave room for doubt', () => {
  expect(ofPairs([0, 0, 100, 0, 0])).toEqual({ elo: 0, eloLow: -7, eloHigh: 7 });
});

test('a score just short of perfect has both its bounds', () => {
  const { elo, eloLow, eloHigh } = ofPairs([0, 0, 0, 1, 49]);
  expect([elo, eloLow < elo, eloHigh > elo]).toEqual([920, true, true]);
});

test('games without their pairs are rated by themselves', () => {
  // Worked out another way: by searching for the likeliest draw rate at each score.
  expect(rate([3, 0, 7], [0, 0, 0, 0, 0])).toEqual({ elo: 147, eloLow: -75, eloHigh: 414 });
});

test('no games, no rating', () => {
  expect(ofPairs([0, 0, 0, 0, 0])).toEqual({ elo: null, eloLow: null, eloHigh: null });
});
