import { newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import { starPoints, stoneOf, usesStones } from './stones.js';

const looks = (...markers) => markers.map((marker) => ({ marker }));

test('stones are for long lines on large boards', () => {
  const specs = [
    'gomoku',
    'mnk:size=20,k=6,players=4',
    'mnk:size=9,k=5',
    'mnk:size=15,k=4',
    'ultimate',
  ];
  expect(specs.map((spec) => usesStones(newGame(spec)))).toEqual([true, true, false, false, false]);
});

test('black moves first, whichever player starts', () => {
  expect([1, 2].map((seat) => stoneOf(looks('O', 'X'), seat))).toEqual(['black', 'white']);
});

test('a chosen marker, or a third player, puts markers on the stones', () => {
  expect(stoneOf(looks('X', '🐙'), 1)).toBe('marked');
  expect(stoneOf(looks('X', 'O', 'V'), 1)).toBe('marked');
});

test('only a board with a centre has a dot there', () => {
  expect(starPoints(15, 15)).toContainEqual([7, 7]);
  expect(starPoints(20, 15)).toHaveLength(4);
});
