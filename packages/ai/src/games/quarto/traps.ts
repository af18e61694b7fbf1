import type { Search } from '../../search/budget.js';
import { after, isPlacing, movesOf, quietPieces, type Board } from './board.js';
import type { Candidate, Root } from './root.js';
import type { Solver } from './solver.js';

/** The boards that the turns from a placement leave, but for those that hand over a win. */
const quietTurns = (board: Board): Board[] =>
  movesOf(board).flatMap((square) => gifts(after(board, square)));

const gifts = (board: Board): Board[] => quietPieces(board).map((piece) => after(board, piece));

export const T = { mode: 0 };

/** The share of the replies that hold, counted only until it reaches `enough`. */
function* shareHeld(solver: Solver, given: Board, win: number, enough: number): Search<number> {
  const replies = quietTurns(given);
  const all = T.mode === 0 ? replies.length : T.mode === 1 ? 240 : Math.sqrt(replies.length * 240);
  let held = 0;
  for (const reply of replies) {
    const punished = yield* solver.reaches(reply, win);
    if (punished === undefined) return Infinity;
    if (!punished && ++held / all >= enough) break;
  }
  return held / all;
}

/**
 * Of the moves that do not lose, the one whose turn leaves the opponent most ways to go wrong.
 * Only scores from `win` up are seen as wins. Stopped early, it gives the best of those counted.
 */
export function* trickiest(root: Root, win: number): Search<Candidate> {
  const { board, solver, ranking } = root;
  const turns = ranking
    .filter(({ most }) => most >= 0)
    .flatMap((candidate) => {
      const next = candidate.next!;
      const ends = isPlacing(board) ? gifts(next) : [next];
      return ends.map((given) => ({ candidate, given, freedom: solver.freedom(given) }));
    })
    .sort((a, b) => a.freedom - b.freedom);
  let best = { candidate: ranking[0]!, share: 1 };
  for (const { candidate, given } of turns) {
    if (solver.budget.stopped) break;
    if ((yield* solver.reaches(given, win)) !== false) continue;
    const share = yield* shareHeld(solver, given, win, best.share);
    if (share < best.share) best = { candidate, share };
  }
  return best.candidate;
}
