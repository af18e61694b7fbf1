import { expect, test } from 'vitest';
import { readAttributes } from './attributes.js';

test('without attributes, or with blank ones, it shows an empty game of tic-tac-toe', () => {
  for (const attributes of [{}, { game: '', moves: ' ', opponent: '', seat: '', at: null }]) {
    const { start, ...others } = readAttributes(attributes).value;
    expect([start.game.spec, start.moves]).toEqual(['mnk:size=3x3,k=3,players=2', []]);
    expect(others).toEqual({ opponent: null, seat: 1, at: null, controls: false });
  }
});

test('moves follow a diagram', () => {
  const { start } = readAttributes({ board: 'xx./oo./...', moves: '1. c3' }).value;
  expect(start.outcome).toEqual({ winner: 1 });
});

test.each([
  ['game', { game: 'ultimat' }, 'did you mean ultimate?'],
  ['board', { board: 'xxx/ooo/...' }, 'impossible'],
  ['moves', { moves: 'b2 b2' }, 'move 2, "b2": b2 is taken'],
  ['opponent', { opponent: 'hrad' }, 'did you mean hard?'],
  ['opponent', { opponent: 'ugi:./bot' }, 'unknown player'],
  ['opponent', { game: 'quarto', opponent: 'heuristic' }, 'plays only k in a row'],
  ['seat', { seat: '3' }, 'from 1 to 2, not "3"'],
  ['seat', { seat: '1.5' }, 'from 1 to 2'],
  ['at', { moves: 'b2', at: '2' }, 'from 0 to 1'],
  ['at', { at: '-1' }, 'from 0 to 0'],
])('a wrong %s is named: %o', (name, attributes, reason) => {
  const { message } = readAttributes(attributes).error;
  expect(message).toContain(`The attribute "${name}" is wrong: `);
  expect(message).toContain(reason);
});
