import { DRAW, type Position } from '@inarow/engine';
import type { RatedMove } from '../../analysis.js';
import { rewardOf, seatsOf } from '../../search/kernel.js';
import { playLine } from '../turns.js';
import type { ReviewedMove } from './types.js';

/** Keeps a seat that the evaluation writes off from dividing by zero. */
const LEAST_WEIGHT = 1e-6;

/**
 * Each seat's expected score, from the best move of the seat to move. A search knows only that
 * seat's, so several rivals share the rest by the game's own evaluation.
 */
export function chancesIn(
  position: Position,
  best: Pick<RatedMove, 'chance' | 'value' | 'line'> | undefined,
): number[] {
  const { rules, seats } = position.game;
  const outcome = position.outcome ?? (best!.value ? playLine(position, best!.line).outcome : null);
  if (outcome && (seats > 2 || !best)) {
    return seatsOf(rules).map((seat) => rewardOf(outcome.winner ?? DRAW, seat, seats));
  }
  const { chance, value } = best!;
  const state = position.copyState();
  const weights = seatsOf(rules).map((seat) => {
    if (seat === position.turn) return 0;
    return value === 'draw' ? 1 : Math.max(LEAST_WEIGHT, rules.evaluate?.(state, seat) ?? 1);
  });
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => rounded(weight === 0 ? chance : ((1 - chance) * weight) / total));
}

export const rounded = (share: number): number => Math.round(share * 1e4) / 1e4;

export const isMistake = ({ label }: Pick<ReviewedMove, 'label'>): boolean =>
  label !== 'best' && label !== 'good';

/** A loser's last blunder, since any before it was forgiven; or else the costliest mistake. */
export function turningPointOf(moves: readonly ReviewedMove[], end: Position): number | null {
  const winner = end.outcome?.winner;
  const mistakes = moves.filter((move) => isMistake(move) && move.seat !== winner);
  const fatal = winner ? mistakes.findLast(({ label }) => label === 'blunder') : undefined;
  const costliest = mistakes.toSorted((a, b) => a.loss - b.loss).at(-1);
  return (fatal ?? costliest)?.index ?? null;
}
