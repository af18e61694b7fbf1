/** What the ladders of all games share. It uses only arithmetic that every machine rounds alike. */
import type { Random } from '@inarow/engine';

/** A player between two of the stages, which are evenly spaced over the skills from 0 to 1. */
export function playerAt<Trait extends string>(
  stages: readonly Readonly<Record<Trait, number>>[],
  skill: number,
): Record<Trait, number> {
  const place = skill * (stages.length - 1);
  const index = Math.min(Math.floor(place), stages.length - 2);
  const [below, above] = [stages[index]!, stages[index + 1]!];
  const player: Record<Trait, number> = { ...below };
  for (const trait in player) player[trait] += (above[trait] - below[trait]) * (place - index);
  return player;
}

/**
 * The chance of noticing something. `alertness` is that chance for the plainest things, and
 * `difficulty` divides its odds.
 */
export const chanceToNotice = (alertness: number, difficulty: number): number =>
  alertness / (alertness + difficulty * (1 - alertness));

/** One of the two whole numbers around an amount, so that on average it is the amount. */
export const roundByChance = (amount: number, random: Random): number =>
  Math.floor(amount + random());
