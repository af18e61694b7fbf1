import { newGame, playGame } from '@inarow/engine';
import { after } from '@inarow/engine/testing';
import { describe, expect, test } from 'vitest';
import { verdictOfMove, verdictOfPosition } from '../../../test/plain-minimax.js';
import { endgame } from '../../../test/positions.js';
import { RULE_SETS } from '../../../test/ultimate.js';
import { createBot } from '../../index.js';

const CLOSED = 'ultimate:won=closed';

async function scoreOf(level, other, games) {
  let points = 0;
  for (let seed = 0; seed < games; seed++) {
    const bots = [level, other].map((name) => createBot(name, { seed }));
    const seat = 1 + (seed % 2);
    const players = seat === 1 ? bots : bots.reverse();
    const { winner } = (await playGame({ position: newGame(CLOSED), players })).outcome;
    points += winner === null ? 0.5 : Number(winner === seat);
  }
  return points / games;
}

async function choices(level, position) {
  const seeds = Array.from({ length: 100 }, (_, seed) => seed);
  return Promise.all(seeds.map((seed) => createBot(level, { seed }).chooseMove({ position })));
}

test.each([
  ['easy', 'random', 100],
  ['medium', 'easy', 60],
  ['hard', 'medium', 6],
])('%s scores three quarters against %s', async (level, other, games) => {
  expect(await scoreOf(level, other, games)).toBeGreaterThanOrEqual(0.75);
});

test('easy takes a small board when it can', async () => {
  // Seat 1 has a9 and b9, and is sent back to their board.
  const position = after(CLOSED, 'a9 a8 b6 d9 b9 e9 e8 d6');
  expect(new Set(await choices('easy', position))).toEqual(new Set(['c9']));
});

describe.each(RULE_SETS)('%s', (spec) => {
  test.each(['hard', 'max'])(
    '%s keeps the value of an endgame, and wins soonest',
    async (level) => {
      for (let seed = 20; seed < 28; seed++) {
        const position = endgame(spec, seed, 2000);
        const move = await createBot(level, { seed, time: 60_000 }).chooseMove({ position });
        expect(verdictOfMove(position, move)).toEqual(verdictOfPosition(position));
      }
    },
  );
});
