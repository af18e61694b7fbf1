// What the coach writes on a board. Both apps draw these, so a sign means the same everywhere.
import type { Highlight, Label } from '@inarow/ai';
import type { Position } from '@inarow/engine';
import type { Rating } from './ratings.js';
import type { MoveReport } from './report.js';
import type { ThreatMark } from './threats.js';
import { LABELS } from './words.js';

/** How good a move is. Each app's theme gives it a colour. */
export type Tone = 'best' | 'good' | 'poor' | 'bad' | 'faint';

/** A sign on a square, or under a piece that could be given. A move has at most one. */
export interface Mark {
  readonly move: string;
  /** At most three characters. */
  readonly sign: string;
  /** A longer form of the sign, for a square with room for it. */
  readonly caption?: string;
  /** The meaning in words, for a tooltip and a screen reader. */
  readonly text: string;
  readonly tone: Tone;
  /** Whether the move has been played, so that the sign must leave room for its marker. */
  readonly aside?: boolean;
}

export const TONES: Readonly<Record<Label, Tone>> = {
  best: 'best',
  good: 'good',
  inaccuracy: 'poor',
  mistake: 'poor',
  blunder: 'bad',
};

/** The mark on the move that the coach recommends, if there is one. */
export function advised(move: string | null, word: 'hint' | 'better'): Mark[] {
  const text = word === 'hint' ? 'the hint' : 'the better move';
  return move === null ? [] : [{ move, sign: '★', caption: `★ ${word}`, text, tone: 'best' }];
}

/** `+` wins and `!` has to be blocked, doubled if the game depends on it. `??` loses at once. */
function threatMark({ move, kind, isOwn, text }: ThreatMark): Mark {
  if (kind === 'loses') return { move, sign: '??', text, tone: 'bad' };
  const sign = (isOwn ? '+' : '!').repeat(kind === 'wins' ? 2 : 1);
  return { move, sign, text, tone: isOwn ? 'good' : 'poor' };
}

const ROLES: Readonly<Record<Highlight['role'], Pick<Mark, 'sign' | 'tone'>>> = {
  threat: { sign: '!', tone: 'bad' },
  target: { sign: '#', tone: 'poor' },
  safe: { sign: '=', tone: 'good' },
  unsafe: { sign: '?', tone: 'bad' },
  line: { sign: '~', tone: 'poor' },
};

/** What a reason or a hint speaks of, on the board that it is about. */
export const highlightMarks = (highlights: readonly Highlight[], position: Position): Mark[] => {
  const squares = position.game.squares.flat();
  const isTaken = (move: string): boolean =>
    squares.some(({ name }) => name === move) && position.at(move) !== null;
  return highlights.map(({ move, role, text }) => ({
    move,
    text,
    ...ROLES[role],
    aside: isTaken(move),
  }));
};

/** Each sign of some marks with its meaning, once. */
export const legendOf = (marks: readonly Mark[]): Mark[] =>
  marks.filter(
    ({ sign, text }, at) => marks.findIndex((one) => one.sign === sign && one.text === text) === at,
  );

/** Where marks share a square, the first keeps it. */
const oneEach = (marks: readonly Mark[]): Mark[] =>
  marks.filter(({ move }, at) => marks.findIndex((other) => other.move === move) === at);

/** The hint, what it speaks of, and the threats, which have the most urgent first. */
export const helpMarks = (
  hinted: string | null,
  threats: readonly ThreatMark[],
  spoken: readonly Mark[] = [],
): Mark[] => oneEach([...advised(hinted, 'hint'), ...spoken, ...threats.map(threatMark)]);

/** With more ratings than this, only the best few stand out, or they would bury the board. */
const MANY_RATINGS = 25;
const BEST_FEW = 10;

/** A proven loss looks bad even where every other move loses too, except the slowest one. */
export const toneOf = ({ grade, value }: Rating): Tone =>
  value === 'loss' && grade !== 'best' ? 'bad' : grade;

/** A board with no more legal moves than this has room for a rating on each. */
const FEW_RATINGS = 16;
const MOST_THAT_MATTER = 5;

/** The best move, and a few that are nearly as good. */
export const ratingsThatMatter = (ratings: readonly Rating[]): readonly Rating[] =>
  ratings.length <= FEW_RATINGS
    ? ratings
    : ratings
        .filter(({ grade, value }, rank) => {
          const isClose = grade === 'best' || (grade === 'good' && ratings[0]!.value !== 'win');
          return rank === 0 || (isClose && value !== 'loss');
        })
        .slice(0, MOST_THAT_MATTER);

export const ratingMarks = (ratings: readonly Rating[]): Mark[] =>
  ratings.map((rating, rank) => {
    const { move, sign, text, grade } = rating;
    const isFaint = ratings.length > MANY_RATINGS && grade !== 'best' && rank >= BEST_FEW;
    return {
      ...{ move, sign, caption: text },
      text: grade === 'best' ? `best move, ${text}` : text,
      tone: isFaint ? 'faint' : toneOf(rating),
    };
  });

/** The better move, the verdict on a mistake, and what the reason speaks of. `after` is the move's position. */
export function reviewMarks(
  { move, better, label, isMistake, highlights }: MoveReport,
  after: Position,
): Mark[] {
  const { sign, name } = LABELS[label];
  const verdict = { move, sign, text: name, tone: TONES[label], aside: true };
  const spoken = highlightMarks(highlights, after);
  return oneEach([...advised(better, 'better'), ...(isMistake ? [verdict] : []), ...spoken]);
}
