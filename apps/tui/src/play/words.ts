import type { Result } from '@inarow/engine';
import type { Session } from '@inarow/session';

export const SAVED_TEXT = 'Your game is saved. To go on: inarow play --resume';

export const QUIT_WORDS: readonly string[] = ['quit', 'exit', 'q'];

interface Word {
  readonly help: string;
  readonly run: (session: Session) => boolean;
  /** Why it did nothing. */
  readonly refusal: string;
}

/** The commands that may be typed in place of a move. None reads as a move in any game. */
export const WORDS: Readonly<Record<string, Word>> = {
  undo: {
    help: 'take back your last move',
    run: (session) => session.undo(),
    refusal: 'there is nothing to undo',
  },
  redo: {
    help: 'play it again',
    run: (session) => session.redo(),
    refusal: 'there is nothing to redo',
  },
  restart: {
    help: 'start this round again',
    run: (session) => session.restart(),
    refusal: 'the round has not begun',
  },
  resign: {
    help: 'give up this round',
    run: (session) => session.resign(),
    refusal: 'only the person to move can resign',
  },
  draw: {
    help: 'call it a draw, once nobody can make a line',
    run: (session) => session.agreeDraw(),
    refusal: 'a line can still be made, so it is not a draw yet',
  },
};

/** Why a move was refused, or null if it was played. */
export const reasonIn = (played: Result<unknown>): string | null =>
  played.ok ? null : played.error.message;

/** Carries out a typed move or command. Returns the reason if it is refused. */
export function obey(session: Session, line: string): string | null {
  const text = line.trim().toLowerCase();
  if (Object.hasOwn(WORDS, text)) return WORDS[text]!.run(session) ? null : WORDS[text]!.refusal;
  return reasonIn(session.play(line));
}
