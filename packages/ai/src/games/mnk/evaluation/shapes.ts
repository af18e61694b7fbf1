import { BLACK, lineWins, otherSide, WHITE } from '@inarow/engine/internal';
import type { LineRule, Side } from '@inarow/engine/internal';
import { countBits } from '../../../search/count-bits.js';

/**
 * What a mark on an empty square would make of one line through it. The names are gomoku's, but
 * they count down from k: a "four" lacks one mark, a "three" two. An open shape has room to become
 * an open four, which wins in two places.
 */
export const DEAD = 0;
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
/** The shapes that have weights. */
export const SHAPES = 13;
/** Only for Black in renju: an overline, or two fours in one line. */
export const FOUL = 13;

/** A line is a word for each seat, with a bit for each square and this many walls at each end. */
export const WALLS = 5;

/** One side's view of a line. The walls are set in both words. */
interface Line {
  readonly side: Side;
  readonly own: number;
  readonly blocked: number;
}

/** The side on a square, where a wall counts as empty, as the edge does in {@link lineWins}. */
function sideOn({ side, own, blocked }: Line, bit: number): Side {
  if ((own & ~blocked & (1 << bit)) !== 0) return side;
  return (blocked & ~own & (1 << bit)) !== 0 ? otherSide(side) : 0;
}

/** The end of a run on which one more stone of the opponent's would spoil it, as in caro. */
function weakEnd(rule: LineRule, line: Line, end: number, otherEnd: number): number {
  const isFree = ((line.own | line.blocked) & (1 << end)) === 0;
  const survives = lineWins(rule, line.side, otherSide(line.side), sideOn(line, otherEnd));
  return isFree && !survives ? 1 << end : 0;
}

function isOverline(marked: number, at: number, k: number): boolean {
  let length = 1;
  for (let bit = at - 1; marked & (1 << bit); bit--) length++;
  for (let bit = at + 1; marked & (1 << bit); bit++) length++;
  return length > k;
}

/** The shape that a mark at bit `at` would make. */
function shapeAt(rule: LineRule, k: number, line: Line, at: number): number {
  const { side, own, blocked } = line;
  const marked = (own & ~blocked) | (1 << at);
  const hasFouls = rule === 'renju' && side === BLACK;
  if (hasFouls && isOverline(marked, at, k)) return FOUL;
  let low = at;
  let high = at;
  while (at - low < k - 1 && !(blocked & (1 << (low - 1)))) low--;
  while (high - at < k - 1 && !(blocked & (1 << (high + 1)))) high++;

  let most = 0;
  /** The squares on which one stone would spoil all of the fullest runs. */
  let stoppers = 0;
  let openings = 0;
  let before = 0;
  for (let start = low; start + k - 1 <= high; start++) {
    const [first, last] = [start - 1, start + k];
    const canWin = lineWins(rule, side, sideOn(line, first), sideOn(line, last));
    const run = canWin ? ((1 << k) - 1) << start : 0;
    const marks = countBits(marked & run);
    if (marks > most) [most, stoppers, openings] = [marks, -1, 0];
    if (marks === most) {
      stoppers &=
        (run & ~marked) | weakEnd(rule, line, first, last) | weakEnd(rule, line, last, first);
      // Two runs side by side that hold the same marks have both their outer ends free.
      if ((marked & run) === before) openings++;
    }
    before = marked & run;
  }
  if (most === 0) return DEAD;
  if (most === k) return FIVE;
  if (most === k - 1 && stoppers !== 0) return FOUR;
  if (most === k - 1) return hasFouls && openings === 0 ? FOUL : OPEN_FOUR;
  if (most === k - 2) return THREE + Math.min(openings, 2);
  if (most === k - 3) return TWO + Math.min(openings, 3);
  if (most > 1) return TWO;
  return openings > 0 ? OPEN_ONE : ONE;
}

const UNKNOWN = 0xff;
const LONGEST_TABLED = 5;

/** How far a mark changes shapes. Under a strict rule, the square beyond a run matters too. */
export const reachOf = (rule: LineRule, k: number): number => (rule === 'freestyle' ? k - 1 : k);

/** Both seats' shapes on a square, looked up by the squares in reach where k allows. */
export class ShapeTable {
  readonly #rule: LineRule;
  readonly #k: number;
  readonly #reach: number;
  readonly #viewBits: number;
  readonly #view: number;
  /** It is filled on demand, because a game meets few of the possible neighbourhoods. */
  readonly #known: Uint8Array;

  constructor(rule: LineRule, k: number) {
    this.#rule = rule;
    this.#k = k;
    this.#reach = reachOf(rule, k);
    this.#viewBits = k > LONGEST_TABLED ? 0 : 2 * this.#reach + 1;
    this.#view = (1 << this.#viewBits) - 1;
    this.#known = new Uint8Array(1 << (2 * this.#viewBits)).fill(UNKNOWN);
  }

  /** The first seat's shape in the low four bits, and the second's above them. */
  at(first: number, second: number, at: number): number {
    const mask = this.#view;
    if (mask === 0) return this.#work(first, second, at);
    const shift = at - this.#reach;
    const view = ((first >> shift) & mask) | (((second >> shift) & mask) << this.#viewBits);
    const known = this.#known[view]!;
    return known !== UNKNOWN ? known : (this.#known[view] = this.#work(first, second, at));
  }

  #work(first: number, second: number, at: number): number {
    const black = shapeAt(this.#rule, this.#k, { side: BLACK, own: first, blocked: second }, at);
    const white = shapeAt(this.#rule, this.#k, { side: WHITE, own: second, blocked: first }, at);
    return black | (white << 4);
  }
}

const tables = new Map<string, ShapeTable>();

export function shapeTableFor(rule: LineRule, k: number): ShapeTable {
  const key = `${rule} ${k}`;
  if (!tables.has(key)) tables.set(key, new ShapeTable(rule, k));
  return tables.get(key)!;
}
