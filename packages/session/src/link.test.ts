import { after } from '@inarow/engine/testing';
import { expect, test } from 'vitest';
import { linkTo, matchAt, playersOf, readLink } from './index.js';

test('a link opens its position, with a person in every seat', () => {
  const position = after('mnk:size=5,k=4,players=3', 'b2 a2');
  expect(linkTo(position)).toBe('#game=mnk:size=5x5,k=4,players=3&moves=b2,a2');
  const opened = readLink(linkTo(position)).value;
  expect(opened.toJSON()).toEqual(position.toJSON());
  expect(playersOf(matchAt(opened)).map(({ spec }) => spec)).toEqual(['human', 'human', 'human']);
});

test('a link survives being percent-encoded', () => {
  expect(readLink('#moves=5%2Ca2+a3&game=mnk%3Asize%3D3').value.moves).toEqual(['b2', 'a2', 'a3']);
});

test.each([
  ['#game=chess', 'unknown game "chess"'],
  ['#game=%E0%A4%A', 'unknown game'],
  ['#game=tictactoe&moves=b2,b2', 'move 2, "b2": b2 is taken'],
  ['#moves=b2', 'names no game'],
  ['#game=quarto&game=gomoku', 'gives game twice'],
  [`#game=quarto&moves=${','.repeat(10_000)}`, '10000 characters'],
])('a bad link names the cause: %#', (link, cause) => {
  expect(readLink(link).error.message).toContain(cause);
});

test('other addresses are not links to a position', () => {
  expect(['', '#', '#/help'].map(readLink)).toEqual([null, null, null]);
});
