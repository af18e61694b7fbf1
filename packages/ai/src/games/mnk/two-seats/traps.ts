import type { Search } from '../../../search/budget.js';
import type { Candidate } from '../search/candidate.js';
import { EMPTY } from '../boards/layout.js';
import type { Proofs } from '../search/proofs.js';

/** This is enough for a small board, and keeps a wide, drawn one from using up the clock. */
const MOST_NODES = 2_000_000;
/** Hardly anybody misses a win on the move, so all such traps together count for less than one. */
const PLAIN_TRAP = 1 / 512;

interface Trial {
  readonly candidate: Candidate;
  /** The replies that are not known to lose. */
  replies: number[];
  traps: number;
}

/**
 * In a drawn position for two seats, the move that keeps the draw and leaves the most replies that
 * lose. `ranking` starts with a proven draw. Quick losses are counted first, in case time runs out.
 */
export function* trickiestDraw(ranking: readonly Candidate[], proofs: Proofs): Search<number> {
  const { prover } = proofs;
  const { board } = prover;
  const { turn, cells } = board;
  const empty = [...cells.keys()].filter((square) => cells[square] === EMPTY);
  let trials = ranking.map((candidate): Trial => ({
    candidate,
    replies: empty.filter((square) => square !== candidate.square),
    traps: 0,
  }));
  let best = ranking[0]!;
  proofs.allow(board.canWin(turn) ? MOST_NODES : 0);
  for (let turns = 1; turns < board.turnsLeft(turn) && !prover.halted; turns++) {
    trials = trials.filter(({ candidate }) => !candidate.decided || candidate.drawn);
    for (const trial of trials) {
      const safe: number[] = [];
      // A reply that wins ends the game, so it is not searched.
      yield* proofs.ask(trial.candidate, turn ^ 1, 1);
      if (trial.candidate.winner === (turn ^ 1)) continue;
      for (const reply of trial.replies) {
        const loses = yield* prover.winsAfter([trial.candidate.square, reply], turn, turns);
        if (loses === undefined) return best.square;
        if (loses) trial.traps += turns === 1 ? PLAIN_TRAP : 1;
        else safe.push(reply);
      }
      trial.replies = safe;
    }
    // A forcing move wastes a line, so it must not be chosen before the other moves' traps are
    // counted.
    if (turns === 1 && board.turnsLeft(turn) > 2) continue;
    for (const { candidate } of trials.toSorted((one, other) => other.traps - one.traps)) {
      yield* proofs.ask(candidate, turn ^ 1);
      if (candidate.drawn) best = candidate;
      if (candidate.drawn || prover.halted) break;
    }
  }
  return best.square;
}
