import type { CoachState, Rating } from '@inarow/session/coach';
import type { Note, Notes } from '../../boards/board.js';

const STAR: Note = { sign: '★', tone: 'best' };

/** Marks the move to play, if there is one. */
export const starred = (move: string | null | undefined): Notes =>
  new Map(move ? [[move, STAR]] : []);

/** The beginner's marks, and the hint over them. */
export function coachNotes({ threats, hint }: CoachState): Notes {
  // The most urgent threat of a square is listed first, and must be the one that stays.
  const marks = threats.toReversed().map(({ move, kind, isOwn }): [string, Note] => {
    const count = kind === 'wins-board' ? 1 : 2;
    return [move, { sign: (isOwn ? '+' : '!').repeat(count), tone: isOwn ? 'best' : 'bad' }];
  });
  return new Map([...marks, ...starred(hint?.move)]);
}

export const ratingNotes = (ratings: readonly Rating[]): Notes =>
  new Map(ratings.map(({ move, sign, text, grade }) => [move, { sign, text, tone: grade }]));
