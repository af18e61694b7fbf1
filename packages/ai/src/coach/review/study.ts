import type { Position } from '@inarow/engine';
import type { Analysis, RatedMove } from '../../analysis.js';
import { drawShare } from '../../search/kernel.js';
import { quickWin, wonBy } from '../puzzles/best-play.js';
import { winningTurn, winningTurnFrom } from '../turns.js';
import type { Lanes } from './lanes.js';

/** A search must be this much longer than the last of its position to be worth running. */
const WORTH_REPEATING = 1.5;
/** More than any game has moves. */
const SEEDS_APART = 10_000;

interface StudyOptions {
  readonly unit: 'time' | 'nodes';
  /** The effort after which no new search should begin. */
  readonly limit: number;
  readonly signal: AbortSignal | undefined;
  readonly lanes: Lanes;
  /** Told what has been spent in all, as the searches go on. */
  readonly onSpent: (spent: number) => void;
}

/** The searches of one review, and what the review has cost so far in its unit of effort. */
export class Study {
  readonly #options: StudyOptions;
  readonly #known = new Map<Position, { analysis: Analysis; effort: number }>();
  readonly #started = performance.now();
  /** How often each position has been searched. */
  readonly #searches = new Map<Position, number>();
  #nodes = 0;

  constructor(options: StudyOptions) {
    this.#options = options;
  }

  /**
   * Time is read from the clock, so the work between the searches counts too. Searches that run side
   * by side each count in full, so more threads do the same work sooner.
   */
  get spent(): number {
    if (this.#options.unit === 'nodes') return this.#nodes;
    return performance.now() - this.#started + this.#options.lanes.extraTime;
  }

  /** Does jobs that do not depend on each other, in order, as many at once as there are threads. */
  async each<Item>(items: readonly Item[], job: (item: Item) => Promise<unknown>): Promise<void> {
    const { lanes, signal } = this.#options;
    const run = (item: Item): Promise<unknown> => {
      signal?.throwIfAborted();
      return job(item);
    };
    await Promise.all(items.map((item) => lanes.take(() => run(item))));
  }

  /** The same, but a job whose turn comes after a limit on time is left undone. */
  eachInTime<Item>(items: readonly Item[], job: (item: Item) => Promise<unknown>): Promise<void> {
    return this.each(items, async (item) => this.isOutOfTime || job(item));
  }

  get limit(): number {
    return this.#options.limit;
  }

  get isExhausted(): boolean {
    return this.spent >= this.limit;
  }

  /** Even a search of one node takes time to set up, so only a limit on time rules it out. */
  get isOutOfTime(): boolean {
    return this.#options.unit === 'time' && this.isExhausted;
  }

  /** The deepest analysis so far of a position that has been through `deepen` or `skip`. */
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
    const hasTwoSeats = position.game.seats === 2;
    const win = hasTwoSeats && !known && !position.outcome ? await quickWin(position) : undefined;
    const lines = hasTwoSeats ? 1 : undefined;
    const analysis = win ? analysisOf([win]) : await this.search(position, effort, lines);
    this.#known.set(position, { analysis, effort });
    return analysis;
  }

  /** Does without a search of the position before `next`, and looks only for a win in that turn. */
  skip(next: Position): void {
    const [position, move] = [next.previous!, next.lastMove!];
    const playedWin = winningTurnFrom(position, move);
    const win = playedWin.length > 0 ? playedWin : winningTurn(position);
    const moves: RatedMove[] = win.length > 0 ? [wonBy(win, 1)] : [];
    if (playedWin.length === 0) {
      moves.push({ move, chance: drawShare(position.game.seats), value: null, line: [move] });
    }
    this.#known.set(position, { analysis: analysisOf(moves), effort: 0 });
  }

  /** A search that is not remembered. Each has its own seed, so two are independent opinions. */
  async search(position: Position, effort: number, lines?: number): Promise<Analysis> {
    const { unit, signal, lanes, onSpent } = this.#options;
    const count = (this.#searches.get(position) ?? 0) + 1;
    this.#searches.set(position, count);
    const analysis = await lanes.analyse({
      position,
      lines,
      signal,
      // Not by the order of the searches, which threads may change.
      seed: count * SEEDS_APART + position.moves.length,
      [unit]: Math.max(1, Math.floor(effort)),
      onProgress: ({ nodes }) => onSpent(this.spent + (unit === 'nodes' ? nodes : 0)),
    });
    signal?.throwIfAborted();
    this.#nodes += analysis.nodes;
    onSpent(this.spent);
    return analysis;
  }
}

/** An analysis that took no search, from its moves, best first. */
function analysisOf(moves: readonly RatedMove[]): Analysis {
  const { move, value, winIn } = moves[0]!;
  return { best: move, value, winIn, moves, nodes: 0, ms: 0 };
}
