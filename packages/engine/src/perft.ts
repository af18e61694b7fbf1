import { requireInteger } from './errors.js';
import type { Position } from './position.js';
import { PLAYING, type Rules } from './rules.js';

const DEEPEST = 1000;

function countSequences(rules: Rules, state: unknown, depth: number): number {
  if (depth === 0) return 1;
  if (rules.outcome(state) !== PLAYING) return 0;
  const moves = rules.legalMoves(state);
  if (depth === 1) return moves.length;
  let total = 0;
  for (const move of moves) {
    const next = rules.copy(state);
    rules.apply(next, move);
    total += countSequences(rules, next, depth - 1);
  }
  return total;
}

/** The number of sequences of exactly `depth` moves: a fingerprint of a game's rules. */
export function perft(position: Position, depth: number): number {
  requireInteger('the depth', depth, 0, DEEPEST);
  return countSequences(position.game.rules, position.copyState(), depth);
}
