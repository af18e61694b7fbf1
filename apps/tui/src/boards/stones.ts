// A board holds sides, and a swap opening can give the first of them to either seat.
import type { Position } from '@inarow/engine';
import type { Side } from '@inarow/engine/internal';
import { colourOfSeat, colourOfSide, ownerOf } from '@inarow/session';

/** The marker of whoever owns a side's stones, or `B` or `W` while nobody does. */
export const markerOfSide = (position: Position, markers: readonly string[], side: Side): string =>
  ownerOf(position, markers, side) ?? colourOfSide(side)[0]!;

/** `O is Black`. Empty if the game has no colours, or they have yet to be chosen. */
export function blackText(position: Position, markers: readonly string[]): string {
  const black = markers.find((_, at) => colourOfSeat(position, at + 1) === 'Black');
  return black ? `${black} is Black` : '';
}
