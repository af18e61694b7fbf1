import { countBits } from '../../search/count-bits.js';
import { isPlacing, type Board } from './board.js';
import { highestBit, lowestBit, lowestOnly, SIXTEEN } from './geometry.js';
import { ALL_TRAITS, ATTRIBUTES_OF, PIECES_WITHOUT, TRAITS, TRAITS_OF } from './traits.js';

const MOST_LINES = 19;

// A run is a line that can still be won, packed as
//
//    bits 30..29  its gaps, less one     28..24  the line     23..8  its empty squares
//    bits  7..0   the traits that could win it
const GAPS = 8;
const LINE = 24;
const FURTHER = 29;

export const gapsIn = (run: number): number => (run >> GAPS) & 0xffff;
const lineIn = (run: number): number => 1 << ((run >> LINE) & 31);
/** Where a word with a byte for each number of gaps keeps this run's. */
const byteOf = (run: number): number => (run >> FURTHER) << 3;

// These two avoid branches, which the processor could only guess at.
/** All ones unless the set is empty. */
const ifAny = (set: number): number => (0 - set) >> 31;
/** All ones if the run has at most so many gaps. */
const ifWithin = (run: number, gaps: number): number => ((run >> FURTHER) - gaps) >> 31;

/** Takes a piece off a word of supplies: the bytes of its traits move down, and `next` comes in. */
function withdrawn(supplies: number, next: number, piece: number): number {
  const traits = Math.imul(TRAITS_OF[piece]!, 0x0101_0101);
  return (supplies & ~traits) | (((supplies >>> 8) | (next << 24)) & traits);
}

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x9e37_79b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x2c1b_3c6d);
  return twice ^ (twice >>> 13);
}

const PIECE_KEYS = Int32Array.from(SIXTEEN, (piece) => scramble((piece + 1) << LINE));

/**
 * One board on the solver's stack, between two placements. It keeps only what can still matter: a
 * trait is dropped from a line once too few pieces have it, and the line once no trait is left.
 */
export class Frame {
  readonly runs = new Int32Array(MOST_LINES);
  runCount = 0;
  empty = 0;
  /** The pieces that are not on the board, the one in hand included. */
  pieces = 0;
  /** The traits that would win at once. */
  threats = 0;
  /** The attributes that still matter, as bits of a piece. */
  #attributes = 0;
  /** In byte n, the traits that more than n of the pieces have; and more than n + 4. */
  #supplies = 0;
  #reserves = 0;

  /** From {@link hash}. */
  lowKey = 0;
  highKey = 0;

  /** From {@link survey}: the empty squares, and of those that are alike only one. */
  squares = 0;
  /** The lines of the runs with at most two gaps, and three. */
  withinTwo = 0;
  withinThree = 0;
  /** By square, the traits of the runs through it: with one gap in byte 0, with two in byte 1. */
  readonly #near = new Int32Array(16);
  /** By square, the pieces that no present threat would let win once it is filled. */
  readonly #spared = new Int32Array(16);

  load(board: Board): void {
    const { geometry, empty, tray, hand, runs } = board;
    this.empty = empty;
    this.pieces = isPlacing(board) ? tray | (1 << hand) : tray;
    // From the sixteen pieces of a new game, eight of each trait.
    this.#supplies = this.#reserves = -1;
    for (let gone = 0xffff ^ this.pieces; gone; gone &= gone - 1) {
      this.#supplies = withdrawn(this.#supplies, this.#reserves, lowestBit(gone));
      this.#reserves = withdrawn(this.#reserves, 0, lowestBit(gone));
    }
    this.runCount = 0;
    for (let line = 0; line < geometry.squaresOf.length; line++) {
      let traits = 0;
      for (let trait = 0; trait < TRAITS; trait++) traits |= ((runs[trait]! >> line) & 1) << trait;
      if (traits === 0) continue;
      const gaps = geometry.squaresOf[line]! & empty;
      const further = countBits(gaps) - 1;
      this.runs[this.runCount++] = (further << FURTHER) | (line << LINE) | (gaps << GAPS) | traits;
    }
    this.#inherit(this, 0, 0);
  }

  /** Becomes the frame `before` with one more piece, which must not win. */
  follow(before: Frame, piece: number, square: number): void {
    this.empty = before.empty ^ (1 << square);
    this.pieces = before.pieces ^ (1 << piece);
    this.#supplies = withdrawn(before.#supplies, before.#reserves, piece);
    this.#reserves = withdrawn(before.#reserves, 0, piece);
    this.#inherit(before, 1 << (GAPS + square), ALL_TRAITS ^ TRAITS_OF[piece]!);
  }

  /** Makes a key of 64 bits from all that the future depends on, so that like boards share one. */
  hash(): void {
    let low = 0;
    let high = 0;
    for (let index = 0; index < this.runCount; index++) {
      const key = scramble(this.runs[index]! & ((1 << LINE) - 1));
      low = (low + key) | 0;
      high = (high + scramble(key)) | 0;
    }
    for (let pieces = this.pieces; pieces; pieces &= pieces - 1) {
      const key = PIECE_KEYS[lowestBit(pieces) & this.#attributes]!;
      low = (low + key) | 0;
      high = (high + scramble(key)) | 0;
    }
    this.lowKey = low;
    this.highKey = high;
  }

  /** The pieces that cannot win at once, and of those that are alike only one. */
  gifts(): number {
    let gifts = 0;
    let kinds = 0;
    for (let quiet = this.pieces & PIECES_WITHOUT[this.threats]!; quiet; quiet &= quiet - 1) {
      const piece = lowestBit(quiet);
      const kind = piece & this.#attributes;
      gifts |= (~(kinds >> kind) & 1) << piece;
      kinds |= 1 << kind;
    }
    return gifts;
  }

  /** Looks at the empty squares once, for all the pieces that might be given. */
  survey(): void {
    const { runs, runCount, empty, pieces, threats } = this;
    const near = this.#near;
    for (let left = empty; left; left &= left - 1) near[lowestBit(left)] = 0;
    let covered = 0;
    let crossings = 0;
    let seen = 0;
    let unstoppable = 0;
    this.withinTwo = this.withinThree = 0;
    for (let index = 0; index < runCount; index++) {
      const run = runs[index]!;
      const gaps = gapsIn(run);
      const traits = (run & ALL_TRAITS) << byteOf(run);
      crossings |= covered & gaps;
      covered |= gaps;
      unstoppable |= traits & seen & ~near[lowestBit(gaps)]!;
      seen |= traits;
      near[lowestBit(gaps)]! |= traits;
      near[highestBit(gaps)]! |= traits;
      this.withinTwo |= lineIn(run) & ifWithin(run, 2);
      this.withinThree |= lineIn(run) & ifWithin(run, 3);
    }
    let squares = crossings | lowestOnly(empty & ~covered);
    for (let index = 0; index < runCount; index++) {
      squares |= lowestOnly(gapsIn(runs[index]!) & ~crossings);
    }
    for (let left = (this.squares = squares); left; left &= left - 1) {
      const square = lowestBit(left);
      this.#spared[square] = pieces & PIECES_WITHOUT[threats & (unstoppable | ~near[square]!)]!;
    }
  }

  /** The pieces that could not win at once after `piece` went on one of {@link squares}. */
  quietAfter(piece: number, square: number): number {
    const threats = (this.#near[square]! >> 8) & TRAITS_OF[piece]!;
    return this.#spared[square]! & PIECES_WITHOUT[threats]! & ~(1 << piece);
  }

  /** How many turns with `piece` in hand do not hand over a win. */
  freedom(piece: number): number {
    let turns = 0;
    for (let squares = this.squares; squares; squares &= squares - 1) {
      turns += countBits(this.quietAfter(piece, lowestBit(squares)));
    }
    return turns;
  }

  /** The lines that stay live if `piece` goes on them. */
  liveUnder(piece: number): number {
    return this.#linesWith(Math.imul(TRAITS_OF[piece]!, 0x0101_0101));
  }

  /** The lines that stay live if `piece` goes elsewhere. */
  liveWithout(piece: number): number {
    return this.#linesWith(withdrawn(this.#supplies, this.#reserves, piece));
  }

  #linesWith(traitsByGaps: number): number {
    let lines = 0;
    for (let index = 0; index < this.runCount; index++) {
      const run = this.runs[index]!;
      lines |= lineIn(run) & ifAny(run & ALL_TRAITS & (traitsByGaps >> byteOf(run)));
    }
    return lines;
  }

  /** Takes over the runs that outlive a placement, which fills a gap and spoils some traits. */
  #inherit({ runs: earlier, runCount }: Frame, filled: number, spoilt: number): void {
    let kept = 0;
    let traits = 0;
    let threats = 0;
    for (let index = 0; index < runCount; index++) {
      const ifHit = ifAny(earlier[index]! & filled);
      let run = (earlier[index]! & ~(ifHit & (filled | spoilt))) - (ifHit & (1 << FURTHER));
      run &= (this.#supplies >> byteOf(run)) | ~ALL_TRAITS;
      this.runs[kept] = run;
      kept -= ifAny(run & ALL_TRAITS);
      traits |= run;
      threats |= run & ifWithin(run, 1);
    }
    this.runCount = kept;
    this.threats = threats & ALL_TRAITS;
    this.#attributes = ATTRIBUTES_OF[traits & ALL_TRAITS]!;
  }
}
