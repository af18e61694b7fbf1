// Who is Black and who is White, in the games whose rules tell them apart.
import type { Position, Seat } from '@inarow/engine';
import { hasColours, seatOfSide, sideOfSeat, type Side } from '@inarow/engine/internal';

type StoneColour = 'Black' | 'White';

export const colourOfSide = (side: Side): StoneColour => (side === 1 ? 'Black' : 'White');

/** Null if the game has no colours, or if they have yet to be chosen. */
export function colourOfSeat(position: Position, seat: Seat): StoneColour | null {
  const side = hasColours(position.game) ? sideOfSeat(position, seat) : null;
  return side === null ? null : colourOfSide(side);
}

/**
 * Whoever in a list by seat owns a side's marks. A board holds sides, and a swap opening can give
 * the first of them to seat 2. Until it does either, the stones belong to nobody.
 */
export function ownerOf<Owner>(
  position: Position,
  bySeat: readonly Owner[],
  side: Side,
): Owner | null {
  const seat = seatOfSide(position, side);
  return seat === null ? null : (bySeat[seat - 1] ?? null);
}
