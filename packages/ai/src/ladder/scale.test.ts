import { defineGame, newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import { pebbles } from '../../test/positions.js';
import { checkBot, ladderOf } from '../catalogue.js';
import { createBot } from '../create-bot.js';
import { skillAt } from './calibration.js';
import { CALIBRATIONS } from './calibrations.js';

const gameOf = (spec) => newGame(spec).game;

test.each(Object.entries(CALIBRATIONS))(
  'the rungs of %s rise from 0 past the levels',
  (spec, own) => {
    expect(own.rungs[0]).toBe(0);
    expect(own.rungs).toEqual([...new Set(own.rungs)].sort((one, other) => one - other));
    const { top, levels } = ladderOf(gameOf(spec));
    const order = [0, levels.easy, levels.medium, levels.hard, top];
    expect(order).toEqual(order.toSorted((one, other) => one - other));
    expect(top).toBe(own.rungs.at(-1));
  },
);

test('a rating between two rungs has a skill between theirs', () => {
  const calibration = { rungs: [0, 100, 500], levels: {} };
  const skills = [0, 50, 100, 200, 500].map((rating) => skillAt(calibration, rating));
  expect(skills).toEqual([0, 0.25, 0.5, 0.625, 1]);
});

test.each([
  ['renju', 'gomoku'],
  ['gomoku:rule=standard,opening=swap2', 'gomoku'],
  ['mnk:size=20,k=6', 'gomoku'],
  ['mnk:size=10x8,k=5', 'mnk:size=9,k=5'],
  ['mnk:size=7x6,k=4', 'mnk:size=5,k=4'],
  ['mnk:size=4,k=3', 'tictactoe'],
  ['ultimate:won=closed,tiebreak=boards', 'ultimate:won=closed'],
  ['quarto:blocks=on,call=manual', 'quarto'],
])('%s borrows the scale of %s', (spec, base) => {
  expect(ladderOf(gameOf(spec)).top).toBe(CALIBRATIONS[base].rungs.at(-1));
});

test('a rating above the top is refused with the top named', () => {
  const position = newGame('quarto');
  const { top } = ladderOf(position.game);
  expect(checkBot(`Ladder: rating=${top}`, position.game).value).toBe(`ladder:rating=${top}`);
  const above = `ladder:rating=${top + 1}`;
  expect(checkBot(above, position.game).error.message).toMatch(`whose top is ${top}`);
  expect(() => createBot(above).chooseMove({ position })).toThrow(`whose top is ${top}`);
  expect(checkBot('ladder:rating=1.5').error.message).toMatch('rating must be a whole number');
});

test('a game with no ladder is refused with the cause', () => {
  const impostor = defineGame({ name: 'quarto', rules: () => pebbles.start().game.rules });
  for (const [game, cause] of [
    [gameOf('mnk:size=9,k=5,players=3'), 'only games for two players, not for 3'],
    [pebbles.start().game, 'only for the built-in games, not for pebbles'],
    [impostor.start().game, 'only for the built-in games'],
  ]) {
    expect(ladderOf(game)).toBeNull();
    expect(checkBot('ladder:rating=0', game).error.message).toMatch(cause);
  }
});
