import { defineGame, newGame, PLAYING, seededRandom } from '@inarow/engine';
import { pick } from '@inarow/engine/internal';
import { describe, expect, test } from 'vitest';
import { after, moveWinsWithin, winsWithin } from '../../../test/coach/board-facts.js';
import { NAMES } from '../../../test/coach/grammar.js';
import { checkReason } from '../../../test/coach/reasons.js';
import { crowdedGame } from '../../../test/crowded.js';
import { randomGame, start } from '../../../test/positions.js';
import { Budget } from '../../search/budget.js';
import { answerPuzzle, solvePuzzle } from './answer.js';
import { kitFor } from './best-play.js';
import { createPuzzle } from './create-puzzle.js';

const SEEDS = Number(process.env.COACH_SEEDS ?? 3);
const NODES = 40_000;

async function puzzlesOf(spec, turns) {
  const puzzles = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const puzzle = await createPuzzle({ position: start(spec), seed, turns });
    puzzles.push({ ...puzzle, seed, position: after(start(spec), [...puzzle.moves]) });
  }
  return puzzles;
}

/** The fewest turns in which the hero wins, by plain minimax; null if that is too much for it. */
function shortest(position, hero, most) {
  for (let turns = 0; turns <= most; turns++) {
    const wins = winsWithin(position, hero, turns, NODES);
    if (wins !== false) return wins && turns;
  }
  return Infinity;
}

describe.each([
  'tictactoe',
  'mnk:size=4,k=3',
  'mnk:size=5x4,k=4',
  'gomoku',
  'mnk:size=5x4,k=3,rule=standard,opening=swap2',
  'renju:size=7,opening=swap',
  'gomoku:size=7,rule=caro,opening=pro',
  'ultimate',
  'ultimate:won=closed',
  'ultimate:won=closed,tiebreak=boards',
  'quarto',
  'quarto:blocks=on',
  'quarto:call=manual',
])('%s', (spec) => {
  let made;
  const puzzles = () => (made ??= puzzlesOf(spec));

  test('a puzzle has few solutions, and they are those of plain minimax', async () => {
    let compared = 0;
    // On 15x15, plain minimax can follow only a short puzzle.
    const found = await (spec === 'gomoku' ? puzzlesOf(spec, 2) : puzzles());
    for (const { position, turns, solutions } of found) {
      expect(solutions.length).toBeGreaterThan(0);
      expect(solutions.length).toBeLessThanOrEqual(Math.min(3, position.legalMoves.length / 3));
      expect(winsWithin(position, position.turn, turns - 1, NODES)).not.toBe(true);
      for (const move of position.legalMoves) {
        const wins = moveWinsWithin(
          position,
          move,
          turns,
          (5 * NODES) / position.legalMoves.length,
        );
        if (wins === null) continue;
        expect([move, solutions.includes(move)]).toEqual([move, wins]);
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(0);
  });

  test('every solution is accepted, the defence holds out longest, and the win comes in time', async () => {
    for (const { position: first, turns: allowed, solutions } of await puzzles()) {
      const hero = first.turn;
      for (const solution of solutions) {
        let [position, turns, move] = [first, allowed, solution];
        while (!position.outcome) {
          move ??= (await solvePuzzle({ position, turns }))[0];
          const { isRight, reply } = await answerPuzzle({ position, turns, move });
          expect(isRight).toBe(true);
          const next = position.play(move);
          [position, move] = [after(next, [...reply]), undefined];
          if (reply.length === 0) continue;
          const [longest, held] = [next, position].map((at) => shortest(at, hero, turns));
          if (longest !== null && held !== null) expect(held).toBe(longest);
          turns--;
        }
        expect([position.outcome.winner, turns]).toEqual([hero, 1]);
      }
    }
  });

  test('any other move is refuted, in words that are true and keep the secret', async () => {
    for (const { position, turns, solutions, seed } of await puzzles()) {
      const others = position.legalMoves.filter((move) => !solutions.includes(move));
      const move = pick(seededRandom(seed), others);
      const { isRight, refutation, why } = await answerPuzzle({
        position,
        turns,
        move,
        names: NAMES,
      });
      expect(isRight).toBe(false);
      expect(after(position, [move, ...refutation])).toBeDefined();
      expect(checkReason(why, { position, move })).toBe(true);
      expect(why).not.toMatch(/would have|stronger/);
    }
  });
});

test.each(['tictactoe', 'mnk:size=4,k=3', 'mnk:size=4,k=4', 'mnk:size=5x3,k=4'])(
  'the narrow search of %s answers as plain minimax does',
  async (spec) => {
    const kit = await kitFor(start(spec).game);
    const answers = new Set();
    for (let seed = 1; seed <= SEEDS * 4; seed++) {
      for (const position of randomGame(spec, seed)) {
        const [hero, turns] = [1 + (seed % 2), 1 + ((seed + position.moves.length) % 4)];
        const plain = winsWithin(position, hero, turns, NODES / 4);
        if (plain === null) continue;
        const budget = new Budget();
        const narrow = await budget.run(kit.forces(position, { hero, turns, budget }));
        expect([position.moves, hero, turns, narrow]).toEqual([position.moves, hero, turns, plain]);
        answers.add(plain);
      }
    }
    expect(answers.size).toBe(2);
  },
);

test.each([
  'mnk:size=4,k=3,rule=standard',
  'mnk:size=4x3,k=3,opening=swap2',
  'mnk:size=6x3,k=4,rule=standard,opening=swap',
  'renju:size=7',
  'gomoku:size=7,rule=caro',
])('on crowded boards of %s too', async (spec) => {
  const kit = await kitFor(start(spec).game);
  const answers = new Set();
  for (let seed = 1; seed <= SEEDS * 3; seed++) {
    for (const position of crowdedGame(spec, seed).slice(-16)) {
      const [hero, turns] = [1 + (seed % 2), 1 + ((seed + position.moves.length) % 4)];
      const plain = winsWithin(position, hero, turns, NODES / 8);
      if (plain === null) continue;
      const budget = new Budget();
      const narrow = await budget.run(kit.forces(position, { hero, turns, budget }));
      expect([position.moves, hero, turns, narrow]).toEqual([position.moves, hero, turns, plain]);
      answers.add(plain);
    }
  }
  expect(answers.size).toBe(2);
});

test('puzzles run from one turn to several, and a seed repeats its own', async () => {
  const make = (seed) => createPuzzle({ position: newGame('mnk:size=6,k=4'), seed });
  const puzzles = await Promise.all(Array.from({ length: 16 }, (_, seed) => make(seed)));
  expect(puzzles.map(({ turns }) => turns)).toEqual(expect.arrayContaining([1, 2, 3, 4]));
  expect(new Set(puzzles.map(({ moves }) => moves.join())).size).toBe(16);
  expect(await make(3)).toEqual(puzzles[3]);
});

test.each(['mnk:size=20,k=3', 'mnk:size=20x3,k=20', 'mnk:size=5,k=5', 'mnk:size=12,k=8'])(
  'an odd board has puzzles too: %s',
  async (spec) => {
    const { moves, turns } = await createPuzzle({ position: newGame(spec), seed: 1 });
    const position = newGame(spec, { moves });
    const end = after(position, await solvePuzzle({ position, turns }));
    expect(end.outcome).toEqual({ winner: position.turn });
  },
);

test('a game for three has none, and a signal stops the making', async () => {
  await expect(createPuzzle({ position: newGame('mnk:players=3') })).rejects.toThrow('two players');
  const signal = AbortSignal.abort();
  await expect(createPuzzle({ position: newGame('gomoku'), signal })).rejects.toBe(signal.reason);
});

test('a game that has no defences gives a win, when only a rating was asked for', async () => {
  const nim = defineGame({
    name: 'nim',
    rules: () => ({
      seats: 2,
      start: () => ({ stones: 7, turn: 1 }),
      copy: (state) => ({ ...state }),
      turn: (state) => state.turn,
      legalMoves: (state) => [1, 2, 3].filter((take) => take <= state.stones),
      apply: (state, take) =>
        Object.assign(state, { stones: state.stones - take, turn: 3 - state.turn }),
      outcome: (state) => (state.stones === 0 ? 3 - state.turn : PLAYING),
      moveName: (take) => `take${take}`,
    }),
  });
  // The first draw of this seed asks for a defence.
  const seed = [...Array(99).keys()].find((each) => seededRandom(each)() < 0.2);
  expect((await createPuzzle({ position: nim.start(), seed, rating: 900 })).motif).toBe('win');
});
