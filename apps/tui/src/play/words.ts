import type { Result } from '@inarow/engine';
import { playMove, takeOffer, type MatchHost, type MatchOfferId } from '@inarow/session';

export const QUIT_WORDS: readonly string[] = ['quit', 'exit', 'q'];

/** The offers that may be typed in place of a move, with their help. None reads as a move. */
export const WORDS = {
  undo: 'take back your last move',
  redo: 'play it again',
  restart: 'start this round again',
  resign: 'give up this round',
  draw: 'call it a draw, once nobody can make a line',
} as const;

/** The same for an online match. An offer is accepted with the word that makes it. */
export const ONLINE_WORDS = {
  draw: 'offer a draw, or accept one',
  takeback: 'ask to take back your move, or allow it',
  undo: 'the same as takeback',
  decline: 'turn down an offer, or withdraw your own',
  resign: 'give up this round',
  abort: 'call the game off, before everyone has moved',
  claim: 'end the round when the player to move has left',
  rematch: 'offer to play again, or accept',
} as const;

type Word = keyof typeof WORDS | keyof typeof ONLINE_WORDS;

export const isWordIn = (words: object, text: string): text is Word => Object.hasOwn(words, text);

const offerOf = (word: Word): MatchOfferId =>
  word === 'takeback' ? 'undo' : word === 'rematch' ? 'next' : word;

/** Why something was refused, or null if it was done. */
export const reasonIn = (done: Result<unknown>): string | null =>
  done.ok ? null : done.error.message;

/**
 * Carries out a typed move or word, and resolves to the reason if it is refused. Nobody types a
 * whole word by accident, so no question is asked.
 */
export async function obey(host: MatchHost, line: string): Promise<string | null> {
  const text = line.trim().toLowerCase();
  const isWord = isWordIn(WORDS, text) || (!!host.state.online && isWordIn(ONLINE_WORDS, text));
  return reasonIn(await (isWord ? takeOffer(host, offerOf(text)) : playMove(host, line)));
}
