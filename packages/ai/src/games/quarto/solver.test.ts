import { describe, expect, test } from 'vitest';
import { finish } from '../../../test/positions.js';
import { minimaxScore, quietPosition } from '../../../test/quarto.js';
import { Budget } from '../../search/budget.js';
import { after, boardOf, isPlacing, movesOf } from './board.js';
import { Solver } from './solver.js';
import { TranspositionTable } from './transposition-table.js';

const TARGETS = Array.from({ length: 33 }, (_, index) => index - 16);

const solverFor = (board, table = new TranspositionTable(14), limits = {}) =>
  new Solver(board, new Budget(limits), table);

const scoreOf = (solver, board) =>
  TARGETS.findLast((target) => finish(solver.reaches(board, target)));

const scoreOfMove = (solver, board, move) =>
  isPlacing(board) ? scoreOf(solver, after(board, move)) : 0 - scoreOf(solver, after(board, move));

describe.each(['quarto', 'quarto:blocks=on'])('in %s', (spec) => {
  test.each([
    [3, 10],
    [4, 30],
    [5, 20],
    [6, 12],
  ])('with %i empty squares, every answer is that of plain minimax', (empties, count) => {
    for (let seed = 0; seed < count; seed++) {
      const position = quietPosition(spec, empties, seed, { giving: seed % 2 === 0 });
      const board = boardOf(position);
      const score = minimaxScore(position);
      const answers = TARGETS.map((target) => finish(solverFor(board).reaches(board, target)));
      expect(answers, `${position.moves}`).toEqual(TARGETS.map((target) => score >= target));
    }
  });

  // With the test above, this carries the proof to where plain minimax is too slow.
  test.each([7, 8, 9])('with %i empty squares, a score is that of the best move', (empties) => {
    const shared = new TranspositionTable(6);
    const scores = new Set();
    for (let seed = 0; seed < 24; seed++) {
      const board = boardOf(quietPosition(spec, empties, seed, { giving: seed % 2 === 0 }));
      const best = Math.max(
        ...movesOf(board).map((move) => scoreOfMove(solverFor(board), board, move)),
      );
      const solver = solverFor(board, shared);
      expect(scoreOf(solver, board)).toBe(best);
      if (solver.move >= 0) expect(scoreOfMove(solver, board, solver.move)).toBe(best);
      scores.add(best);
    }
    expect(scores.size).toBeGreaterThan(1);
  });
});

test('a search that is stopped has no answer, and leaves nothing false in the table', () => {
  const board = boardOf(quietPosition('quarto', 10, 1));
  const table = new TranspositionTable(12);
  const score = scoreOf(solverFor(board), board);
  for (const nodes of [1, 200, 500]) {
    expect(finish(solverFor(board, table, { nodes }).reaches(board, score + 1))).toBeUndefined();
  }
  expect(scoreOf(solverFor(board, table), board)).toBe(score);
});
