import { expect, test } from 'vitest';
import {
  checkGame,
  defineGame,
  newGame,
  perft,
  PLAYING,
  readRecords,
  writeRecord,
} from './index.js';
import { addGame, checkGameForApps } from './internal.js';
import { after } from './testing.js';

/** Take one to three stones; whoever takes the last wins. */
const nim = (faults = {}) =>
  defineGame({
    name: 'nim',
    options: { stones: { default: 7, min: 1, max: 99 } },
    rules: ({ stones }) => ({
      seats: 2,
      start: () => ({ stones, turn: 1 }),
      copy: (state) => ({ ...state }),
      turn: (state) => state.turn,
      legalMoves: (state) => [1, 2, 3].filter((take) => take <= state.stones),
      apply: (state, take) =>
        Object.assign(state, { stones: state.stones - take, turn: 3 - state.turn }),
      outcome: (state) => (state.stones === 0 ? 3 - state.turn : PLAYING),
      moveName: (take) => `take${take}`,
      ...faults,
    }),
  });

test('a new game at once has specs, notation, perft and records', () => {
  const games = [nim()];
  const start = newGame('Nim:stones=4', { games });
  expect(perft(start, 2)).toBe(6);
  const end = start.play('TAKE1').play('take3');
  const [record] = readRecords(writeRecord({ position: end }), { games }).value;
  expect([record.position.game.spec, record.result]).toEqual(['nim:stones=4', 2]);
  expect(after(nim(), 'take3 take3').tryPlay('take2').error.message).toContain('choose take1');
});

test('sound rules pass', () => {
  expect(() => checkGame(nim())).not.toThrow();
});

const gridOf = (cell) => ({ grid: { width: 1, height: 1, at: () => cell } });

test.each([
  [{ copy: (state) => state }, 'copy() must share nothing'],
  [{ turn: (state) => state.turn - 1 }, 'seat 1 must move first'],
  [{ turn: (state) => state.turn ** 2 }, 'turn() must give a seat from 1 to 2'],
  [{ moveName: () => 'take' }, 'different names'],
  [{ moveName: (take) => `take ${take}` }, 'cannot stand in a record'],
  [{ outcome: () => PLAYING }, 'must not be empty'],
  [{ outcome: (state) => (state.stones === 0 ? 5 : PLAYING) }, 'outcome() must give a seat'],
  [{ outcome: (state) => (state.stones === 0 ? 1 : null) }, 'DRAW or PLAYING, not null'],
  [{ apply: () => {} }, /a game must end.*after( take\d){20} \.\.\.\)$/],
  [{ evaluate: () => 2 }, 'between 0 and 1'],
  [{ canWin: () => false }, 'canWin() ruled out the winner'],
  [{ randomMove: () => 4 }, 'randomMove() must give a legal move'],
  [{ readMove: (_, text) => Number(text.at(-1)), whyIllegal: () => null }, 'must be refused'],
  [{ apply: undefined }, 'have no apply()'],
])('broken rules are caught: %#', (faults, rule) => {
  expect(() => checkGame(nim(faults), { maxMoves: 50 })).toThrow(rule);
});

test.each([
  [{ draw: () => ['o'] }, 'draw() must give a string'],
  [{ grid: { width: 1, height: 1 } }, 'must have an at()'],
  [gridOf(0), 'null for an empty square, not 0'],
  [gridOf(''), 'not ""'],
  [gridOf(undefined), 'not undefined'],
  [gridOf(3), 'grid.at() must give a seat'],
  [{ ...gridOf(null), winningLines: () => [0] }, 'each an array of squares'],
  [{ ...gridOf('o'), winningLines: () => [[1]] }, 'squares from 0 to 0'],
])('only the apps refuse what cannot be drawn: %#', (faults, rule) => {
  expect(() => checkGameForApps(nim(faults))).toThrow(rule);
});

test('the library still passes a grid that gives 0 for an empty square', () => {
  expect(() => checkGame(nim(gridOf(0)))).not.toThrow();
});

test.each([
  [{ rules: {} }, 'rules must be a function'],
  [{ options: { size: 3 } }, 'the option size must be'],
  [{ options: { size: { default: 3 } } }, 'the option size must be'],
])('the apps refuse a definition of the wrong shape: %j', (fields, reason) => {
  const odd = defineGame({ name: 'odd', rules: () => ({}), ...fields });
  expect(() => addGame(odd)).toThrow(reason);
});

test('checking a position takes no more work for each move that was legal earlier', () => {
  let named = 0;
  const stones = 200;
  const game = nim({
    start: () => ({ stones, turn: 1 }),
    legalMoves: (state) => Array.from({ length: state.stones }, (_, at) => at),
    apply: (state) => Object.assign(state, { stones: state.stones - 1, turn: 3 - state.turn }),
    moveName: (take) => (named++, `take${take}`),
  });
  checkGame(game, { games: 1 });
  expect(named).toBeLessThan(5 * stones ** 2);
});
