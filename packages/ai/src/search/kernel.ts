import { DRAW, type Rules, type Seat } from '@inarow/engine';

/** A new state: `state` after a move. */
export function stateAfter(rules: Rules, state: unknown, move: number): unknown {
  const next = rules.copy(state);
  rules.apply(next, move);
  return next;
}

/** Each seat's score in a draw. A seat that plays alone still prefers to win. */
export const drawShare = (seats: number): number => 1 / Math.max(2, seats);

/** A seat's score in a finished game. */
export function rewardOf(outcome: number, seat: Seat, seats: number): number {
  if (outcome === DRAW) return drawShare(seats);
  return outcome === seat ? 1 : 0;
}

/** The game's own guess at a seat's score, clamped so that a careless one cannot pass for a proof. */
export const evaluation = (rules: Rules, state: unknown, seat: Seat): number =>
  Math.min(1, Math.max(0, rules.evaluate!(state, seat) || 0));

export const seatsOf = ({ seats }: Rules): Seat[] =>
  Array.from({ length: seats }, (_, index) => index + 1);

export const mayWin = (rules: Rules, state: unknown, seat: Seat): boolean =>
  rules.canWin?.(state, seat) ?? true;
