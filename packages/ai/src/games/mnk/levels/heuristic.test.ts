import { after } from '@inarow/engine/testing';
import { expect, test } from 'vitest';
import { createBot } from '../../../create-bot.js';

/** Every move that some seed chooses. */
function choices(game, moves) {
  const position = after(game, moves);
  const chosen = Array.from({ length: 60 }, (_, seed) =>
    createBot('heuristic', { seed }).chooseMove({ position }),
  );
  return [...new Set(chosen)].sort();
}

test('it blocks a line one short of winning', () => {
  expect(choices('mnk:size=5,k=4', '13 23 9 5 17')).toEqual(['a1']);
});

test('it wins rather than blocks', () => {
  const moves = '13 23 9 5 17 21 12 22 14';
  expect(choices('mnk:size=5,k=4', moves)).toEqual([after('mnk:size=5,k=4', '24').lastMove]);
});

test('it extends its own line before it blocks one as long', () => {
  expect(choices('mnk:size=9,k=5', 'd5 d8 e5 e8')).toEqual(['c5', 'f5']);
});

test('it blocks a longer line before it extends its own', () => {
  expect(choices('mnk:size=9,k=5', 'd5 d8 e5 e8 a1 f8')).toEqual(['c8', 'g8']);
});

test('it fills a gap between marks before an end', () => {
  expect(choices('mnk:size=9,k=5', 'c2 i9 e2')).toEqual(['d2']);
});

test('it ignores a line that can no longer reach k, and takes the centre', () => {
  expect(choices('mnk:size=9,k=5', 'a1 d1 b1 i8 c1')).toEqual(['e5']);
});

test('the centre of an even board is any of four squares', () => {
  expect(choices('mnk:size=4,k=3', '')).toEqual(['b2', 'b3', 'c2', 'c3']);
});

test('with the centre taken and no line, it plays anywhere', () => {
  expect(choices('tictactoe', 'b2')).toHaveLength(8);
});

test('marks of two opponents are not one line', () => {
  expect(choices('mnk:size=5,k=3,players=3', 'e5 a1 b1')).toEqual(['c3']);
});
