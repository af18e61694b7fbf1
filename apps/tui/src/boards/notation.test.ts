import { newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import { notationOf } from './notation.js';

test.each([
  ['tictactoe', 'b2', 'b2', '5 is taken'],
  ['tictactoe', 'b2', 'd1', 'd1 is off the board, which runs from 1 to 9'],
  ['tictactoe', 'b2', 'a1?!x', '"a1?!x" is not a square; use 1 to 9'],
  ['ultimate', 'd6', 'e5', 'you must play in the top-left board (00 to 08)'],
  ['quarto', 'TBQD', 'zz', '"zz" is not a square; use 0 to 15'],
])('in %s after %s, %s is refused in numbers', (game, move, typed, refusal) => {
  const position = newGame(game).play(move);
  const { message } = position.tryPlay(typed).error;
  expect(notationOf(position.game, 'numbers').refusal(message)).toBe(refusal);
  expect(notationOf(position.game, 'coordinates').refusal(message)).toBe(message);
});
