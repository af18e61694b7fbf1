import type { Position } from '@inarow/engine';
import type { RatedMove, Value, Verdict } from './analysis.js';
import { drawShare } from './search/kernel.js';
import type { Ratings } from './specialist.js';

/** Only a proof is certain. */
const LEAST_DOUBT = 0.001;
const UNKNOWN_LENGTH = Number.MAX_SAFE_INTEGER;

function chanceOf({ value, chance }: RatedMove, seats: number): number {
  if (value) return { win: 1, draw: drawShare(seats), loss: 0 }[value];
  return Math.min(1 - LEAST_DOUBT, Math.max(LEAST_DOUBT, Math.round(chance * 1e4) / 1e4));
}

function verdictOf(value: Value | null, { winIn, lossIn }: Verdict): Verdict {
  if (value === 'win' && winIn !== undefined) return { value, winIn };
  if (value === 'loss' && lossIn !== undefined) return { value, lossIn };
  return { value };
}

const bestFirst = (a: RatedMove, b: RatedMove): number =>
  b.chance - a.chance ||
  (a.winIn ?? UNKNOWN_LENGTH) - (b.winIn ?? UNKNOWN_LENGTH) ||
  (b.lossIn ?? UNKNOWN_LENGTH) - (a.lossIn ?? UNKNOWN_LENGTH);

/** Puts a search's ratings in order, best first, and says what they prove about the position. */
export function rank(position: Position, ratings: Ratings): Verdict & { moves: RatedMove[] } {
  const moves = ratings.moves
    .map((rated) => ({
      move: rated.move,
      chance: chanceOf(rated, position.game.seats),
      ...verdictOf(rated.value, rated),
      line: [...rated.line],
    }))
    .sort(bestFirst);
  const best = moves[0]!;
  const allProven = moves.length === position.legalMoves.length && moves.every((m) => m.value);
  const derived = best.value === 'win' || allProven ? best.value : null;
  return { ...verdictOf(ratings.value === undefined ? derived : ratings.value, best), moves };
}
