import { mnk, type Position } from '@inarow/engine';
import { hasColours, sideOfSeat, type Side } from '@inarow/engine/internal';
import { ownerOf } from '@inarow/session';
import type { Look } from '../board.js';

/** Black and white tell two players apart alone. Any others need their colour and marker. */
type StoneKind = 'black' | 'white' | 'marked';

export interface StoneLook {
  readonly kind: StoneKind;
  /** The player whose marker the stone bears, if it bears one. */
  readonly bears: Look | null;
}

const GOMOKU_LINE = 5;
const SMALLEST_GOBAN = 11;

/** Whether the rules speak of Black and White, or the board and its line are as large as gomoku's. */
export function usesStones(position: Position): boolean {
  if (!position.is(mnk)) return false;
  const { width, height, k } = position.details;
  const isLarge = k >= GOMOKU_LINE && Math.min(width, height) >= SMALLEST_GOBAN;
  return isLarge || hasColours(position.game);
}

/** Where the rules tell Black from White, a stone keeps its colour under a chosen marker. */
export function stoneOf(position: Position, looks: readonly Look[], side: Side): StoneLook {
  const usual = looks.length === 2 && looks.every(({ marker }) => marker === 'X' || marker === 'O');
  const bears = usual ? null : ownerOf(position, looks, side);
  if (!usual && !hasColours(position.game)) return { kind: 'marked', bears };
  return { kind: side === 1 ? 'black' : 'white', bears };
}

/** Null on a board of marks, and while a swap opening has yet to give the seat a colour. */
export function stoneOfSeat(
  position: Position,
  looks: readonly Look[],
  seat: number,
): StoneLook | null {
  const side = usesStones(position) ? sideOfSeat(position, seat) : null;
  return side === null ? null : stoneOf(position, looks, side);
}

/** The rows and columns of the dots on a goban: the fourth line from each corner, and the centre. */
export function starPoints(width: number, height: number): [row: number, column: number][] {
  const rows = Math.min(width, height) < SMALLEST_GOBAN ? [] : [3, height - 4];
  const corners = rows.flatMap((row) =>
    [3, width - 4].map((column): [number, number] => [row, column]),
  );
  const hasCentre = width % 2 === 1 && height % 2 === 1;
  return hasCentre ? [...corners, [(height - 1) / 2, (width - 1) / 2]] : corners;
}
