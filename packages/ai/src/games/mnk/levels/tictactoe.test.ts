import { after } from '@inarow/engine/testing';
import { expect, test } from 'vitest';
import { createBot } from '../../../create-bot.js';

const keyOf = (position) => position.board.join();
const solved = new Map();

/** The winner under best play, or 0 for a draw. Fills `solved` with every position on the way. */
function winnerOf(position) {
  if (position.outcome) return position.outcome.winner ?? 0;
  if (!solved.has(keyOf(position))) {
    const winners = position.legalMoves.map((move) => winnerOf(position.play(move)));
    const winner = [position.turn, 0].find((wish) => winners.includes(wish)) ?? 3 - position.turn;
    solved.set(keyOf(position), { position, winner });
  }
  return solved.get(keyOf(position)).winner;
}

async function choices(level, moves) {
  const position = after('tictactoe', moves);
  const chosen = new Set();
  for (let seed = 0; seed < 60; seed++) {
    chosen.add(await createBot(level, { seed }).chooseMove({ position }));
  }
  return [...chosen].sort();
}

test.each(['hard', 'max', 'minimax'])('%s never gives up value in any position', async (spec) => {
  expect(winnerOf(after('tictactoe'))).toBe(0);
  expect(solved.size).toBe(4520);
  const bot = createBot(spec, { seed: 1, time: Infinity });
  for (const { position, winner } of solved.values()) {
    const move = await bot.chooseMove({ position });
    expect(winnerOf(position.play(move)), `${position.moves} then ${move}`).toBe(winner);
  }
});

test('easy looks one move ahead: it may miss a block', async () => {
  expect(await choices('easy', 'a1 b2 a2')).toHaveLength(6);
});

test('medium looks three moves ahead: it makes a fork, but may allow one', async () => {
  expect(await choices('medium', 'a1 c3 a3 a2')).toEqual(['c1']);
  expect(await choices('medium', 'a1 b2 c3')).toContain('a3');
});

test('hard sees that only the centre answers a corner', async () => {
  expect(await choices('hard', 'a1')).toEqual(['b2']);
});

test('max opens in a corner, which leaves seven replies of eight losing', async () => {
  expect(await choices('max', '')).toEqual(['a1', 'a3', 'c1', 'c3']);
});
