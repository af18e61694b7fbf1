/**
 * A 3x3 board as nine bits:   0 1 2
 *                             3 4 5
 *                             6 7 8
 *
 * The same tables serve a small board's squares and the big board's small boards.
 */
import { straightLines } from '../../squares.js';

export const ALL = 0b111_111_111;

export const LINES: readonly (readonly number[])[] = straightLines({ width: 3, height: 3 }, 3);

export const LINE_MASKS: readonly number[] = LINES.map((line) =>
  line.reduce((mask, place) => mask | (1 << place), 0),
);

const HAS_LINE = new Uint8Array(ALL + 1);
const COUNT = new Uint8Array(ALL + 1);
const NTH = new Uint8Array((ALL + 1) * 9);
for (let bits = 0; bits <= ALL; bits++) {
  HAS_LINE[bits] = LINE_MASKS.some((line) => (bits & line) === line) ? 1 : 0;
  for (let place = 0; place < 9; place++) {
    if (bits & (1 << place)) NTH[bits * 9 + COUNT[bits]!++] = place;
  }
}

export const hasLine = (bits: number): boolean => HAS_LINE[bits] === 1;

export const countOf = (bits: number): number => COUNT[bits]!;

/** The place of the nth set bit, counting both from 0. */
export const nthOf = (bits: number, n: number): number => NTH[bits * 9 + n]!;

export const placesOf = (bits: number): number[] =>
  Array.from({ length: countOf(bits) }, (_, n) => nthOf(bits, n));
