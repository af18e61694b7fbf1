import type { Review } from '@inarow/ai';
import { usualNodes } from '@inarow/ai/internal/coach';
import { historyOf, isChoice } from '@inarow/engine/internal';
import { moveNoun } from '../content/games/opening.js';
import { movedTo, type Round } from '../match/round.js';
import type { Thinker } from '../thinking/jobs.js';
import type { Course, Exercise } from './course.js';
import { reportOf, type MoveReport, type Report } from './report.js';
import { namesIn } from './words.js';

/** A review's limit for each move. With neither, it takes a few seconds in all. */
export interface Effort {
  readonly time?: number | undefined;
  readonly nodes?: number | undefined;
}

export interface ReviewRequest extends Effort {
  readonly thinker: Thinker;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number) => void) | undefined;
}

/** Each deeper review searches this many times as long as the one before. */
const DEEPER = 4;

/** The limit for a review of a round at some depth, given that for depth 1. */
export function effortAt(depth: number, round: Round, first: Effort): Effort {
  if (depth === 1) return first;
  const factor = DEEPER ** (depth - 1);
  if (first.time !== undefined) return { time: first.time * factor };
  const { game, moves } = round.position;
  return { nodes: (first.nodes ?? usualNodes(game, moves.length - round.setupMoves)) * factor };
}

/** Judges the moves of a round that were played, and not those that set it up. */
export function judgeRound(round: Round, request: ReviewRequest): Promise<Review> {
  const { thinker, time, nodes, signal, onProgress } = request;
  const settings = { from: round.setupMoves, names: namesIn(round), time, nodes };
  const { position } = round;
  return thinker.run('review', { position, settings, signal, onProgress });
}

/** The same, in words. */
export const reviewRound = async (round: Round, request: ReviewRequest): Promise<Report> =>
  reportOf(round, await judgeRound(round, request));

type Mistake = Pick<MoveReport, 'move' | 'refutation' | 'betterLine' | 'before' | 'after'>;

/** The position before a mistake, as an exercise. */
export function exerciseOf(
  game: Round,
  mistake: Mistake & Pick<MoveReport, 'index'>,
  subject: string,
  thinker: Thinker,
): Exercise {
  const round = movedTo(game, historyOf(game.position)[mistake.index]!);
  const names = namesIn(round);
  const verb = isChoice(mistake.move) ? 'chose' : 'played';
  return {
    subject,
    round,
    prompt: () =>
      `${names[round.position.turn! - 1]} ${verb} ${moveNoun(mistake.move)} here. Find a better move.`,
    async judge(position, move, signal) {
      const settings = { move, mistake: mistakeOf(mistake), names };
      const { isGood, refutation, why } = await thinker.run('retry', {
        position,
        settings,
        signal,
      });
      return isGood
        ? { isRight: true, isSolved: true, reply: [], text: why }
        : { isRight: false, refutation, text: why };
    },
    solution: () => Promise.resolve(mistake.betterLine),
  };
}

/** Only the fields that the worker needs, all of them plain data. */
const mistakeOf = ({ move, refutation, betterLine, before, after }: Mistake): Mistake => ({
  move,
  refutation,
  betterLine,
  before,
  after,
});

/** "Try again": some mistakes of one round. */
export function retryCourse(
  round: Round,
  mistakes: readonly MoveReport[],
  thinker: Thinker,
): Course {
  let given = 0;
  return {
    title: 'Try again',
    waiting: '',
    next() {
      const mistake = mistakes[given++];
      if (!mistake) return Promise.resolve(null);
      return Promise.resolve(exerciseOf(round, mistake, `move ${mistake.number}`, thinker));
    },
    hasNext: () => given < mistakes.length,
    standing: () => `Mistake ${Math.min(given, mistakes.length)} of ${mistakes.length}`,
    farewell: () => 'That was the last one.',
  };
}
