/** One game of a match. */
export interface Fixture {
  /** Counted from 0. Every table plays the same openings, each once from every seat. */
  readonly opening: number;
  /** The index of the player in each seat. */
  readonly seating: readonly number[];
}

function combinations(count: number, size: number, from = 0): number[][] {
  if (size === 0) return [[]];
  return Array.from({ length: count - from }, (_, step) => from + step).flatMap((first) =>
    combinations(count, size - 1, first + 1).map((rest) => [first, ...rest]),
  );
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/**
 * Who plays whom, worked out from a game's index so that no list of games is kept. The tables take
 * turns, one opening each, and so a match that is cut short is still even.
 */
export class Schedule {
  /** The number of games in all. */
  readonly length: number;
  readonly #seats: number;
  readonly #tables: readonly (readonly number[])[];
  /** Who follows whom matters with more than two seats, so it changes from opening to opening. */
  readonly #orders: readonly (readonly number[])[];

  constructor(players: number, seats: number, gamesEach: number) {
    this.#seats = seats;
    this.#tables = combinations(players, seats);
    this.#orders = permutations([...Array(seats).keys()]).filter(([first]) => first === 0);
    this.length = Math.ceil(gamesEach / seats) * seats * this.#tables.length;
  }

  at(index: number): Fixture {
    const set = Math.floor(index / this.#seats);
    const table = this.#tables[set % this.#tables.length]!;
    const opening = Math.floor(set / this.#tables.length);
    const order = this.#orders[opening % this.#orders.length]!;
    return {
      opening,
      seating: order.map((_, seat) => table[order[(seat + index) % this.#seats]!]!),
    };
  }
}
