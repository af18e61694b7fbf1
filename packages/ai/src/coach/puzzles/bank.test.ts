import { newGame, seededRandom } from '@inarow/engine';
import { describe, expect, test } from 'vitest';
import { checkMotif } from '../../../test/coach/puzzles.js';
import { Budget } from '../../search/budget.js';
import { motifsOf } from '../motifs.js';
import { bankOf, varied } from './bank.js';
import { kitFor } from './best-play.js';
import { WinFinder } from './win-finder.js';
import { Examiner } from './examiner.js';
import { movesFor } from './kit.js';

/** Proving that nothing else wins is slow, so it is done for one puzzle in this many. */
const STRIDE = Number(process.env.BANK_STRIDE ?? 25);

describe.each(['gomoku', 'renju', 'ultimate:won=closed', 'ultimate', 'quarto'])('%s', (spec) => {
  const { game } = newGame(spec);

  /** Each puzzle, turned or mirrored as it is when it is set. */
  async function puzzles() {
    const random = seededRandom(1);
    return (await bankOf(game))
      .map((kept) => varied(kept, game, random))
      .map((puzzle) => ({ ...puzzle, position: newGame(spec, { moves: puzzle.moves }) }));
  }

  test('the bank has every motif', async () => {
    const motifs = new Set((await puzzles()).flatMap(({ motifs }) => motifs));
    expect(motifs).toEqual(new Set(motifsOf(game)));
  });

  test('every solution wins or holds, and has its motifs', async () => {
    const finder = new WinFinder(await kitFor(game));
    for (const puzzle of await puzzles()) {
      const { position, turns, solutions, motifs } = puzzle;
      const isWin = motifs.includes('win');
      const hero = isWin ? position.turn : 3 - position.turn;
      const goal = { hero, turns, only: movesFor(turns), budget: new Budget() };
      for (const move of solutions) {
        const wins = await goal.budget.run(finder.survives(position, move, goal));
        expect([puzzle.moves, move, wins]).toEqual([puzzle.moves, move, isWin]);
      }
      if (isWin) for (const motif of motifs) checkMotif(position, puzzle, motif);
    }
  });

  test('no win is shorter, and no other move will do', async () => {
    const kit = await kitFor(game);
    for (const puzzle of (await puzzles()).filter((_, at) => at % STRIDE === 0)) {
      const { position, moves, turns, solutions, motifs } = puzzle;
      const kind = motifs.includes('win') ? 'win' : 'defence';
      const examiner = new Examiner(kit, position, new Budget());
      const found = await examiner.prove(kind, { least: 1, most: turns });
      expect({ moves, ...found, solutions: found?.solutions.toSorted() }).toEqual({
        moves,
        turns,
        motifs,
        solutions: solutions.toSorted(),
      });
    }
  });
});
