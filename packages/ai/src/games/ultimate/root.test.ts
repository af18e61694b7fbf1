import { seededRandom } from '@inarow/engine';
import { after } from '@inarow/engine/testing';
import { describe, expect, test } from 'vitest';
import { verdictOfMove, verdictOfPosition } from '../../../test/plain-minimax.js';
import { endgame, finish, randomGame } from '../../../test/positions.js';
import { boardFor, RULE_SETS } from '../../../test/ultimate.js';
import { analyse } from '../../index.js';
import { Budget } from '../../search/budget.js';
import { isDecided, Root } from './root.js';
import { INFINITE } from './codes.js';
import { isFinal } from './scores.js';

/** The true score of a move: alpha-beta with no table, no estimate and nothing skipped. */
function trueScore(board, move, alpha = -INFINITE, beta = INFINITE) {
  const rating = board.preview(move);
  if (isFinal(rating)) return rating;
  board.play(move);
  let reply = -INFINITE;
  for (const next of board.legalMoves()) {
    reply = Math.max(reply, trueScore(board, next, Math.max(-beta, reply), -alpha));
    if (reply >= -alpha) break;
  }
  board.undo();
  return 0 - reply;
}

describe.each(RULE_SETS)('%s', (spec) => {
  test('every move of an endgame gets the verdict of plain minimax', async () => {
    for (let seed = 0; seed < 12; seed++) {
      const position = endgame(spec, seed, 8000);
      const { moves } = await analyse({ position, nodes: 1e6, seed });
      expect(moves).toHaveLength(position.legalMoves.length);
      for (const rated of moves) {
        expect(rated).toMatchObject(verdictOfMove(position, rated.move));
        expect(() => after(spec, [...position.moves, ...rated.line])).not.toThrow();
      }
      const best = await analyse({ position, nodes: 1e6, seed, lines: 1 });
      expect(best.moves[0]).toMatchObject(verdictOfPosition(position));
    }
  });

  test('whenever a search is stopped, what it has proven is true', async () => {
    // The table is so small that entries are lost all the time.
    const { board, search } = await boardFor(spec, 6);
    const seen = { proven: 0, open: 0 };
    for (let seed = 0; seed < 60; seed++) {
      const position = randomGame(spec, seed).find(
        (each) => (board.reset(each), board.movesLeft() <= (spec.includes('closed') ? 12 : 19)),
      );
      if (!position) continue;
      const truth = new Map(board.legalMoves().map((move) => [move, trueScore(board, move)]));
      for (const nodes of [30, 200, 1000, 20_000]) {
        const root = new Root(search, new Budget({ nodes }), seededRandom(seed), 1 + (seed % 4));
        finish(root.decide());
        finish(root.polish());
        for (const candidate of root.ranking) {
          expect(truth.get(candidate.move)).toBeGreaterThanOrEqual(candidate.least);
          expect(truth.get(candidate.move)).toBeLessThanOrEqual(candidate.most);
          seen[isDecided(candidate) ? 'proven' : 'open']++;
        }
        if (!root.decided) continue;
        const best = Math.max(...truth.values());
        expect(Math.sign(truth.get(root.ranking[0].move)) + 0).toBe(Math.sign(best) + 0);
      }
    }
    expect(Math.min(seen.proven, seen.open)).toBeGreaterThan(20);
  });
});

test('a search by nodes is the same after other searches, and beside them', async () => {
  const position = after('ultimate:won=closed', 'e5 d4');
  const rate = async (at) => {
    const { moves, nodes } = await analyse({ position: at, nodes: 150_000, seed: 3 });
    return { moves, nodes };
  };
  const alone = await rate(position);
  await analyse({ position: position.previous.previous, time: 20 });
  expect(await rate(position)).toEqual(alone);
  const together = await Promise.all([position, position.previous, position].map(rate));
  expect([together[0], together[2]]).toEqual([alone, alone]);
});
