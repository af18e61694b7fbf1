import { seededRandom } from '@inarow/engine';
import { after } from '@inarow/engine/testing';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { verdictOfMove, verdictOfPosition } from '../test/plain-minimax.js';
import { endgame, finish, GAMES, start } from '../test/positions.js';
import { analyse } from './analyse.js';
import { rank } from './ratings.js';
import { Budget } from './search/budget.js';
import { generalAnalyser } from './search/general-analyser.js';

const solved = readFileSync(new URL('../test/vectors/solved.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const OPEN_GAMES = ['gomoku', 'mnk:size=9,k=5,players=3', 'ultimate:won=closed', 'quarto'];

const valuesOf = ({ moves }) => Object.fromEntries(moves.map(({ move, value }) => [move, value]));
const verdictIn = ({ value, winIn, lossIn }) => ({ value, winIn, lossIn });
const endOf = (position, line) => line.reduce((at, move) => at.play(move), position);

/** The general search alone, which a specialist otherwise stands in front of. */
function analyseGenerally(position, nodes) {
  const lines = position.legalMoves.length;
  const task = {
    position,
    random: seededRandom(1),
    budget: new Budget({ nodes }),
    lines,
    report() {},
  };
  return rank(position, finish(generalAnalyser.rate(task)));
}

test.each(solved)('it proves every value in $game after $moves', async (row) => {
  const position = after(row.game, row.moves);
  for (const analysis of [await analyse({ position }), analyseGenerally(position)]) {
    expect(analysis.value).toBe(row.value);
    expect(valuesOf(analysis)).toEqual(row.values);
    expect(analysis.moves[0].value).toBe(row.value);
  }
});

describe.each(GAMES)('in endgames of %s', (spec) => {
  test('the general search equals plain minimax, in values, lengths and lines', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const position = endgame(spec, seed);
      const analysis = analyseGenerally(position);
      expect(verdictIn(analysis)).toEqual(verdictOfPosition(position));
      for (const rated of analysis.moves) {
        expect(verdictIn(rated)).toEqual(verdictOfMove(position, rated.move));
        const winner = endOf(position, rated.line).outcome?.winner;
        if (rated.value === 'win') expect(winner).toBe(position.turn);
        if (rated.value === 'loss') expect([position.turn, null, undefined]).not.toContain(winner);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  });

  test('analyse states every value, and no wrong length', async () => {
    for (let seed = 0; seed < 8; seed++) {
      const position = endgame(spec, seed);
      const analysis = await analyse({ position, seed, nodes: 200_000 });
      const stated = ({ value, winIn, lossIn }) =>
        JSON.parse(JSON.stringify({ value, winIn, lossIn }));
      expect(verdictOfPosition(position)).toMatchObject(stated(analysis));
      expect(analysis.moves).toHaveLength(position.legalMoves.length);
      for (const rated of analysis.moves) {
        expect(verdictOfMove(position, rated.move)).toMatchObject(stated(rated));
        expect(endOf(position, rated.line).moves[position.moves.length]).toBe(rated.move);
      }
    }
  });
});

test('moves come best first: short wins, long wins, draws, long losses, short losses', async () => {
  const win = await analyse({ position: after('tictactoe', 'a1 b1 b2 a2') });
  expect(win).toMatchObject({ best: 'c3', value: 'win', winIn: 1 });
  expect(win.moves[0]).toEqual({ move: 'c3', chance: 1, value: 'win', winIn: 1, line: ['c3'] });
  expect(win.moves.map(({ winIn }) => winIn).slice(0, 3)).toEqual([1, 2, 2]);

  const loss = await analyse({ position: after('tictactoe', 'a1 b1 b2') });
  expect(loss).toMatchObject({ best: 'c3', value: 'loss', lossIn: 2 });

  const draw = await analyse({ position: after('tictactoe', 'a1') });
  expect(draw.moves.map(({ chance }) => chance)).toEqual([0.5, 0, 0, 0, 0, 0, 0, 0]);
});

test('on a wide board, the general search is not misled by a few lucky games', () => {
  const { moves } = analyseGenerally(after('gomoku', 'h8 h9 i8 c3'), 40_000);
  expect(moves[0].move).toMatch(/^[f-k](7|8|9)$/);
  const opening = analyseGenerally(after('gomoku'), 40_000);
  expect(opening.moves[0].move).toMatch(/^[e-k]([5-9]|10|11)$/);
});

test('a placement and its call are a win in one turn', async () => {
  const position = after('quarto:call=manual', '0 0 1 1 2 2 3');
  const { moves } = await analyse({ position, lines: 1 });
  expect(moves).toMatchObject([{ move: 'd4', winIn: 1, line: ['d4', 'quarto'] }]);
});

describe('with three seats', () => {
  test('a position is not lost if the mover chooses who wins', async () => {
    const analysis = await analyse({ position: start('pebbles:players=3,pile=2,last=loses') });
    expect(valuesOf(analysis)).toEqual({ take1: 'loss', take2: 'loss' });
    expect(analysis.value).toBeNull();
  });

  test('a draw means that nobody can still win, and is shared in three', async () => {
    const dead = await analyse({ position: after('mnk:players=3', 'a1 b2 c3 a2 a3 b1') });
    expect(dead.value).toBeNull();
    const { value, moves } = await analyse({ position: after('mnk:players=4', 'a1 b2 c3 c1 b1') });
    expect(value).toBe('draw');
    expect(moves[0].chance).toBe(1 / 4);
  });
});

test('a finished game has no best move', async () => {
  const analysis = await analyse({ position: after('tictactoe', 'a1 b1 a2 b2 a3') });
  expect(analysis).toMatchObject({ best: null, value: null, moves: [] });
});

test('with no limit at all, it stops once the lines asked for are proven', async () => {
  const position = after('gomoku', 'h8 a1 i8 a3 j8 a5');
  const analysis = await analyse({ position, lines: 2, time: Infinity });
  expect(analysis).toMatchObject({ value: 'win', winIn: 2 });
  expect(analysis.moves.map(({ move }) => move).sort()).toEqual(['g8', 'k8']);
});

test('a search with no new ratings for long still reports its nodes', async () => {
  const controller = new AbortController();
  const seen = [];
  const onProgress = (analysis) => seen.push(analysis) === 3 && controller.abort();
  // Nothing more is proven about the first gift for hours.
  const position = after('quarto:blocks=on');
  await analyse({ position, time: Infinity, signal: controller.signal, onProgress });
  expect(seen[2].nodes).toBeGreaterThan(seen[1].nodes);
  expect(seen[2].ms).toBeGreaterThan(seen[1].ms);
});

describe.each(OPEN_GAMES)('on the empty board of %s', (spec) => {
  const position = start(spec);

  test('a seed and a node limit repeat exactly, also side by side', async () => {
    const run = async () => ({ ...(await analyse({ position, nodes: 20_000, seed: 7 })), ms: 0 });
    const alone = await run();
    expect(await Promise.all([run(), run()])).toEqual([alone, alone]);
    expect(alone.moves.map(({ move }) => move).sort()).toEqual([...position.legalMoves].sort());
    const chances = alone.moves.map(({ chance }) => chance);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    expect(chances.every((chance) => chance > 0 && chance < 1)).toBe(true);
  });

  test('stopped at once, it still rates a legal move', async () => {
    for (const limit of [{ time: 0 }, { nodes: 1 }, { signal: AbortSignal.abort() }]) {
      const analysis = await analyse({ position, lines: 3, ...limit });
      expect(position.legalMoves).toContain(analysis.best);
      expect(analysis.moves).toHaveLength(3);
    }
  });

  test('it reports progress until it is aborted', async () => {
    const controller = new AbortController();
    const seen = [];
    const onProgress = (analysis) => seen.push(analysis) && controller.abort();
    const last = await analyse({ position, time: Infinity, signal: controller.signal, onProgress });
    expect(seen).toHaveLength(1);
    expect(position.legalMoves).toContain(seen[0].best);
    expect(last.nodes).toBeGreaterThanOrEqual(seen[0].nodes);
  });

  test('more nodes take it deeper', async () => {
    const depthAt = async (nodes) => (await analyse({ position, nodes, lines: 1, seed: 1 })).depth;
    expect(await depthAt(200_000)).toBeGreaterThan(await depthAt(1));
  });
});

test.each([
  [{ position: 'tictactoe' }, 'position must be a Position'],
  [{ time: -1 }, 'time must be 0 or more milliseconds, not -1'],
  [{ time: NaN }, 'not NaN'],
  [{ time: '5' }, 'not a string'],
  [{ nodes: 0 }, 'nodes must be a whole number'],
  [{ nodes: null }, 'nodes must be a whole number'],
  [{ lines: 1.5 }, 'lines must be a whole number'],
  [{ seed: 0.5 }, 'the seed must be a whole number'],
])('%j is refused', async (options, message) => {
  await expect(analyse({ position: after('tictactoe'), ...options })).rejects.toThrow(message);
});
