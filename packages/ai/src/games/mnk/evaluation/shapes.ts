import { countBits } from '../../../search/count-bits.js';

/**
 * What a mark on an empty square would make of one line through it. The names are gomoku's, but
 * they count down from k: a "four" lacks one mark, a "three" two. An open shape has room to become
 * an open four, which wins in two places.
 */
const DEAD = 0;
const ONE = 1;
const OPEN_ONE = 2;
/** The three shapes after it are twos that are open in one, two or three ways. */
export const TWO = 3;
export const THREE = 7;
/** This and the next: open in one way or two. */
export const OPEN_THREE = 8;
export const FOUR = 10;
export const OPEN_FOUR = 11;
export const FIVE = 12;
export const SHAPES = 13;

/** A line is a word for each seat, with a bit for each square and this many walls at each end. */
export const WALLS = 4;

/** The shape at bit `at` for a seat with the marks `own`. Walls count among the `blocked`. */
function shapeAt(own: number, blocked: number, at: number, k: number): number {
  const marked = own | (1 << at);
  let low = at;
  let high = at;
  while (at - low < k - 1 && !(blocked & (1 << (low - 1)))) low--;
  while (high - at < k - 1 && !(blocked & (1 << (high + 1)))) high++;

  let most = 0;
  let gaps = 0;
  let openings = 0;
  let before = 0;
  for (let start = low; start + k - 1 <= high; start++) {
    const run = ((1 << k) - 1) << start;
    const marks = countBits(marked & run);
    if (marks > most) [most, gaps, openings] = [marks, 0, 0];
    if (marks === most) {
      gaps |= run & ~marked;
      // Two runs side by side that hold the same marks have both their outer ends free.
      if ((marked & run) === before) openings++;
    }
    before = marked & run;
  }
  if (most === 0) return DEAD;
  if (most === k) return FIVE;
  if (most === k - 1) return countBits(gaps) > 1 ? OPEN_FOUR : FOUR;
  if (most === k - 2) return THREE + Math.min(openings, 2);
  if (most === k - 3) return TWO + Math.min(openings, 3);
  if (most > 1) return TWO;
  return openings > 0 ? OPEN_ONE : ONE;
}

const UNKNOWN = 0xff;
const VIEW_BITS = 2 * WALLS + 1;
const VIEW = (1 << VIEW_BITS) - 1;

/** Both seats' shapes on a square, looked up by the four squares to each side where k allows. */
export class ShapeTable {
  readonly #k: number;
  /** It is filled on demand, because a game meets few of the possible neighbourhoods. */
  readonly #known = new Uint8Array(1 << (2 * VIEW_BITS)).fill(UNKNOWN);

  constructor(k: number) {
    this.#k = k;
  }

  /** The first seat's shape in the low four bits, and the second's above them. */
  at(first: number, second: number, at: number): number {
    if (this.#k - 1 > WALLS) return this.#work(first, second, at);
    const shift = at - WALLS;
    const view = ((first >> shift) & VIEW) | (((second >> shift) & VIEW) << VIEW_BITS);
    const known = this.#known[view]!;
    return known !== UNKNOWN ? known : (this.#known[view] = this.#work(first, second, at));
  }

  #work(first: number, second: number, at: number): number {
    return shapeAt(first, second, at, this.#k) | (shapeAt(second, first, at, this.#k) << 4);
  }
}

const tables: ShapeTable[] = [];

export const shapeTableFor = (k: number): ShapeTable => (tables[k] ??= new ShapeTable(k));
