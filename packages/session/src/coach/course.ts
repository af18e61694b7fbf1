import type { Position } from '@inarow/engine';
import type { Round } from '../match/round.js';

/** What comes of a move in an exercise. */
export type Answer =
  | {
      readonly isRight: true;
      /** The opponent's moves, if the exercise goes on. */
      readonly reply: readonly string[];
      readonly isSolved: boolean;
      readonly text: string;
    }
  | { readonly isRight: false; readonly refutation: readonly string[]; readonly text: string };

/** One position to solve. `position` is `round.position`, or where right moves have led from it. */
export interface Exercise {
  /** What it is about, to go after the course's title. */
  readonly subject: string;
  readonly round: Round;
  /** Said first when the user solves it by themselves. */
  readonly praise?: string;
  prompt(position: Position): string;
  /** The move is legal, and in written form. */
  judge(position: Position, move: string, signal: AbortSignal): Promise<Answer>;
  solution(position: Position, signal: AbortSignal): Promise<readonly string[]>;
}

/** How an exercise went. It is `clean` if it took no wrong move and no hint. */
export type Outcome = 'clean' | 'solved' | 'missed';

/** Exercises in a row: puzzles, or the mistakes of one or many games. */
export interface Course {
  readonly title: string;
  /** Null when there is none left. */
  next(signal: AbortSignal, onProgress: (done: number) => void): Promise<Exercise | null>;
  /** False if `next` is known to have nothing more. */
  hasNext(): boolean;
  /** Told `missed` at the first slip or hint, and how it ended if the user solved it. */
  note?(outcome: Outcome): Promise<void>;
  /** What a miss would destroy, such as a streak, as a sentence. Null if nothing is at stake. */
  stake?(): string | null;
  /** A standing line, such as the streak. */
  standing?(): string;
  /** Short lines about the exercise under way. Once it is over they may tell more. */
  details?(isOver: boolean): readonly string[];
  /** Said while `next` works. */
  readonly waiting: string;
  /** Said when there is none left. */
  farewell(): string;
}
