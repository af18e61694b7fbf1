import { defineGame, newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import { pebbles } from '../test/positions.js';
import { BOTS, checkBot, LEVELS } from './catalogue.js';

test('the levels come first, and every bot listed is accepted', () => {
  expect(BOTS.slice(0, 4).map(({ name }) => name)).toEqual(LEVELS);
  for (const { name } of BOTS) expect(checkBot(name, newGame('gomoku').game).value).toBe(name);
});

test('a spec is written in one form', () => {
  expect(checkBot(' MiniMax : Playouts = 5, depth=02 ').value).toBe('minimax:depth=2,playouts=5');
});

test.each([
  ['hrad', 'unknown-player', 'unknown player "hrad"; did you mean hard?'],
  ['', 'unknown-player', 'choose easy, medium, hard, max, random'],
  ['constructor', 'unknown-player', 'unknown player "constructor"'],
  ['hard:depth=3', 'bad-option', 'hard has no option "depth"; it takes none'],
  ['mcts:node=3', 'bad-option', 'did you mean nodes?'],
  ['minimax:depth=0', 'bad-option', 'depth must be a whole number from 1'],
  [7, 'bad-argument', 'a spec must be a string'],
])('%j is refused with the reason', (spec, code, message) => {
  expect(checkBot(spec).error).toMatchObject({ code, message: expect.stringContaining(message) });
});

test('heuristic is refused for another game, even one that calls itself mnk', () => {
  expect(checkBot('heuristic', newGame('quarto').game).error.message).toMatch(
    'heuristic plays only k in a row, not quarto',
  );
  const impostor = defineGame({ name: 'mnk', rules: () => pebbles.start().game.rules });
  expect(checkBot('heuristic', impostor.start().game).ok).toBe(false);
});
