import { DRAW, type Position } from '@inarow/engine';
import type { RatedMove } from '../../analysis.js';
import { rewardOf, seatsOf } from '../../search/kernel.js';
import { playLine } from '../turns.js';
import type { ReviewedMove } from './types.js';

/** Keeps a seat that the evaluation writes off from dividing by zero. */
const LEAST_WEIGHT = 1e-6;

type Rating = Pick<RatedMove, 'chance' | 'value' | 'line'>;

/**
 * Each seat's expected score, from the best move of the seat to move. A search knows only that
 * seat's, so several rivals share the rest: by the rating of the `last` move for the seat that made
 * it, and otherwise by the game's own evaluation.
 */
export function chancesIn(position: Position, best?: Rating, last?: Rating): number[] {
  const { rules, seats } = position.game;
  const isDecided = seats > 2 && best?.value;
  const outcome = position.outcome ?? (isDecided ? playLine(position, best.line).outcome : null);
  if (outcome) return seatsOf(rules).map((seat) => rewardOf(outcome.winner ?? DRAW, seat, seats));

  const { chance, value } = best!;
  const state = position.copyState();
  const weights = seatsOf(rules).map((seat) => {
    if (seat === position.turn) return 0;
    if (value === 'draw') return 1;
    const rated = seat === position.previous?.turn ? last?.chance : undefined;
    return Math.max(LEAST_WEIGHT, rated ?? rules.evaluate?.(state, seat) ?? 1 / seats);
  });
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => rounded(weight === 0 ? chance : ((1 - chance) * weight) / total));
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
  return (costliestFrom(Math.max(0, lastOpen)) ?? costliestFrom(0))?.index ?? null;
}
