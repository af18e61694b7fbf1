import { PLAYING, type Position, type Random, type Rules, type Seat } from '@inarow/engine';
import type { Budget, Search } from '../../search/budget.js';
import { stateAfter } from '../../search/kernel.js';
import { safestMove, winningMove } from '../../search/tactics.js';

/** A question to prove: can `hero` force a win, whoever is to move? */
export interface Goal {
  readonly hero: Seat;
  /** The hero's own turns, the one under way included. */
  readonly turns: number;
  readonly budget: Budget;
  /** Called when the proof meets a win that the rival's move completes, as on a count of boards. */
  readonly onLateWin?: () => void;
}

/** The goal that is left once a move has led to `next`. */
export function goalAfter(next: Position, goal: Goal): Goal {
  const endsTurn = next.previous!.turn === goal.hero && next.turn !== goal.hero;
  return endsTurn ? { ...goal, turns: goal.turns - 1 } : goal;
}

/** What puzzles need of a two-seat game. Neither part may use an evaluation or a clock. */
export interface PuzzleKit {
  /** Exact for a game that goes on. The answer means nothing once the budget has stopped. */
  forces(position: Position, goal: Goal): Search<boolean>;
  /**
   * Two players who leave each other chances, and more of them if `careless`. Each call plays one
   * move of their game.
   */
  casualPlayers(start: Position, random: Random, careless: boolean): (position: Position) => string;
}

function winsOutright(rules: Rules, state: unknown, moves: readonly number[], seat: Seat): boolean {
  return moves.some((move) => rules.outcome(stateAfter(rules, state, move)) === seat);
}

function* forces(rules: Rules, state: unknown, turns: number, goal: Goal): Search<boolean> {
  const { hero, budget } = goal;
  const seat = rules.turn(state);
  const attacks = seat === hero;
  if (attacks && turns === 0) return false;
  const moves = rules.legalMoves(state);
  // A win on the move settles it, and is far cheaper to find than what the moves before it lead to.
  if (turns > (attacks ? 1 : 0)) {
    if (budget.spend(moves.length)) yield;
    if (winsOutright(rules, state, moves, seat)) return attacks;
  }
  for (const move of moves) {
    if (budget.spend()) yield;
    if (budget.stopped) return false;
    const next = stateAfter(rules, state, move);
    const outcome = rules.outcome(next);
    let won = outcome === hero;
    if (outcome === PLAYING) {
      won = yield* forces(
        rules,
        next,
        attacks && rules.turn(next) !== hero ? turns - 1 : turns,
        goal,
      );
    } else if (won && !attacks) goal.onLateWin?.();
    if (won === attacks) return won;
  }
  return !attacks;
}

/** Of the moves that lose at once, the share that casual players notice. */
const CARE = 0.9;

/** Works on any game's kernel, by trying every move. */
export const generalKit: PuzzleKit = {
  forces: (position, goal) => forces(position.game.rules, position.copyState(), goal.turns, goal),
  casualPlayers: (_, random, careless) => (position) => {
    const move = position.randomMove(random);
    return (
      winningMove(position, random) ??
      (!careless && random() < CARE ? safestMove(position, move, random) : move)
    );
  },
};
