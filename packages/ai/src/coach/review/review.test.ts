import { newGame } from '@inarow/engine';
import { historyOf } from '@inarow/engine/internal';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { NAMES } from '../../../test/coach/grammar.js';
import { checkReason } from '../../../test/coach/reasons.js';
import { verdictOfMove } from '../../../test/plain-minimax.js';
import { endgame, randomGame } from '../../../test/positions.js';
import { isAlreadyLost, isMistake } from './graph.js';
import { judgeRetry } from './retry.js';
import { review } from './review.js';

const SOLVED = readFileSync(new URL('../../../test/vectors/solved.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const LOST_GAME = newGame('tictactoe', { moves: 'b2 a2 a3 c1 c3 b3 a1' });
const AMPLE = 5_000_000;

async function judged(position, move) {
  const from = position.moves.length;
  return (await review({ position: position.play(move), from, nodes: AMPLE, names: NAMES }))
    .moves[0];
}

test.each([...new Set(SOLVED.map(({ game }) => game))])(
  'in solved positions of %s, the blunders are just the moves that change the result',
  async (spec) => {
    for (const { moves, value, values } of SOLVED.filter(({ game }) => game === spec)) {
      const position = newGame(spec, { moves });
      for (const move of position.legalMoves) {
        const { label, better } = await judged(position, move);
        const expected = values[move] === value ? /best|good/ : /blunder/;
        expect(label, `${move} after ${moves}`).toMatch(expected);
        if (label === 'blunder') expect(values[better]).toBe(value);
      }
    }
  },
);

test.each(['mnk:size=4,k=3,players=3', 'mnk:size=5,k=3,players=4'])(
  'in %s, a forced win that is thrown away is a blunder, and one that is kept is no mistake',
  async (spec) => {
    const labels = new Set();
    for (let seed = 1; seed <= 12 || labels.size < 2; seed++) {
      const position = endgame(spec, seed, 500);
      const values = position.legalMoves.map((move) => verdictOfMove(position, move).value);
      for (const [at, move] of position.legalMoves.entries()) {
        if (!values.includes('win') || values[at] === null) continue;
        const { label } = await judged(position, move);
        expect(label).toMatch(values[at] === 'win' ? /best|good/ : /blunder/);
        labels.add(label);
      }
    }
  },
);

test.each(['ultimate:won=closed', 'mnk:size=7,k=5', 'quarto', 'mnk:size=5,k=4,players=3'])(
  'in %s, labels follow from the points lost, and the graph shows them',
  async (spec) => {
    const position = randomGame(spec, 1).at(-1);
    const { moves, chances, turningPoint } = await review({ position, nodes: 2000 });
    expect(moves.map(({ move }) => move)).toEqual(position.moves);
    expect(moves.map(({ seat }) => seat)).toEqual(
      historyOf(position)
        .slice(0, -1)
        .map(({ turn }) => turn),
    );
    expect(chances).toHaveLength(moves.length + 1);
    for (const shares of chances) expect(shares.reduce((a, b) => a + b)).toBeCloseTo(1, 3);
    for (const { label, loss, better, why, seat, index, before, after, move } of moves) {
      const grade =
        loss >= 0.15
          ? 'blunder'
          : loss >= 0.1
            ? 'mistake'
            : loss >= 0.05
              ? 'inaccuracy'
              : 'best|good';
      if (!before.value || !after.value) expect(label).toMatch(new RegExp(grade));
      if (!isMistake({ label })) continue;
      expect([better !== move, typeof why]).toEqual([true, 'string']);
      const fall = chances[index][seat - 1] - chances[index + 1][seat - 1];
      if (position.game.seats === 2) expect(fall).toBeGreaterThan(loss - 0.001);
    }
    expect(isMistake(moves[turningPoint])).toBe(true);
  },
);

test('the turning point is the blunder that was not given back', async () => {
  const position = newGame('tictactoe', { moves: 'b2 a2 c2 b3 c1 a3 c3' });
  const { moves, turningPoint } = await review({ position, nodes: AMPLE });
  expect(moves.filter(isMistake).map(({ move }) => move)).toEqual(['a2', 'c2', 'b3']);
  expect(turningPoint).toBe(3);
});

test('a slower win is good, but is told of the win that it passed over', async () => {
  const position = newGame('tictactoe', { moves: 'b2 a2 a3 b1' });
  expect(await judged(position, 'c3')).toMatchObject({ label: 'good', better: 'c1' });
});

test('with nodes a review repeats exactly, and its progress rises to 1', async () => {
  const position = randomGame('ultimate', 2)[12];
  const progress = [];
  const first = await review({ position, nodes: 500, onProgress: (done) => progress.push(done) });
  expect(await review({ position, nodes: 500 })).toEqual(first);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect([progress.length > 12, progress.at(-1)]).toEqual([true, 1]);
});

test('by default the clock has no say in a review', async () => {
  const position = randomGame('quarto', 2).at(-1);
  const usual = await review({ position });
  const real = performance.now;
  let now = 0;
  performance.now = () => (now += 1000);
  onTestFinished(() => void (performance.now = real));
  expect(await review({ position })).toEqual(usual);
  expect(usual.moments.length).toBeGreaterThan(0);
});

test('where every move loses, none is recommended, and the game is said to be lost', async () => {
  const position = newGame('gomoku', {
    moves:
      'g8 g9 f9 e10 f8 f10 e8 h8 d8 c8 i7 e11 d12 d10 g10 d7 h11 i12 b10 c9 f12 a7 b8 b7 e12 d9 c12 f11',
  });
  const { moves, turningPoint, moments } = await review({ position });
  // A short search likes c10 here, and a longer one proves it lost.
  expect(moves[16]).toMatchObject({ move: 'h11', better: null, after: { value: 'loss' } });
  // Only the moves that were tried are proven lost, and not the position.
  expect([isAlreadyLost(moves[16]), moves[16].before.value]).toEqual([true, null]);
  expect(moves[turningPoint]).toMatchObject({ move: 'i7', better: 'e11' });
  expect(moves[turningPoint].why).toMatch(/^i7 blocks the wrong end .* O wins by threes/);
  expect(moments).toEqual([turningPoint]);
});

test('the least effort still finds a missed win, and a game with no moves has a graph', async () => {
  const position = newGame('gomoku', { moves: 'h8 a1 i8 a3 j8 a5 k8 a7 o15' });
  const { moves } = await review({ position, nodes: 1 });
  expect(moves.at(-1).why).toMatch(/would have won at once/);
  expect(await review({ position: newGame('tictactoe') })).toEqual({
    moves: [],
    chances: [[0.5, 0.5]],
    turningPoint: null,
    moments: [],
    accuracy: [null, null],
  });
});

test('bad options are refused, and a signal rejects', async () => {
  for (const bad of [
    { time: -1 },
    { time: Infinity },
    { nodes: 0 },
    { time: 1, nodes: 1 },
    { from: 8 },
  ]) {
    await expect(review({ position: LOST_GAME, ...bad })).rejects.toMatchObject({
      code: 'bad-argument',
    });
  }
  const controller = new AbortController();
  const reviewing = review({
    position: LOST_GAME,
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  await expect(reviewing).rejects.toMatchObject({ name: 'AbortError' });
});

test('a retry accepts every good move, and refutes the rest without naming one', async () => {
  const position = historyOf(LOST_GAME)[1];
  const mistake = await judged(position, 'a2');
  for (const move of position.legalMoves) {
    const { isGood, refutation, why } = await judgeRetry({ position, mistake, move, names: NAMES });
    expect([move, isGood]).toEqual([move, /[ac][13]/.test(move)]);
    expect(refutation.length > 0).toBe(!isGood);
    expect(checkReason(why, { position, move })).toBe(true);
  }
});
