import { NOT_SHARED, type SharedTable } from '../../threads/shared-table.js';
import { Board } from './board.js';
import { createCore, type Core } from './core.js';
import type { Variant } from './notation.js';
import { depthIn, type TranspositionTable } from './transposition-table.js';

/** A shallower search is done again sooner than another thread is told of it. */
const SHARED_DEPTH = 3;

/** A board, the search of it in `assembly/ultimate`, and that search's table. */
export class NetworkSearch {
  readonly core: Core;
  readonly board: Board;
  readonly table: TranspositionTable;
  /** Set while other threads search the same position. */
  shared: SharedTable | undefined;

  constructor(variant: Variant, weights: Float32Array, table: TranspositionTable) {
    this.table = table;
    this.core = createCore(variant, weights, {
      find: (low, high) => this.#find(low, high),
      keep: (low, high, entry) => {
        table.store(low, high, entry);
        if (depthIn(entry) >= SHARED_DEPTH) this.shared?.store(low, high, entry, 0);
      },
    });
    this.board = new Board(this.core);
  }

  /** Forgets every earlier search. */
  clear(): void {
    this.table.clear();
    this.core.clearHistory();
  }

  #find(low: number, high: number): number {
    const own = this.table.find(low, high);
    const theirs = this.shared?.find(low, high) ?? NOT_SHARED;
    return depthIn(theirs) > depthIn(own) ? theirs : own;
  }
}
