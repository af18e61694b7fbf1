import type { Search } from '../../search/budget.js';
import { after, isPlacing, movesOf, quietPieces, type Board } from './board.js';
import type { Candidate, Root } from './root.js';
import type { Solver } from './solver.js';

const afterQuietGifts = (board: Board): Board[] =>
  quietPieces(board).map((piece) => after(board, piece));

/**
 * The share of the replies that are not punished, counted only until it reaches `enough`. Those that
 * hand over a win are left out, since an opponent who would play them needs no trap.
 */
function* shareHeld(solver: Solver, given: Board, win: number, enough: number): Search<number> {
  const replies = movesOf(given).flatMap((square) => afterQuietGifts(after(given, square)));
  if (solver.budget.spend(replies.length)) yield;
  let held = 0;
  for (const reply of replies) {
    const punished = yield* solver.reaches(reply, win);
    if (punished === undefined) return Infinity;
    if (!punished && ++held / replies.length >= enough) break;
  }
  return held / replies.length;
}

/**
 * Of the moves that do not lose, the one whose turn leaves the opponent most ways to go wrong. It
 * sees its own wins from the score `ownWin` up, and the opponent's from `theirWin` up. Stopped early,
 * it gives the best of the turns that it has counted, or else the root's best move.
 */
export function* trickiest(root: Root, ownWin: number, theirWin: number): Search<Candidate> {
  const { board, solver, ranking } = root;
  const turns = [];
  for (const candidate of ranking.filter(({ most }) => most >= 0)) {
    const next = candidate.next!;
    for (const given of isPlacing(board) ? afterQuietGifts(next) : [next]) {
      turns.push({ candidate, given, freedom: solver.freedom(given) });
      if (solver.budget.spend()) yield;
    }
  }
  let best = { candidate: ranking[0]!, share: 1 };
  for (const { candidate, given } of turns.sort((a, b) => a.freedom - b.freedom)) {
    if (solver.budget.stopped) break;
    const share = yield* shareHeld(solver, given, ownWin, best.share);
    const better = share < best.share && (yield* solver.reaches(given, theirWin)) === false;
    if (better) best = { candidate, share };
  }
  return best.candidate;
}
