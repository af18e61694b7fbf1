import { describe, expect, test } from 'vitest';
import { randomGame } from '../../../test/positions.js';
import { boardFor, RULE_SETS } from '../../../test/ultimate.js';
import { casesOf, sampleOf } from '../../../training/ultimate/samples.js';
import { CENTRE, FREE } from './board.js';
import { featuresOf } from './features.js';
import {
  BONUSES,
  EVERY_BOARD,
  BOARD_CHANCE,
  MOVING,
  UNITS,
  WAITING,
  weightsAt,
} from './network.js';
import { movesOf, readMove, writeMove } from './notation.js';
import { ANY_BOARD, LINES } from './patterns.js';
import { isFinal, LARGEST_ESTIMATE, LOGIT, WIN } from './scores.js';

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

/** The score for the side to move, unpacked and from nothing. */
function plainScore(board, weights) {
  const { patterns, forced, side } = board;
  const scaled = (weight) => Math.round(weight * LOGIT);
  const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
  const strength = (seer, turn) => {
    const rows = [...patterns].map((pattern, place) => [EVERY_BOARD, place, pattern]);
    rows.push(forced === FREE ? [turn, CENTRE, ANY_BOARD] : [turn, forced, patterns[forced]]);
    const entry = ([table, place, pattern], unit) =>
      scaled(
        total(featuresOf(pattern, seer).map((at) => weights[weightsAt(table, place, at) + unit])),
      );
    const sumOf = (some, unit) => total(some.map((row) => entry(row, unit)));
    const boardChances = [...patterns].map(
      (_, at) =>
        sumOf(
          rows.filter((row) => row[1] === at),
          BOARD_CHANCE,
        ) / LOGIT,
    );
    const along = (line) =>
      boardChances.reduce(
        (all, boardChance, at) => ((line >> at) & 1 ? all * boardChance : all),
        LOGIT,
      );
    const units = Array.from({ length: UNITS }, (_, unit) => Math.max(0, sumOf(rows, unit)));
    return total(units) + total(LINES.map(along));
  };
  const bonuses = casesOf(sampleOf(board), 0).map((each) => scaled(weights[BONUSES + each]));
  return strength(side, MOVING) - strength(1 - side, WAITING) + total(bonuses);
}

describe.each(RULE_SETS)('%s', (spec) => {
  test("the moves and results are the engine's over random games", async () => {
    const { board } = await boardFor(spec);
    for (let seed = 0; seed < 15; seed++) {
      board.reset([]);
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

  test('the packed, updated sums give what the network gives from nothing', async () => {
    const { board, weights } = await boardFor(spec);
    // Each takes the shared rows or board chances from the others.
    const others = await Promise.all([spec, RULE_SETS.find((each) => each !== spec)].map(boardFor));
    let compared = 0;
    for (let seed = 0; seed < 5; seed++) {
      const positions = randomGame(spec, seed).slice(10);
      board.reset(movesOf(positions[0]));
      for (const position of positions.slice(1)) {
        others[compared % 3]?.board.preview(0);
        const score = board.preview(readMove(position.lastMove));
        board.play(readMove(position.lastMove));
        if (isFinal(score) || !position.canWin(1) || !position.canWin(2)) continue;
        const plain = Math.max(
          -LARGEST_ESTIMATE,
          Math.min(-plainScore(board, weights), LARGEST_ESTIMATE),
        );
        // The products are cut to a whole number, and the score is made odd.
        expect(Math.abs(score - plain)).toBeLessThan(2);
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(100);
  });
});

describe('the hash', () => {
  async function keyAfter(moves) {
    const { board } = await boardFor('ultimate');
    board.reset(moves.map((move) => Number.parseInt(move, 16)));
    return [board.lowKey, board.highKey];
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
