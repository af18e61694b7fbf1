import { PLAYING, type Position, type Random, type Rules, type Seat } from '@inarow/engine';
import type { Budget, Search } from '../../search/budget.js';
import { stateAfter } from '../../search/kernel.js';
import { winningMove } from '../../search/tactics.js';
import type { Motif } from '../motifs.js';

/** The most marks that a line may lack for a move on it to make each kind of threat. */
export const THREAT_NEEDS = { fours: 2, threats: 3 };

/** The longest win that is looked for among all moves. A longer one is a win by threats. */
export const MOST_EXACT_TURNS = 5;

/** The moves to which the search for a puzzle's win of that length is kept. */
export const movesFor = (turns: number): Goal['only'] =>
  turns > MOST_EXACT_TURNS ? 'threats' : undefined;

/** A question to prove: can `hero` force a win, whoever is to move? */
export interface Goal {
  readonly hero: Seat;
  /** The hero's own turns, the one under way included. */
  readonly turns: number;
  readonly budget: Budget;
  /**
   * In a game of k in a row, keeps the hero to moves that leave a threat to win at once (`fours`), or
   * within two turns (`threats`). The rival may still play anything.
   */
  readonly only?: keyof typeof THREAT_NEEDS | undefined;
  /** Called when the proof meets a win that the rival's move completes, as on a count of boards. */
  readonly onLateWin?: () => void;
}

/** The goal that is left once a move has led to `next`. */
export function goalAfter(next: Position, goal: Goal): Goal {
  const endsTurn = next.previous!.turn === goal.hero && next.turn !== goal.hero;
  return endsTurn ? { ...goal, turns: goal.turns - 1 } : goal;
}

/** What puzzles need of a two-seat game. No part may use an evaluation or a clock. */
export interface PuzzleKit {
  /** Exact for a game that goes on. The answer means nothing once the budget has stopped. */
  forces(position: Position, goal: Goal): Search<boolean>;
  /** Two players who hardly defend. Each call plays one move of their game. */
  carelessPlayers(start: Position, random: Random): (position: Position) => string;
  /** The moves that people look at first, such as threats. */
  forcingMoves?(position: Position): string[];
  /** The game's own motifs that hold for a shortest win with these first moves, most telling first. */
  motifsIn?(position: Position, solutions: readonly string[], goal: Goal): Search<Motif[]>;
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

/** Works on any game's kernel, by trying every move. */
export const generalKit: PuzzleKit = {
  forces: (position, goal) => forces(position.game.rules, position.copyState(), goal.turns, goal),
  carelessPlayers: (_, random) => (position) =>
    winningMove(position, random) ?? position.randomMove(random),
};
