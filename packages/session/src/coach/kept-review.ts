// A review as it is stored with its match. It can always be made again, so whatever is wrong with a
// stored one, it is simply not used.
import type { Review } from '@inarow/ai';
import { MOTIFS, type Motif } from '@inarow/ai/internal/coach';
import { playMoves } from '@inarow/engine';
import { historyOf, printable } from '@inarow/engine/internal';
import * as v from 'valibot';
import { digest } from '../match/ids.js';
import type { Round } from '../match/round.js';
import type { MatchStore } from '../saving/match-store.js';
import { parseJson } from '../saving/settings.js';
import { namesIn } from './words.js';

const FORMAT_VERSION = 1;

/** The stored match that a round belongs to. */
export interface Home {
  readonly store: MatchStore;
  readonly matchId: string;
}

export interface KeptReview {
  /** 1 for a first review, and one more each time that it was deepened. */
  readonly depth: number;
  readonly review: Review;
}

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = v.pipe(v.string(), v.transform(printable));

const VERDICT = v.object({
  value: v.nullable(v.picklist(['win', 'draw', 'loss'])),
  winIn: v.exactOptional(whole),
  lossIn: v.exactOptional(whole),
});

const MOVE = v.object({
  move: text,
  seat: whole,
  label: v.picklist(['best', 'good', 'inaccuracy', 'mistake', 'blunder']),
  better: v.nullable(text),
  why: v.nullable(text),
  motif: v.nullable(v.picklist(Object.keys(MOTIFS) as Motif[])),
  highlights: v.array(
    v.object({
      move: text,
      role: v.picklist(['threat', 'target', 'safe', 'unsafe', 'line']),
      text,
    }),
  ),
  index: whole,
  loss: v.number(),
  before: VERDICT,
  after: VERDICT,
  refutation: v.array(text),
  betterLine: v.array(text),
});

const STORED = v.object({
  version: v.literal(FORMAT_VERSION),
  subject: v.unknown(),
  depth: v.pipe(whole, v.minValue(1)),
  review: v.object({
    moves: v.array(MOVE),
    chances: v.array(v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(1)))),
    turningPoint: v.nullable(whole),
    moments: v.array(whole),
    accuracy: v.array(v.nullable(v.pipe(whole, v.maxValue(100)))),
  }),
});

const NEWER = v.object({ version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) });

/** All that a review depends on. The names are in its sentences. */
const subjectOf = (round: Round): object => ({
  ...round.position.toJSON(),
  from: round.setupMoves,
  names: namesIn(round),
});

/** Whether a review has each move of the round, and lines that can be played on its board. */
function fits({ moves, chances }: Review, round: Round): boolean {
  const positions = historyOf(round.position).slice(round.setupMoves);
  return (
    moves.length === positions.length - 1 &&
    chances.length === positions.length &&
    chances.every(({ length }) => length === round.seats.length) &&
    moves.every(({ move, seat, index, better, betterLine, refutation }, at) => {
      const [before, after] = [positions[at]!, positions[at + 1]!];
      return (
        move === after.lastMove &&
        seat === before.turn &&
        index === round.setupMoves + at &&
        better === (betterLine[0] ?? null) &&
        playMoves(before, betterLine).ok &&
        playMoves(after, refutation).ok
      );
    })
  );
}

/** A review as it is stored, and as a backup carries it. */
export const jsonOfReview = (round: Round, kept: KeptReview): object => ({
  version: FORMAT_VERSION,
  subject: subjectOf(round),
  ...kept,
});

/** Null unless the JSON is a sound review of this round. */
export function reviewIn(json: unknown, round: Round): KeptReview | null {
  const parsed = v.safeParse(STORED, json);
  if (!parsed.success) return null;
  const { subject, depth, review } = parsed.output;
  const isOfRound = JSON.stringify(subject) === JSON.stringify(subjectOf(round));
  return isOfRound && fits(review, round) ? { depth, review } : null;
}

/** Null if the round has no review that can be used. */
export async function loadReview(
  round: Round,
  { store, matchId }: Home,
): Promise<KeptReview | null> {
  const stored = await store.reviews.read(matchId, digest(subjectOf(round)));
  return stored === null ? null : reviewIn(parseJson(stored), round);
}

/** Stores a review, unless a deeper one is there, or one that a newer inarow wrote. */
export function keepReview(
  round: Round,
  kept: KeptReview,
  { store, matchId }: Home,
): Promise<void> {
  const stored = `${JSON.stringify(jsonOfReview(round, kept))}\n`;
  return store.reviews.write(matchId, digest(subjectOf(round)), stored, (old) => {
    const json = parseJson(old);
    return !v.is(NEWER, json) && (reviewIn(json, round)?.depth ?? 0) <= kept.depth;
  });
}
