import type { Label, Verdict } from '@inarow/ai';
import { hasMarks } from '@inarow/ai/internal/coach';
import { historyOf, isSwap, openingOf, sideOfSeat } from '@inarow/engine/internal';
import type { Round } from '../match/round.js';

/** Each label's name, and the sign that tells it without colour. */
export const LABELS: Readonly<Record<Label, { readonly name: string; readonly sign: string }>> = {
  best: { name: 'Best', sign: '' },
  good: { name: 'Good', sign: '' },
  inaccuracy: { name: 'Inaccuracy', sign: '?!' },
  mistake: { name: 'Mistake', sign: '?' },
  blunder: { name: 'Blunder', sign: '??' },
};

/**
 * What sentences call the seats: their markers where the board shows those, else their names. In a
 * swap opening a player places stones of both colours, so a round that has one uses names too.
 */
export function namesIn({ seats, position, setupMoves }: Round): string[] {
  const { game } = position;
  const isSettled =
    !isSwap(openingOf(game)) || sideOfSeat(historyOf(position)[setupMoves] ?? position, 1) !== null;
  return seats.map(({ marker, name }) => (isSettled && hasMarks(game) ? marker : name));
}

/** Only a proof is shown as 0 or 100. */
const points = (chance: number): number =>
  Number.isInteger(chance) ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));

export const percent = (chance: number): string => `${points(chance)}%`;

/** `wins in 3`, `draws`, or the chance where nothing is proven. */
export function ratingText({ value, winIn, lossIn, chance }: Verdict & { chance: number }): string {
  if (!value) return percent(chance);
  const turns = winIn ?? lossIn;
  return { win: 'wins', draw: 'draws', loss: 'loses' }[value] + (turns ? ` in ${turns}` : '');
}

/** At most three characters, for a square: `W3`, `D`, `L2` or `54`. */
export function ratingSign({ value, winIn, lossIn, chance }: Verdict & { chance: number }): string {
  if (!value) return String(points(chance));
  const turns = winIn ?? lossIn ?? Infinity;
  return value[0]!.toUpperCase() + (turns < 100 ? turns : '');
}
