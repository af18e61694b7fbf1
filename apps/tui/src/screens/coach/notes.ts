import type { CoachState, Rating } from '@inarow/session/coach';
import type { Note, Notes } from '../../boards/board.js';
import type { Tone } from '../../draw/theme.js';

/** More ratings than this would bury the marks, so only the best few stand out. */
const CROWD = 25;
const BEST_FEW = 10;

/** Marks the move to play, if there is one. */
export const starred = (move: string | null | undefined, word: string): Notes =>
  new Map(move ? [[move, { sign: '★', text: `★ ${word}`, tone: 'best' }]] : []);

/** The beginner's marks, and the hint over them. */
export function coachNotes({ threats, hint }: CoachState): Notes {
  // The most urgent threat of a square is listed first, and must be the one that stays.
  const marks = threats.toReversed().map(({ move, kind, isOwn }): [string, Note] => {
    const count = kind === 'wins-board' ? 1 : 2;
    return [move, { sign: (isOwn ? '+' : '!').repeat(count), tone: isOwn ? 'best' : 'bad' }];
  });
  return new Map([...marks, ...starred(hint?.move, 'hint')]);
}

/** A proven loss looks bad even where every other move loses too. */
export const toneOf = ({ grade, value }: Rating): Tone =>
  value === 'loss' && grade !== 'best' ? 'bad' : grade;

export const ratingNotes = (ratings: readonly Rating[]): Notes =>
  new Map(
    ratings.map((rating, rank) => {
      const { move, sign, text, grade } = rating;
      const isFaint = ratings.length > CROWD && grade !== 'best' && rank >= BEST_FEW;
      return [move, { sign, text, tone: isFaint ? 'faint' : toneOf(rating) }];
    }),
  );
