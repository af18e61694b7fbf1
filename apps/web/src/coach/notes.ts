import {
  LABELS,
  type CoachState,
  type Label,
  type Rating,
  type ReviewerState,
} from '@inarow/session/coach';
import type { Note } from '../boards/board.js';

export const TONES: Readonly<Record<Label, Note['tone']>> = {
  best: 'best',
  good: 'good',
  inaccuracy: 'poor',
  mistake: 'poor',
  blunder: 'bad',
};

/** The note on a move that the coach recommends, if there is one. */
export const advised = (move: string | null, text: string): Note[] =>
  move === null ? [] : [{ move, text, sign: '✓', tone: 'best' }];

export const helpNotes = ({ hint, threats }: CoachState): Note[] => [
  ...advised(hint?.move ?? null, 'the hint'),
  ...threats.map(({ move, text, isOwn }): Note =>
    isOwn ? { move, text, sign: '★', tone: 'good' } : { move, text, sign: '!', tone: 'bad' },
  ),
];

/** On a wide board, the many other moves must not drown these. */
const MOST_STANDING_OUT = 10;

export const ratingNotes = (ratings: readonly Rating[]): Note[] =>
  ratings.map(({ move, sign, text, grade }, rank) => ({
    move,
    sign,
    text: grade === 'best' ? `best move, ${text}` : text,
    tone: grade === 'bad' || (rank >= MOST_STANDING_OUT && grade !== 'best') ? 'faint' : grade,
  }));

export function reviewNotes({ move, better, line }: ReviewerState): Note[] {
  const notes = advised(better, 'the better move');
  if (line || !move?.isMistake) return notes;
  const { sign, name } = LABELS[move.label];
  return [...notes, { move: move.move, sign, text: name, tone: TONES[move.label], aside: true }];
}
