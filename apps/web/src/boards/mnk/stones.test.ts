import { newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import { starPoints, stoneOf, stoneOfSeat, usesStones } from './stones.js';

const GOMOKU = newGame('gomoku');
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
  expect([1, 2].map((seat) => stoneOf(GOMOKU, looks('O', 'X'), seat).kind)).toEqual([
    'black',
    'white',
  ]);
});

test('a chosen marker, or a third player, puts markers on the stones', () => {
  expect(stoneOf(GOMOKU, looks('X', '🐙'), 1).kind).toBe('marked');
  expect(stoneOf(GOMOKU, looks('X', 'O', 'V'), 1).kind).toBe('marked');
});

test('under swap a seat has no stone until it has a colour, and then the stone bears its marker', () => {
  const proposed = newGame('mnk:size=7,k=4,opening=swap', { moves: 'a1 b2 c3' });
  const players = looks('X', '🐙');
  expect(stoneOf(proposed, players, 1)).toEqual({ kind: 'black', bears: null });
  expect(stoneOfSeat(proposed, players, 2)).toBeNull();
  expect(stoneOfSeat(proposed.play('black'), players, 2)).toEqual({
    kind: 'black',
    bears: players[1],
  });
});

test('only a board with a centre has a dot there', () => {
  expect(starPoints(15, 15)).toContainEqual([7, 7]);
  expect(starPoints(7, 7)).toEqual([[3, 3]]);
  expect(starPoints(20, 15)).toHaveLength(4);
});
