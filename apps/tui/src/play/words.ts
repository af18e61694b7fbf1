import type { Session } from '@inarow/session';

export const SAVED_TEXT = 'Your game is saved. To go on: inarow play --resume';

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

/** Carries out a typed move or command. Returns the reason if it is refused. */
export function obey(session: Session, line: string): string | null {
  const text = line.trim().toLowerCase();
  if (Object.hasOwn(WORDS, text)) return WORDS[text]!.run(session) ? null : WORDS[text]!.refusal;
  const played = session.play(line);
  return played.ok ? null : played.error.message;
}
