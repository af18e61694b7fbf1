import { BLACK, lineWins, otherSide, WHITE } from '@inarow/engine/internal';
import type { LineRule, Side } from '@inarow/engine/internal';
import { countBits } from '../../../search/count-bits.js';
import { DEAD, FIVE, FOUL, FOUR, ONE, OPEN_FOUR, OPEN_ONE, THREE, TWO } from './codes.js';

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

/** How far a mark changes shapes. Under a strict rule, the square beyond a run matters too. */
export const reachOf = (rule: LineRule, k: number): number => (rule === 'freestyle' ? k - 1 : k);

/** Black's shape at a bit of a line in the low four bits, and White's above them. */
export function shapesAt(
  rule: LineRule,
  k: number,
  black: number,
  white: number,
  at: number,
): number {
  const first = shapeAt(rule, k, { side: BLACK, own: black, blocked: white }, at);
  return first | (shapeAt(rule, k, { side: WHITE, own: white, blocked: black }, at) << 4);
}
