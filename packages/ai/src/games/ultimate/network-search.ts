import { Board } from './board.js';
import { createCore, type Core } from './core.js';
import type { Variant } from './notation.js';
import type { TranspositionTable } from './transposition-table.js';

/** A board, the search of it in `assembly/ultimate`, and that search's table. */
export class NetworkSearch {
  readonly core: Core;
  readonly board: Board;
  table: TranspositionTable;

  constructor(variant: Variant, weights: Float32Array, table: TranspositionTable) {
    this.table = table;
    this.core = createCore(variant, weights, {
      find: (low, high) => this.table.find(low, high),
      keep: (low, high, entry) => this.table.store(low, high, entry),
    });
    this.board = new Board(this.core);
  }

  /** Forgets every earlier search. */
  clear(): void {
    this.table.clear();
    this.core.clearHistory();
  }
}
