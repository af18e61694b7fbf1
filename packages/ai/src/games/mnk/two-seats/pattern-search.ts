import { Budget, type Search } from '../../../search/budget.js';
import type { SharedTable } from '../../../threads/shared-table.js';
import { NO_SQUARE, type Layout, type Marks } from '../boards/layout.js';
import { MAKES_FIVE } from '../evaluation/codes.js';
import type { Network } from '../network/network.js';
import { powerOfSlots, slotsFor } from '../search/transposition-table.js';
import { createCore, type Core } from './core.js';

/** Setting one up takes milliseconds, so this many are kept for later searches. */
const MOST_IDLE = 2;
const idle: PatternSearch[] = [];

/** Runs the searches of a {@link Core} within a budget, and lets them pause. */
export class PatternSearch {
  readonly core: Core;
  readonly #layout: Layout;
  readonly #network: Network | undefined;
  #budget = new Budget();
  #shared: SharedTable | undefined;
  #isSuspended = false;
  /** The slots of a table that a search limited by time alone has left, or else 0. */
  #keptSlots = 0;

  /** A search of the position with these marks. Call `close` when it is done with. */
  static open(
    layout: Layout,
    marks: Marks,
    budget: Budget,
    network?: Network,
    shared?: SharedTable,
  ): PatternSearch {
    const at = idle.findLastIndex((each) => each.#layout === layout && each.#network === network);
    const search = at < 0 ? new PatternSearch(layout, network) : idle.splice(at, 1)[0]!;
    search.#shared = shared;
    search.#begin(marks, budget);
    return search;
  }

  private constructor(layout: Layout, network: Network | undefined) {
    this.core = createCore(
      layout,
      network,
      (nodes) => this.#checkIn(nodes),
      () => this.#shared!,
    );
    this.#layout = layout;
    this.#network = network;
  }

  close(): void {
    idle.push(this);
    if (idle.length > MOST_IDLE) idle.shift();
  }

  /** The score, or a bound outside the window. It means nothing once the budget has stopped. */
  score(alpha: number, beta: number, depth: number, ply: number): Search<number> {
    return this.#run(() => this.core.score(alpha, beta, depth, ply));
  }

  /** The length of a win by at most so many threats and then by fours, or `NO_WIN`. */
  byThrees(threats: number, mostNodes: number): Search<number> {
    return this.#run(() => this.core.byThrees(threats, mostNodes));
  }

  /** How promising each square looks for the seat to move. */
  merits(): number[] {
    this.core.prepareMerits();
    return this.#layout.names.map((_, square) => this.core.meritOf(square));
  }

  /** The answers to the opponent's fork, in reading order. None if there is no fork. */
  defences(): number[] {
    const { core } = this;
    const squares: number[] = [];
    if (core.forks(core.turn.value ^ 1) === 0) return squares;
    for (let next; (next = core.defence(squares.length)) !== NO_SQUARE;) squares.push(next);
    return squares.sort((one, other) => one - other);
  }

  /** The play from a move on, as far as it is forced or the searches remember it. */
  lineFrom(first: number, winner: number): number[] {
    const { core } = this;
    const line: number[] = [];
    this.#enter();
    for (let square = first; square !== NO_SQUARE;) {
      const wins = core.threatOf(square, core.turn.value) === MAKES_FIVE;
      line.push(square);
      core.play(square);
      square = wins ? NO_SQUARE : core.expectedMove(core.turn.value === winner ? 1 : 0);
    }
    line.forEach(() => core.undo());
    this.#budget.spend(core.nodes.value - this.#budget.nodes);
    return line;
  }

  #begin({ placed, turn }: Marks, budget: Budget): void {
    const { core } = this;
    const wanted = slotsFor(budget, this.#layout.area);
    const slots = powerOfSlots(wanted);
    const mayKeep = budget.maxNodes === Infinity;
    if (!mayKeep || slots > this.#keptSlots) {
      core.clearTables(slots, powerOfSlots(wanted / 8));
      this.#keptSlots = mayKeep ? slots : 0;
    }
    this.#budget = budget;
    this.#enter();
    core.setSharing(this.#shared ? 1 : 0);
    core.clearBoard();
    for (const { square, seat } of placed) {
      if (core.turn.value !== seat) core.pass();
      core.play(square);
    }
    if (core.turn.value !== turn) core.pass();
  }

  get #mostNodes(): number {
    return this.#budget.stopped ? 0 : this.#budget.maxNodes;
  }

  #enter(): void {
    this.core.setBudget(this.#budget.nodes, this.#mostNodes);
  }

  /** A suspended call returns at once. Made again, it goes on from where it checked in. */
  *#run(call: () => number): Search<number> {
    const { core } = this;
    this.#enter();
    let answer = call();
    while (this.#isSuspended) {
      core.asyncify_stop_unwind();
      yield;
      core.asyncify_start_rewind(core.suspension.value);
      answer = call();
    }
    if (this.#budget.spend(core.nodes.value - this.#budget.nodes)) yield;
    return answer;
  }

  #checkIn(nodes: number): number {
    const { core } = this;
    if (this.#isSuspended) {
      this.#isSuspended = false;
      core.asyncify_stop_rewind();
    } else if (this.#budget.spend(nodes - this.#budget.nodes)) {
      const start = core.suspension.value;
      new Int32Array(core.memory.buffer, start).set([
        start + 8,
        start + core.SUSPENSION_BYTES.value,
      ]);
      this.#isSuspended = true;
      core.asyncify_start_unwind(start);
    }
    return this.#mostNodes;
  }
}
