const SQUARE_BITS = 9;
const SQUARE_MASK = (1 << SQUARE_BITS) - 1;
const FOREMOST = 1 << 20;

/** The moves of every node on a search's path, each packed under its merit:   merit | square */
export class MoveStack {
  /** One past the last move. A node sets it back to where it found it. */
  top = 0;
  readonly #moves: Int32Array;

  /** Each node on a path has a square fewer than its parent, so half of `area` nodes is room enough. */
  constructor(area: number, nodes = (area >> 1) + 2) {
    this.#moves = new Int32Array(area * nodes);
  }

  /** `merit` is a whole number within 22 bits, of either sign. */
  push(square: number, merit: number): void {
    this.#moves[this.top++] = (merit << SQUARE_BITS) | square;
  }

  square(at: number): number {
    return this.#moves[at]! & SQUARE_MASK;
  }

  merit(at: number): number {
    return this.#moves[at]! >> SQUARE_BITS;
  }

  /** Puts a square first, if it is among these moves. Returns the best merit that any had. */
  promote(first: number, end: number, square: number): number {
    const moves = this.#moves;
    let best = moves[first]!;
    for (let at = first; at < end; at++) {
      const move = moves[at]!;
      if (move > best) best = move;
      if ((move & SQUARE_MASK) === square) moves[at] = (FOREMOST << SQUARE_BITS) | square;
    }
    return best >> SQUARE_BITS;
  }

  /** Brings the best of the moves from `at` up to `end` to `at`, and returns its square. */
  pick(at: number, end: number): number {
    const moves = this.#moves;
    let best = moves[at]!;
    let from = at;
    for (let other = at + 1; other < end; other++) {
      if (moves[other]! > best) best = moves[(from = other)]!;
    }
    moves[from] = moves[at]!;
    moves[at] = best;
    return best & SQUARE_MASK;
  }
}
