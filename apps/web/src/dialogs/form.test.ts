import { MODES, quickSetup, withPlayersOf } from '@inarow/session';
import { expect, test } from 'vitest';
import { modeOf, readWins } from './form.js';

test('each mode is known again once it is chosen, and a single game is none', () => {
  expect(MODES.map((mode) => modeOf(withPlayersOf(mode.setup, quickSetup('quarto'))))).toEqual([
    0, 1, 2, 3, 4, 5, 6,
  ]);
  expect(modeOf(quickSetup())).toBe(-1);
});

test('no wins is a single game, which 0 is not', () => {
  expect(['', '0', '12'].map(readWins)).toEqual([null, 0, 12]);
});

test.each(['3-', '-3', '1e2', '0x10', '2.5', '1 2', 'five'])('%s is no number of wins', (text) => {
  expect(readWins(text)).toBeNaN();
});
