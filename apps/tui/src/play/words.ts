import type { Result } from '@inarow/engine';
import { playMove, takeOffer, type MatchHost } from '@inarow/session';

export const QUIT_WORDS: readonly string[] = ['quit', 'exit', 'q'];

/** The offers that may be typed in place of a move, with their help. None reads as a move. */
export const WORDS = {
  undo: 'take back your last move',
  redo: 'play it again',
  restart: 'start this round again',
  resign: 'give up this round',
  draw: 'call it a draw, once nobody can make a line',
} as const;

const isWord = (text: string): text is keyof typeof WORDS => Object.hasOwn(WORDS, text);

/** Why something was refused, or null if it was done. */
export const reasonIn = (done: Result<unknown>): string | null =>
  done.ok ? null : done.error.message;

/**
 * Carries out a typed move or word, and resolves to the reason if it is refused. Nobody types a
 * whole word by accident, so no question is asked.
 */
export async function obey(host: MatchHost, line: string): Promise<string | null> {
  const text = line.trim().toLowerCase();
  return reasonIn(await (isWord(text) ? takeOffer(host, text) : playMove(host, line)));
}
