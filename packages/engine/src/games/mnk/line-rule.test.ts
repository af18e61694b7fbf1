import { expect, test } from 'vitest';
import { newGame } from '../../new-game.js';
import { after } from '../../testing.js';

const SIX = 'e8 a1 f8 o1 g8 a15 i8 o15 j8 c1 h8';
const WALLED_FIVE = 'e8 d8 f8 j8 g8 a1 i8 o1 h8';
const FIVE_AT_THE_EDGE = 'a8 f8 b8 o1 c8 a1 d8 o15 e8';

test.each([
  ['freestyle', SIX, 1],
  ['standard', SIX, undefined],
  ['caro', SIX, undefined],
  ['standard', WALLED_FIVE, 1],
  ['renju', WALLED_FIVE, 1],
  ['caro', WALLED_FIVE, undefined],
  ['caro', FIVE_AT_THE_EDGE, 1],
])('under %s, %s is won by seat %s', (rule, moves, winner) => {
  expect(after(`gomoku:rule=${rule}`, moves).outcome?.winner).toBe(winner);
});

test('a stone that makes a six and a five wins by the five alone', () => {
  const end = after('gomoku:rule=standard', 'h4 e1 h5 g1 h6 i1 h7 k1 ' + SIX);
  expect(end.winningLines).toEqual([['h8', 'h7', 'h6', 'h5', 'h4']]);
});

test('a line that could only become too long gives no hope of a win', () => {
  const moves = 'a3 a2 b3 b2 d3 c1 a1 d2 d1 c2';
  expect(after('mnk:size=4x3,k=3,rule=standard', moves).canWin(1)).toBe(false);
  expect(after('mnk:size=4x3,k=3', moves.slice(0, -3)).canWin(1)).toBe(true);
});

test('the new options are written only when they are not the default', () => {
  const plain = newGame('gomoku');
  expect(plain.game.spec).toBe('mnk:size=15x15,k=5,players=2');
  expect(Object.keys(plain.game.options)).toEqual(['size', 'k', 'players']);
  expect(Object.keys(plain.details)).toEqual(['width', 'height', 'k']);
  expect(newGame('renju:rule=freestyle,opening=free').game).toBe(plain.game);
  expect(newGame('renju').game.spec).toBe('mnk:size=15x15,k=5,players=2,rule=renju');
  expect(newGame('gomoku:opening=swap2,rule=caro').game.spec).toBe(
    'mnk:size=15x15,k=5,players=2,rule=caro,opening=swap2',
  );
});

test.each([
  ['gomoku:rule=exact', 'rule must be freestyle, standard, renju or caro, not "exact"'],
  ['renju:players=3', 'rule=renju is for two players, not 3'],
  ['gomoku:opening=swap,players=4', 'opening=swap is for two players, not 4'],
  ['gomoku:rule=caro,k=4', 'rule=caro needs k=5, not k=4'],
  ['gomoku:size=7,opening=longpro', 'opening=longpro needs a board with a side of 8 or more'],
])('%s is refused', (spec, reason) => {
  expect(() => newGame(spec)).toThrow(reason);
});
