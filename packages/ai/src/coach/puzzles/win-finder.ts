import type { Position } from '@inarow/engine';
import type { Search } from '../../search/budget.js';
import { winningTurn } from '../turns.js';
import { goalAfter, type Goal, type PuzzleKit } from './kit.js';

/** Exact answers about short forced wins between two seats. */
export class WinFinder {
  readonly #kit: PuzzleKit;

  constructor(kit: PuzzleKit) {
    this.#kit = kit;
  }

  *forces(position: Position, goal: Goal): Search<boolean> {
    if (position.outcome) return position.outcome.winner === goal.hero;
    return yield* this.#kit.forces(position, goal);
  }

  /** Whether the goal still holds after a move by either seat. */
  *survives(position: Position, move: string, goal: Goal): Search<boolean> {
    const next = position.play(move);
    return yield* this.forces(next, goalAfter(next, goal));
  }

  /** The fewest turns in which the hero wins, or `Infinity` if the goal's are too few. */
  *shortest(position: Position, goal: Goal): Search<number> {
    for (let turns = 0; turns <= goal.turns && !goal.budget.stopped; turns++) {
      if (yield* this.forces(position, { ...goal, turns })) return turns;
    }
    return Infinity;
  }

  /** The moves that keep the goal, up to `most` of them. */
  *solutions(position: Position, goal: Goal, most = Infinity): Search<string[]> {
    const found: string[] = [];
    for (const move of position.legalMoves) {
      if (found.length >= most || goal.budget.stopped) break;
      if (yield* this.survives(position, move, goal)) found.push(move);
    }
    return found;
  }

  /** The lost rival's move that holds out longest. Of equals, one that blocks the hero's plan. */
  *defence(position: Position, goal: Goal): Search<string> {
    let longest = { move: position.legalMoves[0]!, turns: -1 };
    const plan = yield* this.#planAfter(position, longest.move, goal);
    for (const move of new Set([...plan, ...position.legalMoves])) {
      const turns = yield* this.shortest(position.play(move), goal);
      if (turns > longest.turns) longest = { move, turns };
      if (turns >= goal.turns) break;
    }
    return longest.move;
  }

  /** The hero's fastest win against the longest defence, to the end of the game. */
  *line(start: Position, wanted: Goal): Search<string[]> {
    const line: string[] = [];
    for (let position = start, goal = wanted; !position.outcome;) {
      const attacks = position.turn === goal.hero;
      const move = yield* attacks ? this.#fastest(position, goal) : this.defence(position, goal);
      if (move === undefined || goal.budget.stopped) break;
      line.push(move);
      position = position.play(move);
      goal = goalAfter(position, goal);
    }
    return line;
  }

  *#fastest(position: Position, goal: Goal): Search<string | undefined> {
    const [wins] = winningTurn(position);
    if (wins !== undefined) return wins;
    const turns = Math.min(goal.turns, yield* this.shortest(position, goal));
    return (yield* this.solutions(position, { ...goal, turns }, 1))[0];
  }

  /** What the hero would play after an idle move, if the rival could play it first. */
  *#planAfter(position: Position, idle: string, goal: Goal): Search<string[]> {
    const next = position.play(idle);
    const move = next.turn === goal.hero ? yield* this.#fastest(next, goal) : undefined;
    return move !== undefined && position.legalMoves.includes(move) ? [move] : [];
  }
}
