/**
 * Renju's forbidden points. Each line through a point is read into bits, five squares to each side:
 *
 *     bit   0 1 2 3 4 5 6 7 8 9 10
 *           . . . X X * . O . . .      * is the point, which counts as Black's
 */
import { DIRECTIONS, type Size } from '../../squares.js';
import { BLACK, EMPTY, OFF_BOARD, squareAlong } from './line-rule.js';

/** Why Black may not play on a point. */
export interface Foul {
  readonly reason: 'overline' | 'double four' | 'double three';
  /** The squares of Black's stones in each line that makes it so, the point among them. */
  readonly lines: readonly (readonly number[])[];
}

const POINT = 5;
const VIEW = 2 * POINT + 1;
/** No point is forbidden with fewer {@link stonesInReach} than this, which clears most at once. */
export const FEWEST_FOR_A_FOUL = 4;

interface Line {
  readonly direction: number;
  readonly black: number;
  readonly empty: number;
}

const span = (first: number, length: number): number => ((1 << length) - 1) << first;
const isOneBit = (bits: number): boolean => bits !== 0 && (bits & (bits - 1)) === 0;

function readLine(size: Size, cells: Uint8Array, point: number, direction: number): Line {
  let black = 1 << POINT;
  let empty = 0;
  for (let bit = 0; bit < VIEW; bit++) {
    const square = squareAlong(size, point, direction, bit - POINT);
    if (bit === POINT || square === OFF_BOARD) continue;
    if (cells[square] === BLACK) black |= 1 << bit;
    else if (cells[square] === EMPTY) empty |= 1 << bit;
  }
  return { direction, black, empty };
}

/** Black's stones in view of a point, with none of White's between. */
export function stonesInReach(size: Size, cells: Uint8Array, point: number): number {
  let stones = 0;
  for (let direction = 0; direction < DIRECTIONS.length; direction++) {
    for (let way = -1; way <= 1; way += 2) {
      for (let steps = 1; steps <= POINT; steps++) {
        const square = squareAlong(size, point, direction, way * steps);
        if (square === OFF_BOARD || cells[square]! > BLACK) break;
        if (cells[square] === BLACK) stones++;
      }
    }
  }
  return stones;
}

/** The unbroken stones through the point. */
function rowIn({ black }: Line): { stones: number; length: number } {
  let [first, last] = [POINT, POINT];
  while (first > 0 && black & (1 << (first - 1))) first--;
  while (black & (1 << (last + 1))) last++;
  return { stones: span(first, last - first + 1), length: last - first + 1 };
}

/** The stones of each four. Both ends of a straight four complete the same stones, so it counts once. */
function foursIn({ black, empty }: Line): number[] {
  const fours: number[] = [];
  for (let first = POINT - 4; first <= POINT; first++) {
    const five = span(first, 5);
    const stones = black & span(first - 1, 7);
    const gap = five & ~black;
    const isFour = isOneBit(gap) && gap & empty && (stones | gap) === five;
    if (isFour && !fours.includes(stones)) fours.push(stones);
  }
  return fours;
}

/** The ways to make a straight four with one more stone: the three that are there, and the new one. */
function extensionsIn({ black, empty }: Line): { stones: number; bit: number }[] {
  const extensions: { stones: number; bit: number }[] = [];
  for (let first = POINT - 3; first <= POINT; first++) {
    const four = span(first, 4);
    const stones = black & span(first - 2, 8);
    const gap = four & ~black;
    const hasRoom = (span(first - 1, 6) & ~stones & ~empty) === 0;
    if (isOneBit(gap) && hasRoom && (stones | gap) === four) {
      extensions.push({ stones, bit: 31 - Math.clz32(gap) });
    }
  }
  return extensions;
}

/** What a stone of Black's on an empty point would be: a five, a foul, or neither. */
function judge(size: Size, cells: Uint8Array, point: number): Foul | 'five' | null {
  if (stonesInReach(size, cells, point) < FEWEST_FOR_A_FOUL) return null;
  const lines = DIRECTIONS.map((_, direction) => readLine(size, cells, point, direction));
  const squareAt = ({ direction }: Line, bit: number): number =>
    squareAlong(size, point, direction, bit - POINT);
  const squaresOf = (line: Line, stones: number): number[] =>
    [...Array(VIEW).keys()].filter((bit) => stones & (1 << bit)).map((bit) => squareAt(line, bit));

  const rows = lines.map(rowIn);
  if (rows.some(({ length }) => length === 5)) return 'five';
  const overlines = rows.flatMap(({ stones, length }, at) =>
    length > 5 ? [squaresOf(lines[at]!, stones)] : [],
  );
  if (overlines.length > 0) return { reason: 'overline', lines: overlines };

  const fours = lines.flatMap((line) => foursIn(line).map((stones) => squaresOf(line, stones)));
  if (fours.length > 1) return { reason: 'double four', lines: fours };

  const extensions = lines.map(extensionsIn);
  if (extensions.filter(({ length }) => length > 0).length < 2) return null;
  // A three is real only if Black could go on to play its straight four, so the test calls itself.
  cells[point] = BLACK;
  const threes = lines.flatMap((line, at) => {
    const real = extensions[at]!.find(
      ({ bit }) => judge(size, cells, squareAt(line, bit)) === null,
    );
    return real ? [squaresOf(line, real.stones)] : [];
  });
  cells[point] = EMPTY;
  return threes.length > 1 ? { reason: 'double three', lines: threes } : null;
}

/** Why Black may not play on an empty point, or null if Black may. `cells` ends as it began. */
export function foulAt(size: Size, cells: Uint8Array, point: number): Foul | null {
  const verdict = judge(size, cells, point);
  return verdict === 'five' ? null : verdict;
}
