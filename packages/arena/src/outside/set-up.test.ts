// Outside players, in positions that were set up.
import { newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import { botSpec, brainSpec } from '../../test/bots.js';
import { open } from '../../test/opened.js';

const from = (board, moves = '', game = 'tictactoe') => ({
  position: newGame(game, { board, moves }),
});
const requests = (lines) => lines.filter((line) => !/^(INFO|START)/.test(line)).join(' ');

test('UGI is told the diagram, and of a new game when that changes', async () => {
  const { player, sent } = await open(botSpec('ugi'), { time: 70 });
  await player.chooseMove(from('.../.../xx.,turn=2'));
  await player.chooseMove(from('.../.../.xx,turn=2', 'a3 b2'));
  expect(sent().slice(4)).toEqual([
    ...['position fen .../.../xx.,turn=2', 'go movetime 70', 'uginewgame', 'isready'],
    ...['position fen .../.../.xx,turn=2 moves a3 b2', 'go movetime 70'],
  ]);
});

test('the move of a UGI engine that refuses the diagram is not taken', async () => {
  const { player } = await open(botSpec('ugi', 'no-fen'));
  await expect(player.chooseMove(from('.../.../xx.,turn=2'))).rejects.toThrow(
    'it refused the position: only startpos',
  );
});

test('a brain gets BOARD with the true owners, and then TURN', async () => {
  const { player, sent } = await open(brainSpec());
  expect(await player.chooseMove(from('oo./.../x..,turn=1', 'c1 b2'))).toBe('c3');
  expect(await player.chooseMove(from('oo./.../x..,turn=1', 'c1 b2 c3 a2'))).toBe('c2');
  expect(requests(sent())).toBe('BOARD 0,2,1 0,0,2 1,0,2 2,2,1 1,1,2 DONE TURN 0,1');
});

test.each([
  ['.../.../...,turn=2', 'BEGIN'],
  ['.../.o./...,turn=1', 'TURN 1,1'],
  ['.../.o./...,turn=2', 'BOARD 1,1,1 DONE'],
])('a brain is told of %s by %s', async (board, told) => {
  const { player, sent } = await open(brainSpec());
  await player.chooseMove(from(board));
  expect(requests(sent())).toBe(told);
});

test('in renju, a brain plays only from stones that tell it its colour', async () => {
  const game = 'renju:size=5';
  const { player, sent } = await open(brainSpec(), { game });
  const board = 'o..../...../..x../...../....x';
  await player.chooseMove(from(`${board},turn=2`, '', game));
  expect(requests(sent())).toBe('BOARD 2,2,2 0,0,1 4,4,2 DONE');
  await expect(player.chooseMove(from(`${board},turn=1`, '', game))).rejects.toThrow(
    'cannot tell a brain its colour',
  );
});

test('a CodinGame bot is not asked', async () => {
  const { player, sent } = await open(botSpec('codingame'));
  await expect(player.chooseMove(from('.../.x./...,turn=1'))).rejects.toThrow(
    "it cannot play from this set-up position: CodinGame's protocol can only start from the empty board",
  );
  expect(sent()).toEqual([]);
});
