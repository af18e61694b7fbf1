import type { Position } from '@inarow/engine';
import { hasColours, sideOfSeat, usesStones, type Side } from '@inarow/engine/internal';
import { ownerOf } from '@inarow/session';
import type { Look } from '../board.js';

export { starPoints, usesStones } from '@inarow/engine/internal';

/** Black and white tell two players apart alone. Any others need their colour and marker. */
type StoneKind = 'black' | 'white' | 'marked';

export interface StoneLook {
  readonly kind: StoneKind;
  /** The player whose marker the stone bears, if it bears one. */
  readonly bears: Look | null;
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
