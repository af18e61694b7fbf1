import { playMoves } from '@inarow/engine';
import { after } from '@inarow/engine/testing';
import { expect, test } from 'vitest';
import { createBot } from './create-bot.js';

async function thoughtsOf(spec, position, time) {
  const thoughts = [];
  const onThought = (thought) => thoughts.push(thought);
  const move = await createBot(spec, { seed: 1 }).chooseMove({ position, onThought, time });
  return { move, thoughts, last: thoughts.at(-1) };
}

test.each([
  ['hard', 'ultimate:won=closed', 'e5 d6'],
  ['hard', 'gomoku', 'h8 i9 g8'],
  ['hard', 'mnk:size=5,k=4,players=3', 'c3 b2'],
  ['hard', 'quarto', 'TBQD a1 SWCH b2 TWCH'],
  ['hard', 'tictactoe', 'b2'],
  ['mcts:nodes=200', 'ultimate', 'e5'],
])(
  '%s rates its move in %s, and plays it whether or not it is heard',
  async (spec, game, moves) => {
    const position = after(game, moves);
    const { move, thoughts, last } = await thoughtsOf(spec, position);
    expect(move).toBe(await createBot(spec, { seed: 1 }).chooseMove({ position }));
    expect(thoughts.filter(({ isFinal }) => isFinal)).toEqual([last]);
    expect([last.move, last.rated.line[0], last.nodes > 0]).toEqual([move, move, true]);
    for (const { rated } of thoughts) expect(playMoves(position, rated.line).ok).toBe(true);
  },
);

test.each([
  ['tictactoe', 'a1 b1 a2 b2', { move: 'a3', value: 'win', winIn: 1 }],
  ['tictactoe', 'b2 a3 a1 c3 b3 b1 c2 a2', { move: 'c1', value: 'draw' }],
  ['ultimate', '', { move: 'e5', value: 'win' }],
])('max knows the result of %s after "%s" with no search', async (game, moves, rated) => {
  expect((await thoughtsOf('max', after(game, moves), 0)).last.rated).toMatchObject(rated);
});
