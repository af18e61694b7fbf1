import { expect, test } from 'vitest';
import { rate } from './elo.js';

// Worked out another way: by searching for the likeliest draw rate at each score.
test.each([
  [97, 3, 0, 727, 556, 969],
  [60, 20, 20, 147, 83, 214],
  [7, 0, 3, 147, -75, 414],
  [449, 275, 276, 61, 42, 79],
  [20, 20, 60, -147, -214, -83],
])('%i wins, %i draws and %i losses are %i Elo, from %i to %i', (w, d, l, elo, eloLow, eloHigh) => {
  expect(rate(w, d, l)).toEqual({ elo, eloLow, eloHigh });
});

test('over many games the interval is the usual 1.96 standard errors', () => {
  // The score is 0.55 and its variance 0.1725, so the ends are 0.55 -+ 0.00814.
  expect(rate(4000, 3000, 3000)).toEqual({ elo: 35, eloLow: 29, eloHigh: 41 });
});

test('a clean sweep has a lower bound, which rises with the games', () => {
  // The least score s has s^n = exp(-1.96² / 2): 0.8252 for 10 games and 0.98098 for 100.
  expect(rate(10, 0, 0)).toEqual({ elo: null, eloLow: 270, eloHigh: null });
  expect(rate(100, 0, 0)).toEqual({ elo: null, eloLow: 685, eloHigh: null });
  expect(rate(0, 0, 100)).toEqual({ elo: null, eloLow: null, eloHigh: -685 });
});

test('nothing but draws still leaves room for doubt', () => {
  expect(rate(0, 100, 0)).toEqual({ elo: 0, eloLow: -7, eloHigh: 7 });
});

test('no games, no rating', () => {
  expect(rate(0, 0, 0)).toEqual({ elo: null, eloLow: null, eloHigh: null });
});
