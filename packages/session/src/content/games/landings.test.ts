import { defineGame, PLAYING } from '@inarow/engine';
import { expect, test } from 'vitest';
import { landingsIn, lastSquareOf, listedMoves, playsColumns } from './landings.js';

/** A row of four squares, and for each move the row that it leaves. */
function rowGame(first, moves) {
  const names = Object.keys(moves);
  const rules = () => ({
    seats: 2,
    start: () => ({ row: first }),
    copy: (state) => ({ ...state }),
    turn: () => 1,
    legalMoves: () => [...names.keys()],
    apply: (state, move) => void (state.row = moves[names[move]]),
    outcome: () => PLAYING,
    moveName: (move) => names[move],
    grid: { width: 4, height: 1, at: ({ row }, square) => Number(row[square]) || null },
  });
  return defineGame({ name: 'row', rules }).start();
}

test('a move lands on the square that it fills, takes or names, or else is listed', () => {
  const start = rowGame('120.', {
    flip: '111.',
    capture: '010.',
    'remove-b1': '100.',
    d1: '1211',
    both: '1211',
    pass: '120.',
  });
  expect(landingsIn(start).map(({ move, square }) => `${move} ${square?.name}`)).toEqual([
    ...['flip c1', 'capture b1', 'remove-b1 b1', 'd1 d1'],
    ...['both undefined', 'pass undefined'],
  ]);
  expect(listedMoves(start, 8)).toEqual([['both', 'pass']]);
  expect(lastSquareOf(start.play('flip'))).toBe('c1');
});

test('moves are columns only if each column has one that names no square', () => {
  const rows = ['1000', '0100', '0010', '0001'];
  const named = (names) => rowGame('0000', Object.fromEntries(names.map((n, at) => [n, rows[at]])));
  expect(playsColumns(named(['a', 'b', 'c', 'd']))).toBe(true);
  expect(playsColumns(named(['a', 'b', 'c']))).toBe(false);
  expect(playsColumns(named(['a1', 'b1', 'c1', 'd1']))).toBe(false);
});
