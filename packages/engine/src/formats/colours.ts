/** A record as the formats see it that know only Black and White. */
import { BLACK, WHITE, type Side } from '../games/mnk/line-rule.js';
import type { Position } from '../position.js';
import { resultOnBoard, tagValue, type RecordInput } from '../records/record.js';
import { readSquare } from '../squares.js';
import { printable } from '../text.js';
import { seatOf } from './stones.js';

/** Black's name and White's. One that the record lacks is empty. */
export const namesByColour = ({ position, tags = {} }: RecordInput): string[] =>
  [BLACK, WHITE].map((side) =>
    printable(tagValue(tags, `Player${seatOf(position, side)}`) ?? '').trim(),
  );

export function winningColour({ position, result }: RecordInput): Side | 'draw' | null {
  const winner = resultOnBoard(position) ?? result ?? null;
  if (winner === null || winner === 'draw') return winner;
  return winner === seatOf(position, BLACK) ? BLACK : WHITE;
}

/** The column and row of a square, from 0 at the top left. */
export function pointOfSquare({ game }: Position, square: string): [number, number] {
  const grid = game.rules.grid!;
  const index = readSquare(grid, square) as number;
  return [index % grid.width, Math.floor(index / grid.width)];
}
