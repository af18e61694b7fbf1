import { playGame, seededRandom } from '@inarow/engine';
import { after } from '@inarow/engine/testing';
import { describe, expect, test } from 'vitest';
import { finish, randomGame, start } from '../../../test/positions.js';
import { analyse } from '../../analyse.js';
import { createBot } from '../../create-bot.js';
import { rank } from '../../ratings.js';
import { Budget } from '../../search/budget.js';
import { generalAnalyser } from '../../search/general-analyser.js';

const SMALL = 'mnk:size=5,k=4';

const endOf = (position, line) => line.reduce((at, move) => at.play(move), position);
const choose = (level, position, seed = 1) =>
  createBot(level, { seed }).chooseMove({ position, time: 600_000 });
const verdictsOf = ({ value, winIn, lossIn, moves = [] }) => ({
  ...{ value, winIn, lossIn },
  ...Object.fromEntries(moves.map((rated) => [rated.move, verdictsOf(rated)])),
});

function analyseGenerally(position) {
  const lines = position.legalMoves.length;
  const task = { position, random: seededRandom(1), budget: new Budget(), lines, report() {} };
  return rank(position, finish(generalAnalyser.rate(task)));
}

/** How many games each player wins, and then how many are drawn. They take the seats in turn. */
async function tally(game, specs, games) {
  const counts = new Array(specs.length + 1).fill(0);
  for (let round = 0; round < games; round++) {
    const seated = specs.map((_, seat) => (seat + round) % specs.length);
    const players = seated.map((at) => createBot(specs[at], { seed: round * 4 + at }));
    const { winner } = (await playGame({ position: start(game), players })).outcome;
    counts[winner === null ? specs.length : seated[winner - 1]]++;
  }
  return counts;
}

describe('on 5x5 with k=4', () => {
  test('every first move is proven to draw within a million nodes', async () => {
    const { value, moves, nodes } = await analyse({ position: start(SMALL), nodes: 1e6, seed: 1 });
    expect([value, ...moves.map((rated) => rated.value)]).toEqual(new Array(26).fill('draw'));
    expect(nodes).toBeLessThan(1e6);
  });

  test('max keeps the value of each position', async () => {
    for (const position of [1, 2, 3].flatMap((seed) => randomGame(SMALL, seed).slice(7))) {
      const { value, winIn, moves } = await analyse({ position, nodes: 1e7 });
      const move = await choose('max', position);
      const kept = moves.find((rated) => rated.move === move);
      expect([kept.value, kept.winIn], `${position.moves}`).toEqual([value, winIn]);
    }
  });

  test('in a drawn position max leaves most replies that lose, plain blocks aside', async () => {
    const position = after(SMALL, 'c3 b2 d2 b4 b3 d3');
    const { value, moves } = await analyse({ position, nodes: 1e7 });
    const traps = new Map();
    for (const { move } of moves.filter((rated) => rated.value === 'draw')) {
      const replies = await analyse({ position: position.play(move), nodes: 1e7 });
      traps.set(move, replies.moves.filter(({ lossIn }) => lossIn > 1).length);
    }
    expect([value, new Set(traps.values()).size > 1]).toEqual(['draw', true]);
    expect(traps.get(await choose('max', position))).toBe(Math.max(...traps.values()));
  });
});

test.each([
  ['mnk:size=4,k=3', 12],
  [SMALL, 12],
  ['mnk:size=6x4,k=4', 11],
  ['mnk:size=4,k=3,players=3', 9],
  ['mnk:size=5x4,k=3,players=4', 9],
])('in %s with %i squares empty, it proves what the general search does', async (game, empty) => {
  const positions = Array.from({ length: 12 }, (_, seed) => randomGame(game, seed))
    .flat()
    .filter(({ legalMoves }) => legalMoves.length === empty)
    .slice(0, 5);
  expect(positions.length).toBeGreaterThan(2);
  for (const position of positions) {
    const analysis = await analyse({ position, seed: 1, nodes: 1e6 });
    expect(verdictsOf(analysis), `${position.moves}`).toEqual(
      verdictsOf(analyseGenerally(position)),
    );
    for (const { value, line } of analysis.moves) {
      const winner = endOf(position, line).outcome?.winner;
      if (value === 'win') expect(winner, `${position.moves} ${line}`).toBe(position.turn);
    }
  }
});

test('a search that is cut short states nothing that a full one denies', async () => {
  const stated = (analysis) =>
    JSON.parse(JSON.stringify(verdictsOf(analysis), (_, v) => v ?? undefined));
  for (const position of [1, 2, 3, 4].flatMap((seed) => randomGame(SMALL, seed).slice(6, 9))) {
    const truth = verdictsOf(await analyse({ position, nodes: 1e7 }));
    for (const nodes of [1, 30, 100, 300, 1000, 3000]) {
      expect(truth).toMatchObject(stated(await analyse({ position, nodes, seed: nodes })));
    }
  }
});

test.each([
  ['mnk:size=6x5,k=4', 'win'],
  ['mnk:size=20,k=3', 'win'],
  ['mnk:size=4,k=4', 'draw'],
  ['mnk:size=6,k=5', 'draw'],
  ['mnk:size=20,k=12', 'draw'],
])('the empty board of %s is a proven %s', async (game, value) => {
  const analysis = await analyse({ position: start(game), lines: 1, nodes: 2e6, seed: 1 });
  expect(analysis.value).toBe(value);
});

describe('in gomoku', () => {
  const DOUBLE_THREE = after('gomoku', 'f8 a1 g8 a15 h6 o1 h7 o15');

  test('a win by threes has its exact length, and a line that ends in five', async () => {
    const { value, winIn, moves } = await analyse({
      position: DOUBLE_THREE,
      nodes: 30_000,
      seed: 1,
    });
    expect({ value, winIn, move: moves[0].move }).toEqual({ value: 'win', winIn: 3, move: 'h8' });
    expect(endOf(DOUBLE_THREE, moves[0].line).outcome).toEqual({ winner: 1 });
  });

  test('every move that leaves an open three standing is a proven loss', async () => {
    const position = after('gomoku', 'h8 h9 i8 i9 j8');
    const { moves } = await analyse({ position, nodes: 30_000, seed: 1 });
    const slower = moves.filter(({ lossIn }) => lossIn !== 2).map(({ move }) => move);
    expect(slower.sort()).toEqual(['g8', 'k8']);
  });

  test.each(['medium', 'hard'])('%s stops an open three, and makes an open four', async (level) => {
    for (let seed = 0; seed < 2; seed++) {
      for (const moves of ['h8 h9 i8 c3 j8', 'h8 h9 i8 c3 j8 c4']) {
        expect(['g8', 'k8']).toContain(await choose(level, after('gomoku', moves), seed));
      }
    }
  });

  test('each level beats the one below, though easy takes games from medium', async () => {
    expect(await tally('gomoku', ['easy', 'random'], 10)).toEqual([10, 0, 0]);
    const [medium, easy] = await tally('gomoku', ['medium', 'easy'], 100);
    expect(medium).toBeGreaterThanOrEqual(75);
    expect(easy).toBeGreaterThanOrEqual(5);
    expect((await tally('gomoku', ['hard', 'medium'], 20))[0]).toBeGreaterThanOrEqual(15);
  });
});

test.each([
  ['mnk:size=9,k=5,players=3', 1 / 3],
  ['mnk:size=5,k=4,players=3', 1 / 5],
])('among three of medium in %s, games are won', async (game, share) => {
  const drawn = (await tally(game, ['medium', 'medium', 'medium'], 90)).at(-1);
  expect(1 - drawn / 90).toBeGreaterThanOrEqual(share);
});

test('with three seats, hard stops an open four that the next seat cannot stop alone', async () => {
  const position = after('mnk:size=9,k=5,players=3', 'a1 a9 c5 i1 i9 d5 e1 e9 e5 a3 i7 f5');
  expect(['b5', 'g5']).toContain(await choose('hard', position));
});
