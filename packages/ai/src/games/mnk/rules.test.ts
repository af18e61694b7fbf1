// The searches under the standard, renju and caro rules.
import { playGame } from '@inarow/engine';
import { after } from '@inarow/engine/testing';
import { describe, expect, test } from 'vitest';
import { crowdedGame, emptySquaresIn } from '../../../test/crowded.js';
import { verdictOfMove } from '../../../test/plain-minimax.js';
import { start } from '../../../test/positions.js';
import { analyse } from '../../analyse.js';
import { LEVELS } from '../../bot-spec.js';
import { createBot } from '../../create-bot.js';

const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);
const endOf = (position, line) => line.reduce((at, move) => at.play(move), position);
const verdictOf = ({ value, winIn, lossIn }) => ({ value, winIn, lossIn });

describe.each([
  'mnk:size=5,k=3,rule=standard',
  'mnk:size=6,k=4,rule=standard',
  'mnk:size=7,k=5,rule=standard',
  'mnk:size=7,k=5,rule=renju',
  'mnk:size=8,k=5,rule=renju',
  'mnk:size=8,k=5,rule=caro',
])('in %s', (game) => {
  test('each late move gets the verdict of plain minimax, and a line that bears it out', async () => {
    const values = new Set();
    const late = SEEDS.flatMap((seed) => crowdedGame(game, seed)).filter((position) =>
      [5, 6].includes(emptySquaresIn(position)),
    );
    for (const position of late) {
      const { moves } = await analyse({ position, nodes: 1e6, seed: 1 });
      expect(moves.map(({ move }) => move).sort()).toEqual(position.legalMoves.toSorted());
      for (const rated of moves) {
        const where = `${position.moves.join(' ')}: ${rated.line}`;
        expect(verdictOf(rated), where).toEqual(verdictOf(verdictOfMove(position, rated.move)));
        const winner = endOf(position, rated.line).outcome?.winner;
        if (rated.value === 'win') expect(winner, where).toBe(position.turn);
        values.add(rated.value);
      }
    }
    expect([...values]).toEqual(expect.arrayContaining(['loss', 'win']));
  });
});

describe('in renju', () => {
  // White's four on h11 to k11 can only be blocked on g11, where Black would make two threes.
  const TRAP = after('renju', 'l11 i11 g12 j11 g13 k11 f10 a1 e9 a15 o1');

  test('a four that can only be blocked on a forbidden point is a proven win', async () => {
    const analysis = await analyse({ position: TRAP, nodes: 20_000, lines: 1, seed: 1 });
    expect(analysis).toMatchObject({ best: 'h11', value: 'win', winIn: 2 });
    const freestyle = after('gomoku', TRAP.moves.join(' '));
    expect((await analyse({ position: freestyle, nodes: 20_000, seed: 1 })).value).not.toBe('win');
  });

  test.each(['hard', 'max'])('%s forces Black onto a forbidden point', async (level) => {
    const bot = createBot(level, { seed: 1 });
    expect(await bot.chooseMove({ position: TRAP, time: 600_000 })).toBe('h11');
  });
});

test.each([
  ['gomoku', 'win'],
  ['gomoku:rule=standard', null],
  ['renju', null],
])('a gap that makes six in %s is worth: %s', async (game, value) => {
  const position = after(game, 'c8 b8 d8 i8 e8 a1 g8 a15 h8 o1');
  expect((await analyse({ position, nodes: 5000, seed: 1 })).value).toBe(value);
});

describe.each(['rule=standard', 'rule=renju', 'rule=caro'])('under %s', (rule) => {
  const BOTS = [...LEVELS, 'heuristic', 'simple', 'minimax:depth=1', 'mcts:nodes=200'];

  test.each(BOTS)('%s finds a legal move on a crowded board', async (spec) => {
    const bot = createBot(spec, { seed: 1, time: 5 });
    const positions = [1, 2].flatMap((seed) => crowdedGame(`mnk:size=8,k=5,${rule}`, seed));
    for (const position of positions.filter(({ moves }) => moves.length % 3 === 0)) {
      expect(position.legalMoves).toContain(await bot.chooseMove({ position }));
    }
  });

  test.each([
    ['medium', 'easy'],
    ['hard', 'medium'],
  ])('%s wins more games than %s', async (...levels) => {
    let lead = 0;
    for (let seed = 0; seed < 8; seed++) {
      const seat = seed % 2;
      const players = [seat, 1 - seat].map((at) => createBot(levels[at], { seed }));
      const { outcome } = await playGame({ position: start(`gomoku:${rule}`), players });
      if (outcome.winner) lead += outcome.winner === seat + 1 ? 1 : -1;
    }
    expect(lead).toBeGreaterThan(0);
  });
});
