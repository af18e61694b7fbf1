import type { Position } from '@inarow/engine';
import { alone, analyseBy } from '../../analyse.js';
import type { Budget, Search } from '../../search/budget.js';
import { rivalOf, winningTurn } from '../turns.js';
import { WinFinder } from './win-finder.js';
import { movesFor, type Goal, type PuzzleKit } from './kit.js';
import type { Finding } from './puzzle.js';

const MOST_SOLUTIONS = 3;
/** At most one move in this many may be a solution. */
const MOVES_PER_SOLUTION = 3;
const QUICK_TURNS = 2;
const ANALYSIS_NODES = 10_000;
/** A move that leaves a smaller chance than this only puts the loss off. */
const LEAST_CHANCE = 0.2;

/** The lengths that are wanted. */
export interface Lengths {
  readonly least: number;
  readonly most: number;
}

/** Proves whether one position makes a puzzle. It finds none once its budget has stopped. */
export class Examiner {
  readonly #kit: PuzzleKit;
  readonly #finder: WinFinder;
  readonly #position: Position;
  readonly #budget: Budget;
  /** People count differently when the loser's own move ends the game, so such wins are left out. */
  #isMoot = false;

  constructor(kit: PuzzleKit, position: Position, budget: Budget) {
    this.#kit = kit;
    this.#finder = new WinFinder(kit);
    this.#position = position;
    this.#budget = budget;
  }

  /** A forced win with few first moves, or a defence: one move holds, and every other loses. */
  async prove(kind: 'win' | 'defence', lengths: Lengths): Promise<Finding | undefined> {
    const found = await this.#budget.run(
      kind === 'win' ? this.#win(lengths) : this.#defence(lengths),
    );
    return this.#isMoot || this.#budget.stopped ? undefined : found;
  }

  /** The same, but without a defence that seems only to put the loss off. */
  async find(kind: 'win' | 'defence', lengths: Lengths): Promise<Finding | undefined> {
    const found = await this.prove(kind, lengths);
    if (!found || kind === 'win') return found;
    return (await this.#keepsGameOpen(found.solutions[0]!)) ? found : undefined;
  }

  #goal(hero: number, turns: number): Goal {
    const onLateWin = (): boolean => (this.#isMoot = true);
    return { hero, turns, only: movesFor(turns), budget: this.#budget, onLateWin };
  }

  *#win({ least, most }: Lengths): Search<Finding | undefined> {
    const position = this.#position;
    const allowed = Math.min(
      MOST_SOLUTIONS,
      Math.floor(position.legalMoves.length / MOVES_PER_SOLUTION),
    );
    if (allowed === 0) return undefined;
    let turns = 1;
    while (!(yield* this.#finder.forces(position, this.#goal(position.turn!, turns)))) {
      if (++turns > most || this.#budget.stopped) return undefined;
    }
    if (turns < least) return undefined;
    const goal = this.#goal(position.turn!, turns);
    const solutions = yield* this.#finder.solutions(position, goal, allowed + 1);
    if (solutions.length === 0 || solutions.length > allowed) return undefined;
    const own = this.#kit.motifsIn ? yield* this.#kit.motifsIn(position, solutions, goal) : [];
    return { turns, solutions, motifs: [...own, 'win'] };
  }

  *#defence({ least, most }: Lengths): Search<Finding | undefined> {
    const position = this.#position;
    if (position.legalMoves.length < MOVES_PER_SOLUTION) return undefined;
    if (winningTurn(position).length > 0) return undefined;
    const goal = this.#goal(rivalOf(position.turn!), most);
    const quick = { ...goal, turns: Math.min(most, QUICK_TURNS) };
    if (yield* this.#finder.forces(position, quick)) return undefined;
    // Most positions have several moves that hold, and the squares of the threat show that soonest.
    const idle = position.play(position.legalMoves[0]!);
    const threat = (yield* this.#finder.forces(idle, quick))
      ? yield* this.#finder.line(idle, quick)
      : [];
    const likely = threat.filter((move) => position.legalMoves.includes(move));
    const solutions: string[] = [];
    let turns = 0;
    for (const move of new Set([...likely, ...position.legalMoves])) {
      const lossIn = yield* this.#finder.shortest(position.play(move), goal);
      if (this.#budget.stopped) return undefined;
      if (lossIn <= most) turns = Math.max(turns, lossIn);
      else if (solutions.push(move) > 1) return undefined;
    }
    if (solutions.length === 0 || turns < least) return undefined;
    return { turns, solutions, motifs: ['defence'] };
  }

  /** Whether analysis, which looks further than the proof, finds the game neither lost nor won. */
  async #keepsGameOpen(move: string): Promise<boolean> {
    const position = this.#position.play(move);
    if (position.outcome) return false;
    const { moves } = await analyseBy(alone, {
      position,
      nodes: ANALYSIS_NODES,
      lines: 1,
      seed: 1,
    });
    const { chance, value } = moves[0]!;
    const own = position.turn === this.#position.turn ? chance : 1 - chance;
    return value !== 'win' && value !== 'loss' && own >= LEAST_CHANCE;
  }
}
