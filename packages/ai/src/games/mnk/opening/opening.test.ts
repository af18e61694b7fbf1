import { after } from '@inarow/engine/testing';
import { describe, expect, test } from 'vitest';
import { start } from '../../../../test/positions.js';
import { analyse } from '../../../analyse.js';
import { LEVELS } from '../../../bot-spec.js';
import { createBot } from '../../../create-bot.js';

const OPENINGS = ['pro', 'longpro', 'swap', 'swap2'];
const endOf = (position, line) => line.reduce((at, move) => at.play(move), position);
const valuesOf = ({ moves }) => Object.fromEntries(moves.map(({ move, value }) => [move, value]));

describe.each(OPENINGS)('the opening %s', (opening) => {
  const starts = [start(`renju:opening=${opening}`)];
  if (opening === 'swap2') starts.push(endOf(starts[0], ['h8', 'h9', 'j10', 'more']));

  test.each([...LEVELS, 'heuristic', 'minimax:depth=1'])('is played by %s', async (spec) => {
    const bot = createBot(spec, { seed: 1, time: 20 });
    for (let position of starts) {
      while (position.details.step !== null) {
        const move = await bot.chooseMove({ position });
        expect(position.legalMoves).toContain(move);
        position = position.play(move);
      }
    }
  });

  test('has every move rated at each step, with a line that can be played', async () => {
    for (let position of starts) {
      while (position.details.step !== null) {
        const { best, moves } = await analyse({ position, nodes: 3000, seed: 1 });
        expect(moves.map(({ move }) => move).sort()).toEqual(position.legalMoves.toSorted());
        for (const { line } of moves) expect(() => endOf(position, line)).not.toThrow();
        position = position.play(best);
      }
    }
  });
});

describe('the choice of colour', () => {
  const SWAP2 = 'gomoku:opening=swap2';

  test.each([
    ['h8 a1 h9', 'black'],
    ['a1 h8 o15', 'white'],
    ['a1 h8 o15 more h9 a15', 'white'],
    ['h8 a1 h9 more a15 i8', 'black'],
  ])('after %s is %s', async (moves, colour) => {
    for (const level of ['medium', 'hard']) {
      const bot = createBot(level, { seed: 1 });
      expect(await bot.chooseMove({ position: after(SWAP2, moves) })).toBe(colour);
    }
  });

  test('is proven for the seat that chooses, with the length of the win', async () => {
    const position = after('mnk:size=6,k=3,opening=swap2', 'c3 a6 d3');
    const { moves, ...verdict } = await analyse({ position, nodes: 1e5, seed: 1 });
    expect(verdict).toMatchObject({ best: 'black', value: 'win', winIn: 2 });
    expect(moves).toMatchObject([
      { move: 'black', value: 'win', winIn: 2 },
      { move: 'more', value: null },
      { move: 'white', value: 'loss', lossIn: 1 },
    ]);
    expect(endOf(position, moves[0].line).outcome).toEqual({ winner: 2 });
  });
});

test('the last stone of a swap opening draws if the stones do, and otherwise loses', async () => {
  const position = after('mnk:size=5,k=4,opening=swap', 'c3 a1');
  const values = valuesOf(await analyse({ position, nodes: 1e8, seed: 1 }));
  const stones = valuesOf(
    await analyse({ position: after('mnk:size=5,k=4', 'c3 a1'), nodes: 1e8 }),
  );
  for (const move of position.legalMoves) {
    expect(values[move], move).toBe(stones[move] === 'draw' ? 'draw' : 'loss');
  }
  expect(new Set(Object.values(values))).toEqual(new Set(['draw', 'loss']));
});

test('hard proposes stones that a deeper search finds more level than those of easy', async () => {
  async function meanLead(level) {
    let lead = 0;
    for (let seed = 0; seed < 4; seed++) {
      const bot = createBot(level, { seed });
      let position = start('gomoku:opening=swap2');
      while (position.turn === 1) position = position.play(await bot.chooseMove({ position }));
      lead += (await analyse({ position, nodes: 20_000, seed })).moves[0].chance - 0.5;
    }
    return lead / 4;
  }
  expect(await meanLead('hard')).toBeLessThan((await meanLead('easy')) / 2);
});

test("a proof for Black respects the pro opening's limit on the second stone", async () => {
  // With a free second stone, Black would win at once beside the first.
  const position = after('mnk:size=7x3,k=3,opening=pro', 'd2');
  const free = await analyse({ position: after('mnk:size=7x3,k=3', 'd2'), nodes: 1e6, seed: 1 });
  const values = valuesOf(await analyse({ position, nodes: 1e7, seed: 1 }));
  expect(free.value).toBe('loss');
  expect(Object.values(values)).toContain('win');
});
