import { shuffled } from '@inarow/engine/internal';
import type { Task } from '../specialist.js';
import { AlphaBeta, isLost, isWon, type Leaves } from './alpha-beta.js';
import type { Search } from './budget.js';
import { stateAfter } from './kernel.js';

/** The best move that a search has found. */
export interface Choice {
  readonly move: number;
  /** From the deepest search that rated the move; NaN if none did. */
  readonly score: number;
  /** The deepest search that was finished, in turns. */
  readonly depth: number;
}

/** Scores closer than this differ only by rounding. */
const TIE = 1e-9;

/** Searches one turn deeper at a time, until the result is certain, `maxDepth` or the budget's end. */
export function* deepen(task: Task, leaves: Leaves, maxDepth = Infinity): Search<Choice> {
  const { position, random, budget } = task;
  const { rules } = position.game;
  const mover = position.turn!;
  const root = position.copyState();
  const search = new AlphaBeta(rules, mover, leaves, budget);
  // Of equal moves the one with the lowest lot is chosen, whatever order they are searched in.
  const branches = shuffled(random, rules.legalMoves(root)).map((move, lot) => ({
    move,
    lot,
    mover,
    state: stateAfter(rules, root, move),
    score: NaN,
  }));
  let choice: Choice = { move: branches[0]!.move, score: NaN, depth: 0 };

  for (let depth = 1; depth <= maxDepth; depth++) {
    let best: (typeof branches)[number] | undefined;
    let guessed = false;
    for (const branch of branches) {
      const toBeat = best ? best.score + (branch.lot < best.lot ? -TIE : TIE) : -Infinity;
      const score = yield* search.score(branch, depth, toBeat);
      if (budget.stopped) return choice;
      guessed ||= search.guessed;
      branch.score = score;
      if (score <= toBeat) continue;
      best = branch;
      // The last depth's choice is searched first, so even an unfinished depth improves on it.
      choice = { move: branch.move, score, depth: depth - 1 };
    }
    choice = { ...choice, depth };
    if (!guessed || isWon(choice.score) || isLost(choice.score)) break;
    branches.sort((a, b) => Number(b === best) - Number(a === best) || b.score - a.score);
  }
  return choice;
}
