import { MODES, quickSetup, setupProblems } from '@inarow/session';
import { expect, test } from 'vitest';
import { modeOf, readWins, withBoard, withMode } from './form.js';

test('a smaller board shortens a line that no longer fits, and more players get seats', () => {
  const setup = withBoard(quickSetup('gomoku'), { width: 4, height: 3, k: 5, players: 4 });
  expect(setup.game).toBe('mnk:size=4x3,k=4,players=4');
  expect(setupProblems(setup)).toEqual([]);
});

test('each mode is known again once it is chosen, and a single game is none', () => {
  expect(MODES.map((mode) => modeOf(withMode(quickSetup('quarto'), mode)))).toEqual([
    0, 1, 2, 3, 4, 5, 6,
  ]);
  expect(modeOf(quickSetup())).toBe(-1);
});

test("a mode keeps a person's name, but does not give a person a bot's", () => {
  const players = [
    { spec: 'human', name: 'Ada', marker: 'A' },
    { spec: 'max', name: 'Deep', marker: '' },
  ];
  const before = { ...quickSetup(), players };
  expect(withMode(before, MODES[1]).players).toEqual(players);
  expect(withMode(before, MODES[3]).players.map(({ name }) => name)).toEqual(['Ada', '', '']);
});

test('no wins is a single game, which 0 is not', () => {
  expect(['', '0', '12'].map(readWins)).toEqual([null, 0, 12]);
});
