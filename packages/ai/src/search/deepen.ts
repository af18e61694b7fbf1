import { shuffled } from '@inarow/engine/internal';
import type { Task } from '../specialist.js';
import { AlphaBeta, isLost, isWon, type Branch, type Leaves } from './alpha-beta.js';
import type { Search } from './budget.js';
import { stateAfter } from './kernel.js';

/** The best move that a search has found. */
export interface Choice {
  readonly move: number;
  /** From the deepest search that rated the move; NaN if none did. */
  readonly score: number;
}

/** Limits beside those of the budget. */
export interface Reach {
  /** In turns. */
  readonly depth?: number | undefined;
  /** After so many, no further move is looked at, once each has had its first look. */
  readonly nodes?: number | undefined;
}

interface RootMove extends Branch {
  readonly move: number;
  readonly lot: number;
  score: number;
}

/** Scores closer than this differ only by rounding. */
const TIE = 1e-9;

/**
 * Of equal moves the one with the lowest lot is chosen, whatever order they are searched in. But of
 * equal losses the first stays: it looked best one turn shallower, and the others may yet err.
 */
function scoreToBeat(best: RootMove, rival: RootMove): number {
  const winsTies = rival.lot < best.lot && !isLost(best.score);
  return best.score + (winsTies ? -TIE : TIE);
}

/** Searches one turn deeper at a time, until the result is certain, or a limit is reached. */
export function* deepen(
  task: Task,
  leaves: Leaves,
  reach: Reach = {},
  onChoice?: (choice: Choice, depth: number, sequel: readonly number[]) => void,
): Search<Choice> {
  const { depth: maxDepth = Infinity, nodes = Infinity } = reach;
  const { position, random, budget } = task;
  const { rules } = position.game;
  const mover = position.turn!;
  const root = position.copyState();
  const search = new AlphaBeta(rules, mover, leaves, budget);
  const branches: RootMove[] = shuffled(random, rules.legalMoves(root)).map((move, lot) => ({
    move,
    lot,
    mover,
    state: stateAfter(rules, root, move),
    score: NaN,
  }));
  let choice: Choice = { move: branches[0]!.move, score: NaN };

  for (let depth = 1; depth <= maxDepth; depth++) {
    let best: RootMove | undefined;
    let guessed = false;
    for (const branch of branches) {
      if (depth > 1 && budget.nodes > nodes) return choice;
      const toBeat = best ? scoreToBeat(best, branch) : -Infinity;
      const score = yield* search.score(branch, depth, toBeat);
      if (budget.stopped) return choice;
      guessed ||= search.guessed;
      branch.score = score;
      if (score <= toBeat) continue;
      best = branch;
      // The last depth's choice is searched first, so even an unfinished depth improves on it.
      choice = { move: branch.move, score };
      onChoice?.(choice, depth, search.line);
    }
    if (!guessed || isWon(choice.score) || isLost(choice.score)) break;
    branches.sort((a, b) => Number(b === best) - Number(a === best) || b.score - a.score);
  }
  return choice;
}
