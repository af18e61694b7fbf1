import { DRAW, type Position, type Seat } from '@inarow/engine';
import type { RatedMove } from '../../analysis.js';
import { rewardOf, seatsOf } from '../../search/kernel.js';
import { playLine } from '../turns.js';
import type { ReviewedMove } from './types.js';

/** Keeps a seat that the evaluation writes off from dividing by zero. */
const LEAST_WEIGHT = 1e-6;

const sumOf = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b);

type Rating = Pick<RatedMove, 'chance' | 'value' | 'line'>;

/**
 * Each seat's expected score. A search knows only its own seat's: the `best` move's for the seat to
 * move, and the `last` move's for the seat that made it. Any others share the rest by the game's own
 * evaluation.
 */
export function chancesIn(position: Position, best?: Rating, last?: Rating): number[] {
  const { rules, seats } = position.game;
  const isDecided = seats > 2 && best?.value;
  const outcome = position.outcome ?? (isDecided ? playLine(position, best.line).outcome : null);
  if (outcome) return seatsOf(rules).map((seat) => rewardOf(outcome.winner ?? DRAW, seat, seats));

  const state = position.copyState();
  const known = new Map([[position.turn!, best!.chance]]);
  if (last && position.previous!.turn !== position.turn && best!.value !== 'draw')
    known.set(position.previous!.turn!, Math.min(last.chance, 1 - best!.chance));
  const weightOf = (seat: Seat): number => {
    if (known.has(seat)) return 0;
    return best!.value === 'draw' ? 1 : Math.max(LEAST_WEIGHT, rules.evaluate?.(state, seat) ?? 1);
  };
  const rest = 1 - sumOf([...known.values()]);
  const weights = sumOf(seatsOf(rules).map(weightOf));
  return seatsOf(rules).map((seat) =>
    rounded(known.get(seat) ?? (rest * weightOf(seat)) / weights),
  );
}

export const rounded = (share: number): number => Math.round(share * 1e4) / 1e4;

export const isMistake = ({ label }: Pick<ReviewedMove, 'label'>): boolean =>
  label !== 'best' && label !== 'good';

/** A seat with this chance has the upper hand. */
const LEAD = 0.6;

/** The costliest mistake from which the winner's lead grew for good, or else the costliest of all. */
export function turningPointOf(
  moves: readonly ReviewedMove[],
  chances: readonly (readonly number[])[],
): number | null {
  const winner = chances.at(-1)!.findIndex((chance) => chance > LEAD) + 1;
  const lastOpen = winner ? chances.findLastIndex((shares) => shares[winner - 1]! <= LEAD) : 0;
  const costliestFrom = (first: number): ReviewedMove | undefined =>
    moves
      .slice(first)
      .filter((move) => isMistake(move) && move.seat !== winner)
      .sort((a, b) => a.loss - b.loss)
      .at(-1);
  // Among many seats, an early mistake by one says little about why another won.
  const hasTwoSeats = chances[0]!.length === 2;
  return (
    (costliestFrom(Math.max(0, lastOpen)) ?? (hasTwoSeats ? costliestFrom(0) : null))?.index ?? null
  );
}

/** Whether the position was proven lost, or the move is and no other was found to be much better. */
export const isAlreadyLost = (move: Pick<ReviewedMove, 'label' | 'before' | 'after'>): boolean =>
  move.before.value === 'loss' || (move.after.value === 'loss' && !isMistake(move));
