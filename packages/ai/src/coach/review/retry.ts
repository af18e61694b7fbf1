import type { Position } from '@inarow/engine';
import { explainUnspoilt } from '../explain.js';
import { effectOf } from '../hint-words.js';
import type { Mistake, Names } from '../tutor.js';
import { INACCURACY } from './comparer.js';
import { nodesIn } from './effort.js';
import { isMistake } from './graph.js';
import { review } from './review.js';

export interface RetryOptions {
  /** The position before the mistake. */
  readonly position: Position;
  /** What a review said of the move that was played. */
  readonly mistake: Omit<Mistake, 'position'>;
  /** The new try, in written form. */
  readonly move: string;
  readonly names?: Names | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface RetryVerdict {
  readonly isGood: boolean;
  readonly refutation: readonly string[];
  /** Praise, or what is wrong with the move. It never gives a better one away. */
  readonly why: string;
}

const USUAL_MS = 1500;

/** Judges another try at a mistake as a review would, so that every good move is accepted. */
export async function judgeRetry(options: RetryOptions): Promise<RetryVerdict> {
  const { position, mistake, move, names, signal } = options;
  const wrong = (found: Omit<Mistake, 'position'>): RetryVerdict => ({
    isGood: false,
    refutation: found.refutation,
    why: explainUnspoilt({ ...found, position }, names),
  });
  if (move === mistake.move) return wrong(mistake);
  if (move !== mistake.betterLine[0]) {
    const from = position.moves.length;
    const { moves, chances } = await review({
      position: position.play(move),
      from,
      nodes: nodesIn(USUAL_MS, position.game),
      signal,
    });
    // This search is short, and may fail to prove what the game's review did.
    const { before } = mistake;
    const proven = { win: 1, draw: 0.5, loss: 0 }[before.value ?? 'loss'];
    const fallsShort =
      position.game.seats === 2 && proven - chances[1]![position.turn! - 1]! >= INACCURACY;
    if (isMistake(moves[0]!) || fallsShort)
      return wrong({ ...moves[0]!, before, betterLine: mistake.betterLine });
  }
  const effect = effectOf(position, move, names);
  return {
    isGood: true,
    refutation: [],
    why: `${move} is a good move${effect ? `: it ${effect}` : ''}.`,
  };
}
