import type { Position } from '@inarow/engine';
import { analyse } from '../../analyse.js';
import type { Analysis } from '../../analysis.js';
import { quickWin } from '../puzzles/best-play.js';

/** A search must be this much longer than the last of its position to be worth running. */
const WORTH_REPEATING = 1.5;

/** The searches of one review, and what they have cost in its unit of effort. */
export class Study {
  spent = 0;
  readonly #unit: 'time' | 'nodes';
  readonly #signal: AbortSignal | undefined;
  readonly #known = new Map<Position, { analysis: Analysis; effort: number }>();
  #searches = 0;

  constructor(unit: 'time' | 'nodes', signal: AbortSignal | undefined) {
    this.#unit = unit;
    this.#signal = signal;
  }

  /** The deepest analysis so far of a position that has been through `deepen`. */
  of(position: Position): Analysis {
    return this.#known.get(position)!.analysis;
  }

  /** Searches a position, unless it is solved or has had about that effort already. */
  async deepen(position: Position, effort: number): Promise<Analysis> {
    const known = this.#known.get(position);
    if (known && (isSettled(position, known.analysis) || effort < known.effort * WORTH_REPEATING)) {
      return known.analysis;
    }
    const isDuel = position.game.seats === 2;
    const started = performance.now();
    const win = isDuel && !known && !position.outcome ? await quickWin(position) : undefined;
    if (this.#unit === 'time') this.spent += performance.now() - started;
    const analysis = win
      ? { best: win.move, value: win.value, winIn: win.winIn, moves: [win], nodes: 0, ms: 0 }
      : await this.search(position, effort, isDuel ? 1 : undefined);
    this.#known.set(position, { analysis, effort });
    return analysis;
  }

  /** A search that is not remembered. Each has its own seed, so two are independent opinions. */
  async search(position: Position, effort: number, lines?: number): Promise<Analysis> {
    const signal = this.#signal;
    const started = performance.now();
    const limit = { [this.#unit]: Math.max(1, Math.floor(effort)) };
    const analysis = await analyse({ position, lines, signal, seed: ++this.#searches, ...limit });
    signal?.throwIfAborted();
    this.spent += this.#unit === 'time' ? performance.now() - started : analysis.nodes;
    return analysis;
  }
}

/** Whether more search could not change the label of a move from this position. */
export const isSettled = (position: Position, { value, moves }: Analysis): boolean =>
  position.game.seats === 2
    ? value !== null || moves.length === 0
    : moves.every((rated) => rated.value);
