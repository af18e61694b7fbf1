import { PIECES_WITH, traitOf, TRAITS, type Board } from './board.js';
import { countBits, linesWithin, lowestBit, setOf, SIXTEEN, type Geometry } from './geometry.js';

export const MOST_FREEDOM = 16 * 15;

/** The four traits of each piece, as a set. */
const TRAITS_OF = Int32Array.from(SIXTEEN, (piece) =>
  setOf([0, 1, 2, 3].map((attribute) => traitOf(piece, attribute))),
);

/** For each set of traits, the pieces that have none of them. */
const PIECES_WITHOUT = Int32Array.from({ length: 1 << TRAITS }, (_, traits) =>
  setOf(SIXTEEN.filter((piece) => (TRAITS_OF[piece]! & traits) === 0)),
);

// These two avoid branches, which the processor could only guess at.
/** All ones if the count is above the limit, else 0. */
const ifAbove = (count: number, limit: number): number => (limit - count) >> 31;
/** 1 unless the set is empty. */
const any = (set: number): number => ifAbove(set, 0) & 1;

/**
 * One board on the solver's stack, between two placements. It keeps only what can still matter: a
 * run is dropped once too few pieces are left to finish it, and a line is live while it has a run.
 */
export class Frame {
  /** For each trait, the lines that it could still win. */
  readonly runs = new Int32Array(TRAITS);
  empty = 0;
  /** The pieces that are not on the board, the one in hand included. */
  pieces = 0;
  live = 0;
  /** The lines with at most one gap. */
  one = 0;
  two = 0;
  three = 0;

  /** From {@link survey}: one of each kind of empty square. The arrays below are in its order. */
  readonly squares = new Int32Array(16);
  kinds = 0;
  /** The live lines through the square. Squares with the same ones are alike. */
  readonly lines = new Int32Array(16);
  /** The pieces that no threat of today would let win, once the square is filled. */
  readonly #spared = new Int32Array(16);
  /** The traits that would threaten anew, if a piece that has them filled the square. */
  readonly #ripe = new Int32Array(16);

  readonly #through: Int32Array;
  readonly #squaresOf: Int32Array;

  constructor({ through, squaresOf }: Geometry) {
    this.#through = through;
    this.#squaresOf = squaresOf;
  }

  load({ geometry, empty, tray, hand, runs }: Board): void {
    this.empty = empty;
    this.pieces = hand < 0 ? tray : tray | (1 << hand);
    this.one = linesWithin(geometry, empty, 1);
    this.two = linesWithin(geometry, empty, 2);
    this.three = linesWithin(geometry, empty, 3);
    this.live = 0;
    for (let trait = 0; trait < TRAITS; trait++) {
      this.live |= this.runs[trait] = runs[trait]! & this.#fillable(this.pieces, trait);
    }
  }

  /** Becomes the frame `before` with one more piece, which must not win. */
  follow(before: Frame, piece: number, square: number): void {
    const lines = this.#through[square]!;
    this.empty = before.empty ^ (1 << square);
    this.pieces = before.pieces ^ (1 << piece);
    this.one = before.one | (before.two & lines);
    this.two = before.two | (before.three & lines);
    this.three = before.three | lines;
    let live = 0;
    for (let attribute = 0; attribute < 4; attribute++) {
      const own = traitOf(piece, attribute);
      live |= this.runs[own] = before.runs[own]! & this.#fillable(this.pieces, own);
      live |= this.runs[own ^ 1] = before.runs[own ^ 1]! & ~lines;
    }
    this.live = live;
  }

  /** With `runs`, all that the future depends on: the gaps of live lines, and the pieces left. */
  layout(): number {
    let squares = 0;
    for (let lines = this.live; lines; lines &= lines - 1) {
      squares |= this.#squaresOf[lowestBit(lines)]!;
    }
    return (this.empty & squares) | (this.pieces << 16);
  }

  /** The pieces that cannot win at once, and of those that are alike only one. */
  gifts(): number {
    const { runs, one, pieces } = this;
    let threats = 0;
    let twins = 0;
    for (let attribute = 0; attribute < 4; attribute++) {
      const lacking = runs[2 * attribute]!;
      const having = runs[2 * attribute + 1]!;
      threats |= (any(lacking & one) | (any(having & one) << 1)) << (2 * attribute);
      if ((lacking | having) === 0)
        twins |= (pieces & PIECES_WITH[2 * attribute]!) << (1 << attribute);
    }
    return pieces & PIECES_WITHOUT[threats]! & ~twins;
  }

  /** Looks at the empty squares once, for all the pieces that might be given. */
  survey(): void {
    const { runs, lines: seen, live, one, two } = this;
    let kinds = 0;
    for (let empty = this.empty; empty; empty &= empty - 1) {
      const square = lowestBit(empty);
      const lines = this.#through[square]! & live;
      let kind = 0;
      while (kind < kinds && seen[kind] !== lines) kind++;
      if (kind < kinds) continue;
      kinds++;
      seen[kind] = lines;
      this.squares[kind] = square;
      this.#spared[kind] = this.pieces & PIECES_WITHOUT[traitsOn(runs, live & one & ~lines)]!;
      this.#ripe[kind] = traitsOn(runs, two & lines);
    }
    this.kinds = kinds;
  }

  /** The pieces that could not win at once after `piece` went on a kind of square. */
  quietAfter(piece: number, kind: number): number {
    const threats = this.#ripe[kind]! & TRAITS_OF[piece]!;
    return this.#spared[kind]! & PIECES_WITHOUT[threats]! & ~(1 << piece);
  }

  /** How many turns with `piece` in hand do not hand over a win. */
  freedom(piece: number): number {
    let turns = 0;
    for (let kind = 0; kind < this.kinds; kind++) turns += countBits(this.quietAfter(piece, kind));
    return turns;
  }

  /** The least {@link freedom} that a gift can leave. It needs a survey. */
  leastFreedom(): number {
    let least = MOST_FREEDOM;
    for (let gifts = this.gifts(); gifts; gifts &= gifts - 1) {
      least = Math.min(least, this.freedom(lowestBit(gifts)));
    }
    return least;
  }

  /** The lines that stay live if `piece` goes on them. */
  liveUnder(piece: number): number {
    let live = 0;
    for (let attribute = 0; attribute < 4; attribute++)
      live |= this.runs[traitOf(piece, attribute)]!;
    return live;
  }

  /** The lines that stay live if `piece` goes elsewhere. */
  liveWithout(piece: number): number {
    const pieces = this.pieces ^ (1 << piece);
    let live = 0;
    for (let attribute = 0; attribute < 4; attribute++) {
      const own = traitOf(piece, attribute);
      live |= this.runs[own ^ 1]! | (this.runs[own]! & this.#fillable(pieces, own));
    }
    return live;
  }

  /** The lines whose gaps are no more than the pieces with a trait. */
  #fillable(pieces: number, trait: number): number {
    const supply = countBits(pieces & PIECES_WITH[trait]!);
    return (
      (this.one & ifAbove(supply, 0)) |
      (this.two & ifAbove(supply, 1)) |
      (this.three & ifAbove(supply, 2)) |
      ifAbove(supply, 3)
    );
  }
}

/** The traits that have a run on any of the lines. */
function traitsOn(runs: Int32Array, lines: number): number {
  if (lines === 0) return 0;
  let traits = 0;
  for (let trait = 0; trait < TRAITS; trait++) traits |= any(runs[trait]! & lines) << trait;
  return traits;
}
