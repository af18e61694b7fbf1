// The seats of the invitation form, each one of `SEAT_CHOICES`.
import { ME, OPEN } from '@inarow/session/remote';

/** The seats for a game that has `count`. If the user's own has gone, they take the first. */
export function fitted(seats: readonly string[], count: number): string[] {
  const kept = Array.from({ length: count }, (_, at) => seats[at] ?? OPEN);
  return seats.indexOf(ME) >= count ? kept.with(0, ME) : kept;
}

/** The user holds one seat at most, so taking another swaps the two. */
export const withSeat = (seats: readonly string[], index: number, choice: string): string[] =>
  seats.map((seat, at) => {
    if (at === index) return choice;
    return seat === ME && choice === ME ? seats[index]! : seat;
  });
