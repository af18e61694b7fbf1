import { newGame, seededRandom } from '@inarow/engine';
import { pick } from '@inarow/engine/internal';
import { describe, expect, test } from 'vitest';
import { after, winsWithin } from '../../../test/coach/board-facts.js';
import { checkMotif, playOut } from '../../../test/coach/puzzles.js';
import { RunBoard } from '../../games/mnk/boards/run-board.js';
import { layoutOf, marksIn } from '../../games/mnk/boards/layout.js';
import { proverOf } from '../../games/mnk/search/proofs.js';
import { Budget } from '../../search/budget.js';
import { motifsOf } from '../motifs.js';
import { answerPuzzle, solvePuzzle } from './answer.js';
import { kitFor } from './best-play.js';
import { createPuzzle } from './create-puzzle.js';
import { levelPlayers, turnsOfAGame } from './real-games.js';

async function puzzleOf(spec, options) {
  const puzzle = await createPuzzle({ position: newGame(spec), seed: 1, ...options });
  return { ...puzzle, position: newGame(puzzle.game, puzzle) };
}

describe.each([
  'tictactoe',
  'mnk:size=5,k=4',
  'mnk:size=9,k=5',
  'gomoku',
  'renju',
  'ultimate:won=closed',
  'quarto',
  'quarto:blocks=on',
])('%s', (spec) => {
  const wins = motifsOf(newGame(spec).game).filter((motif) => motif !== 'defence');

  test.each(wins)('a puzzle of the motif %s has it, and is won in its turns', async (motif) => {
    const puzzle = await puzzleOf(spec, { motif });
    expect(puzzle.motif).toBe(motif);
    checkMotif(puzzle.position, puzzle, motif);
    const spare = await playOut(puzzle.position, puzzle.turns, puzzle.solutions[0]);
    expect(puzzle.threatsOnly ? Math.min(0, spare) : spare).toBe(0);
  });

  test('in a defence one move holds, and another is shown how it loses', async () => {
    const { position, turns, solutions, motif } = await puzzleOf(spec, {
      motif: 'defence',
      turns: 2,
    });
    const step = { position, turns, isDefence: true };
    const rival = 3 - position.turn;
    const held = await solvePuzzle(step);
    expect([motif, solutions]).toEqual(['defence', held.slice(0, 1)]);
    expect(after(position, held).turn).toBe(rival);
    expect(winsWithin(after(position, held), rival, turns, 200_000)).not.toBe(true);
    expect(await answerPuzzle({ ...step, move: held[0] })).toEqual({ isRight: true, reply: [] });

    const others = position.legalMoves.filter((move) => move !== held[0]);
    for (const move of others.slice(0, 12)) {
      expect(winsWithin(position.play(move), rival, turns)).not.toBe(false);
      const { isRight, refutation } = await answerPuzzle({ ...step, move });
      const { outcome } = after(position, [move, ...refutation]);
      expect([isRight, outcome]).toEqual([false, { winner: rival }]);
    }
  });
});

/** Asks the prover of the analysis, which shares no code with the search of puzzles. */
async function proverSays(position, hero, turns) {
  const budget = new Budget({ nodes: 300_000 });
  const prover = proverOf(new RunBoard(layoutOf(position), marksIn(position)), budget);
  const wins = await budget.run(prover.winsAfter([], hero - 1, turns));
  prover.close();
  return wins;
}

test('in real games of five in a row, the narrow search answers as the prover does', async () => {
  const start = newGame('mnk:size=8,k=5');
  const kit = await kitFor(start.game);
  const answers = new Set();
  for (let seed = 1; seed <= 4; seed++) {
    const players = levelPlayers(['medium', 'easy'], seededRandom(seed));
    for (const position of (await turnsOfAGame(start, players)).slice(0, 10)) {
      for (const [hero, turns] of [1, 2].flatMap((seat) => [2, 3, 4].map((n) => [seat, n]))) {
        const proven = await proverSays(position, hero, turns);
        if (proven === undefined) continue;
        const budget = new Budget();
        const narrow = await budget.run(kit.forces(position, { hero, turns, budget }));
        expect([position.moves, hero, turns, narrow]).toEqual([
          position.moves,
          hero,
          turns,
          proven,
        ]);
        answers.add(`${turns} ${proven}`);
      }
    }
  }
  expect(answers.size).toBe(6);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])('gomoku has wins in exactly %i', async (turns) => {
  const puzzle = await puzzleOf('gomoku', { turns });
  expect([puzzle.turns, puzzle.threatsOnly]).toEqual([turns, turns > 5 ? true : undefined]);
  expect(await playOut(puzzle.position, turns, puzzle.solutions[0])).toBeGreaterThanOrEqual(0);
});

test('a long win is lost by an idle move, and the refutation claims no more than it knows', async () => {
  const { position, turns } = await puzzleOf('gomoku', { turns: 7 });
  const corners = ['a1', 'a15', 'o1', 'o15'].filter((move) => position.legalMoves.includes(move));
  const move = pick(seededRandom(1), corners);
  const { isRight, refutation, why } = await answerPuzzle({ position, turns, move });
  expect([isRight, refutation.length > 0]).toEqual([false, true]);
  expect(why).not.toMatch(/no forced win (on|in)/);
});

test.each([900, 1200, 1500])('puzzles are chosen near a rating of %i', async (rating) => {
  for (let seed = 1; seed <= 4; seed++) {
    const puzzle = await puzzleOf('ultimate:won=closed', { rating, seed });
    expect(Math.abs(puzzle.rating - rating)).toBeLessThanOrEqual(150);
  }
});

test.each([
  ['quarto', { motif: 'fork' }, 'choose from safe-pieces, win, defence'],
  ['gomoku', { motif: 'mate' }, 'choose from fork, fours, threes, win, defence'],
  ['quarto', { turns: 6 }, '1 to 5'],
  ['gomoku', { turns: 11 }, '1 to 10'],
  ['gomoku', { rating: -1 }, '0 to 4000'],
])('%s refuses %j', async (spec, options, reason) => {
  await expect(puzzleOf(spec, options)).rejects.toThrow(reason);
});
