import type { Game, Position } from '@inarow/engine';
import type { Search } from '../../search/budget.js';
import type { Task } from '../../specialist.js';
import { variantOf, type Variant } from './notation.js';
import { NetworkSearch } from './network-search.js';
import { TranspositionTable } from './transposition-table.js';
import { loadWeights } from './weights.js';

/** A million entries, in 16 MB. */
const TABLE_BITS = 19;
/** Enough for two bots that play each other. */
const MOST_KEPT = 2;

interface Idle {
  readonly search: NetworkSearch;
  /** The position that it last searched, if the clock cut that search short. */
  readonly unfinished: Position | null;
}

const follows = ({ setup, moves }: Position, { unfinished }: Idle): boolean =>
  unfinished?.moves.length === moves.length - 2 &&
  unfinished.setup === setup &&
  unfinished.moves.every((move, at) => move === moves[at]);

/**
 * Keeps idle searches for one set of rules, so that a move need not allocate a transposition table.
 */
export class SearchPool {
  readonly variant: Variant;
  readonly #weights: Float32Array;
  readonly #idle: Idle[] = [];

  constructor(variant: Variant, weights: Float32Array) {
    this.variant = variant;
    this.#weights = weights;
  }

  /**
   * Does a job with a search set to the task's position. A search limited by time cannot be repeated
   * anyway, so it may reuse the table of the same seat's last move. Any other starts with an empty one.
   */
  *lend<Answer>(task: Task, job: (search: NetworkSearch) => Search<Answer>): Search<Answer> {
    const { position, budget } = task;
    const timed = budget.maxNodes === Infinity;
    const search = this.#take(position, timed);
    search.board.reset(position);
    search.shared = task.shared;
    try {
      return yield* job(search);
    } finally {
      this.#idle.push({ search, unfinished: timed && budget.stopped ? position : null });
      if (this.#idle.length > MOST_KEPT) this.#idle.shift();
    }
  }

  #take(position: Position, timed: boolean): NetworkSearch {
    const idle = this.#idle;
    const last = timed ? idle.findIndex((each) => follows(position, each)) : -1;
    if (last >= 0) {
      const { search } = idle.splice(last, 1)[0]!;
      search.table.age();
      return search;
    }
    const spare = idle.findIndex(({ unfinished }) => unfinished === null);
    if (spare < 0 && idle.length < MOST_KEPT) {
      return new NetworkSearch(this.variant, this.#weights, new TranspositionTable(TABLE_BITS));
    }
    const { search } = idle.splice(Math.max(spare, 0), 1)[0]!;
    search.clear();
    return search;
  }
}

const pools = new Map<string, SearchPool>();

export async function searchPoolFor(game: Game): Promise<SearchPool> {
  const variant = variantOf(game);
  const weights = pools.has(game.spec) ? null : await loadWeights(variant);
  // Another caller may have made it while the weights were loading.
  if (weights && !pools.has(game.spec)) pools.set(game.spec, new SearchPool(variant, weights));
  return pools.get(game.spec)!;
}
