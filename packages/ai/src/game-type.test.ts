import { mnk, newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import { ANY, supports } from './game-type.js';

const support = { type: mnk, options: { size: ANY, k: ANY, players: ANY, rule: ['standard'] } };

test.each([
  ['gomoku', true],
  ['gomoku:rule=standard', true],
  ['gomoku:rule=renju', false],
  ['gomoku:opening=swap2', false],
  ['ultimate', false],
])('code that knows only the standard rule answers for %s: %s', (spec, answers) => {
  expect(supports(support, newGame(spec).game)).toBe(answers);
});
