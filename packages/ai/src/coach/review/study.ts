import type { Position } from '@inarow/engine';
import { analyse } from '../../analyse.js';
import type { Analysis } from '../../analysis.js';
import { quickWin } from '../puzzles/best-play.js';

/** A search must be this much longer than the last of its position to be worth running. */
const WORTH_REPEATING = 1.5;

interface StudyOptions {
  readonly unit: 'time' | 'nodes';
  readonly signal: AbortSignal | undefined;
  /** Told what has been spent in all, as the searches go on. */
  readonly onSpent: (spent: number) => void;
}

/** The searches of one review, and what they have cost in its unit of effort. */
export class Study {
  spent = 0;
  readonly #options: StudyOptions;
  readonly #known = new Map<Position, { analysis: Analysis; effort: number }>();
  #searches = 0;

  constructor(options: StudyOptions) {
    this.#options = options;
  }

  /** The deepest analysis so far of a position that has been through `deepen`. */
  of(position: Position): Analysis {
    return this.#known.get(position)!.analysis;
  }

  /** Whether more search could not change the label of a move from this position. */
  isSettled(position: Position): boolean {
    const { value, moves } = this.of(position);
    return position.game.seats === 2
      ? value !== null || moves.length === 0
      : moves.every((rated) => rated.value);
  }

  /** Searches a position, unless it is settled or has had about that effort already. */
  async deepen(position: Position, effort: number): Promise<Analysis> {
    const known = this.#known.get(position);
    if (known && (this.isSettled(position) || effort < known.effort * WORTH_REPEATING)) {
      return known.analysis;
    }
    const isDuel = position.game.seats === 2;
    const win = isDuel && !known ? await this.#quickWin(position) : undefined;
    const analysis = win ?? (await this.search(position, effort, isDuel ? 1 : undefined));
    this.#known.set(position, { analysis, effort });
    return analysis;
  }

  /** A search that is not remembered. Each has its own seed, so two are independent opinions. */
  async search(position: Position, effort: number, lines?: number): Promise<Analysis> {
    const { unit, signal, onSpent } = this.#options;
    const started = performance.now();
    const costOf = ({ nodes }: Analysis): number =>
      unit === 'time' ? performance.now() - started : nodes;
    const analysis = await analyse({
      position,
      lines,
      signal,
      seed: ++this.#searches,
      [unit]: Math.max(1, Math.floor(effort)),
      onProgress: (soFar) => onSpent(this.spent + costOf(soFar)),
    });
    signal?.throwIfAborted();
    onSpent((this.spent += costOf(analysis)));
    return analysis;
  }

  async #quickWin(position: Position): Promise<Analysis | undefined> {
    const started = performance.now();
    const win = position.outcome ? undefined : await quickWin(position);
    if (this.#options.unit === 'time') this.spent += performance.now() - started;
    return win && { best: win.move, value: 'win', winIn: win.winIn, moves: [win], nodes: 0, ms: 0 };
  }
}
