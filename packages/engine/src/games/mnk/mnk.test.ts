import { expect, test } from 'vitest';
import { after } from '../../testing.js';

test('a line on the last free square wins', () => {
  expect(after('tictactoe', 'a3 b3 c3 a2 b2 c2 b1 a1 c1').outcome).toEqual({ winner: 1 });
});

test('a full board without a line is a draw', () => {
  expect(after('tictactoe', 'a3 c1 a1 c3 b2 a2 c2 b1 b3').outcome).toEqual({ winner: null });
});

test('six in a row wins when five would do', () => {
  const end = after('gomoku', 'a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1');
  expect(end.outcome).toEqual({ winner: 1 });
  expect(end.winningLines).toEqual([['a1', 'b1', 'c1', 'd1', 'e1', 'f1']]);
});

test.each([
  ['a row', '4 21 5 22 6 24 7'],
  ['a falling diagonal', '4 1 10 2 16 7 22'],
  ['a rising diagonal', '2 25 6 24 10 22 14'],
])('%s does not wrap round an edge', (_, moves) => {
  expect(after('mnk:size=5,k=4', moves).outcome).toBeNull();
});

test.each([
  ['7x3', 'e1 a1 f2 a2 g3'],
  ['7x3', 'e3 a1 f2 a2 g1'],
  ['3x7', 'a5 a1 b6 a2 c7'],
  ['3x7', 'a7 a1 b6 a2 c5'],
])('both diagonals count on %s: %s', (size, moves) => {
  expect(after(`mnk:size=${size}`, moves).outcome).toEqual({ winner: 1 });
});

test('one move can make two lines', () => {
  expect(after('tictactoe', 'a3 b3 c3 a2 a1 c2 c1 b1 b2').winningLines).toHaveLength(2);
});

test('seats take turns in order, and any of them can win', () => {
  const end = after('mnk:size=5,players=3', 'a1 a2 a5 c1 c2 b5 e1 e2 c5');
  expect([end.previous.turn, end.outcome]).toEqual([3, { winner: 3 }]);
});

test('numbers run from the top left', () => {
  expect(after('tictactoe', '1 9 B2').moves).toEqual(['a3', 'c1', 'b2']);
});

test.each([
  ['b2', 'b2 is taken'],
  ['d1', 'd1 is off the board, which runs from a1 to c3'],
  ['10', '"10" is not a square; use a1 to c3, or 1 to 9'],
])('%s is refused with its reason, and the turn stays', (move, message) => {
  const position = after('tictactoe', 'b2');
  expect(position.tryPlay(move).error).toMatchObject({ code: 'illegal-move', message });
  expect(position.turn).toBe(2);
});

test('a seat cannot win once it has too few turns left for any open line', () => {
  const position = after('tictactoe', 'b2 a3 a1 c3 b3 b1 a2 c2');
  expect([position.outcome, position.canWin(1), position.canWin(2)]).toEqual([null, false, false]);
  expect(position.previous.previous.canWin(1)).toBe(true);
});

test('the text board labels rows and columns', () => {
  expect(String(after('tictactoe', 'b2 a1'))).toBe('3 . . .\n2 . X .\n1 O . .\n  a b c');
});
