import { expect, test } from 'vitest';
import { newGame, tryNewGame } from './index.js';

test.each([
  ['tictactoe', 'mnk:size=3x3,k=3,players=2'],
  [' Gomoku : K = 6 ', 'mnk:size=15x15,k=6,players=2'],
  ['mnk:players=4,size=7X6,k=7', 'mnk:size=7x6,k=7,players=4'],
  ['ultimate', 'ultimate:won=open,tiebreak=none'],
  ['QUARTO:call=Manual', 'quarto:blocks=off,call=manual'],
])('%s is written %s', (spec, written) => {
  expect(newGame(spec).game.spec).toBe(written);
});

test.each([
  ['qaurto', 'unknown-game', 'did you mean quarto?'],
  ['chess', 'unknown-game', 'choose tictactoe, gomoku, renju, mnk, ultimate or quarto'],
  ['constructor', 'unknown-game', 'unknown game'],
  ['mnk:sise=4', 'bad-option', 'did you mean size?'],
  ['mnk:__proto__=4', 'bad-option', 'has no option'],
  ['mnk:size=21', 'bad-option', 'from 3 to 20'],
  ['mnk:size=4x3,k=5', 'bad-option', 'k can be 4 at most'],
  ['mnk:players=5', 'bad-option', 'from 2 to 4'],
  ['mnk:k=3,k=3', 'bad-option', 'k is given twice'],
  ['ultimate:won', 'bad-option', 'won needs a value'],
  ['ultimate:won=shut', 'bad-option', 'won must be open or closed'],
  [`mnk:${' '.repeat(501)}`, 'too-large', '500 characters'],
])('%s is refused with what would be right', (spec, code, hint) => {
  expect(tryNewGame(spec).error).toMatchObject({ code, message: expect.stringContaining(hint) });
});

test('a refusal never repeats a control character', () => {
  expect(tryNewGame('\x1b[2Jx').error.message).not.toContain('\x1b');
});

test('a position is rebuilt from its JSON', () => {
  const sent = newGame('quarto', { moves: '1. TBQD a1' });
  const { game, moves } = JSON.parse(JSON.stringify(sent));
  expect(String(newGame(game, { moves }))).toBe(String(sent));
  expect(tryNewGame(game, { moves: [...moves, 'a1'] }).error.code).toBe('illegal-move');
});
