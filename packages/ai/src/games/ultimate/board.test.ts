import { describe, expect, test } from 'vitest';
import { randomGame, start } from '../../../test/positions.js';
import { boardFor, RULE_SETS } from '../../../test/ultimate.js';
import * as learner from '../../../training/ultimate/learner.js';
import { sampleOf } from '../../../training/ultimate/samples.js';
import { LARGEST_ESTIMATE, LOGIT, WIN } from './codes.js';
import { readMove, writeMove } from './notation.js';
import { isFinal } from './scores.js';

/** The result that `preview` should see, by the engine's rules; null if it should see none. */
function finalScore(position, move, ply) {
  const next = position.play(move);
  const { outcome } = next;
  if (outcome)
    return outcome.winner ? (outcome.winner === position.turn ? 1 : -1) * (WIN - ply - 1) : 0;
  if (next.legalMoves.some((reply) => next.play(reply).winningLines.length > 0))
    return ply + 2 - WIN;
  return next.canWin(1) || next.canWin(2) ? null : 0;
}

describe.each(RULE_SETS)('%s', (spec) => {
  test("the moves and results are the engine's over random games", async () => {
    const { board } = await boardFor(spec);
    for (let seed = 0; seed < 15; seed++) {
      board.reset(start(spec));
      for (const position of randomGame(spec, seed)) {
        if (position.lastMove) board.play(readMove(position.lastMove));
        expect(board.side + 1).toBe(position.turn);
        expect(board.legalMoves().map(writeMove).sort()).toEqual([...position.legalMoves].sort());
        if (board.ply < 25) continue;
        const seen = position.legalMoves.map(readMove).map((move) => {
          const score = board.preview(move);
          board.play(move);
          const over = board.isOver();
          board.undo();
          return [isFinal(score) ? score + 0 : null, over];
        });
        expect(seen).toEqual(
          position.legalMoves.map((move) => [
            finalScore(position, move, board.ply),
            position.play(move).outcome !== null,
          ]),
        );
      }
    }
  });

  test("the search's rounded, updated sums give what the trainer gives from nothing", async () => {
    const { board, core, weights } = await boardFor(spec);
    learner.weights.set(weights);
    const errors = [];
    for (let seed = 0; seed < 5; seed++) {
      const positions = randomGame(spec, seed).slice(10);
      board.reset(positions[0]);
      for (const position of positions.slice(1)) {
        const score = board.preview(readMove(position.lastMove));
        board.play(readMove(position.lastMove));
        if (isFinal(score) || !position.canWin(1) || !position.canWin(2)) continue;
        const plain = -learner.scoreOf(sampleOf(core)) * LOGIT;
        errors.push(score - Math.max(-LARGEST_ESTIMATE, Math.min(plain, LARGEST_ESTIMATE)));
      }
    }
    expect(errors.length).toBeGreaterThan(100);
    // Some 600 numbers are rounded on the way.
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(LOGIT / 16);
  });
});

describe('the hash', () => {
  async function keyAfter(moves) {
    const { board, core } = await boardFor('ultimate');
    board.reset(start('ultimate'));
    for (const move of moves) board.play(Number.parseInt(move, 16));
    return [core.lowKey(), core.highKey()];
  }

  test('is the same by any order of moves, and differs with the forced board', async () => {
    const key = await keyAfter(['40', '04', '41', '14']);
    expect(await keyAfter(['41', '14', '40', '04'])).toEqual(key);
    // The same marks, but the last of them sends to another board.
    const sent = await keyAfter(['40', '03', '41', '14']);
    expect(await keyAfter(['40', '14', '41', '03'])).not.toEqual(sent);
  });

  test('tells who won a board on which both have a line', async () => {
    const firstWins = await keyAfter(['00', '03', '01', '04', '02', '05', '80', '81']);
    const secondWins = await keyAfter(['00', '03', '01', '04', '80', '05', '02', '81']);
    expect(firstWins).not.toEqual(secondWins);
  });
});
