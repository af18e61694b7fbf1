import { firstTurn, hintFrom, playLine, sayTurn } from '@inarow/ai/internal/coach';
import type { Position, Result } from '@inarow/engine';
import { refused } from '@inarow/engine/internal';
import { movedTo, type Round } from '../round.js';
import type { Answer, Course, Exercise } from './course.js';
import { positionIn, stepped, type Line } from './line.js';
import { Store } from './store.js';
import { namesIn } from './words.js';

/**
 * `loading` leads to `solving`, or to `finished` when no exercise is left. A move goes through
 * `checking` to `solving`, `wrong` or `solved`. `shown` is after `reveal`, and `failed` after a
 * search broke down.
 */
export type TrainerPhase =
  'loading' | 'solving' | 'checking' | 'wrong' | 'solved' | 'shown' | 'finished' | 'failed';

export interface TrainerState {
  readonly phase: TrainerPhase;
  readonly title: string;
  /** What the exercise is about: its game, or `move 3`. Empty while there is none. */
  readonly subject: string;
  /** While loading takes long enough to measure: from 0 to 1. */
  readonly progress: number | null;
  /** The round at the position to draw. Both are null while there is no exercise. */
  readonly round: Round | null;
  readonly position: Position | null;
  /** The task: `X to move and win in 2 turns.` */
  readonly prompt: string;
  /** What to tell the user now. It may be empty. */
  readonly text: string;
  /** The streak, or how many are left. It may be empty. */
  readonly standing: string;
  /** The square or piece to mark, after the second hint. */
  readonly hinted: string | null;
  /** The refutation or the solution, for `step`. */
  readonly line: Line | null;
  readonly acceptsMove: boolean;
  readonly canHint: boolean;
  readonly canReveal: boolean;
  readonly canRetry: boolean;
  readonly canNext: boolean;
}

/** What is on show. */
interface Scene {
  readonly phase: TrainerPhase;
  readonly text?: string;
  readonly progress?: number;
  readonly line?: Line;
  readonly tried?: Position;
  readonly hints?: number;
  readonly hinted?: string;
}

/** Takes the user through exercises: puzzles, the drill, and "try again" after a review. */
export class Trainer extends Store<TrainerState> {
  readonly #course: Course;
  #exercise: Exercise | null = null;
  /** Where the user is to move. */
  #base: Position | null = null;
  #scene: Scene = { phase: 'loading' };
  #isClean = true;
  /** Solved or revealed, so that playing it through again counts for nothing. */
  #isSpent = false;

  constructor(course: Course) {
    super();
    this.#course = course;
    this.#load();
  }

  /** Takes a move in any form that a prompt takes. */
  play(move: string): Result<Position> {
    const [exercise, base] = [this.#exercise, this.#base];
    if (!exercise || !base || !this.state.acceptsMove) {
      return refused('illegal-move', 'it is not your move');
    }
    const played = base.tryPlay(move);
    if (!played.ok) return played;
    const tried = played.value;
    this.#ask(
      { phase: 'checking', tried },
      (signal) => exercise.judge(base, tried.lastMove!, signal),
      (answer) => this.#answered(tried, answer),
    );
    return played;
  }

  /** Gives the idea, and when called again, the move. */
  hint(): boolean {
    if (!this.state.canHint) return false;
    const hints = (this.#scene.hints ?? 0) + 1;
    return this.#solve((line, base, { round }) => {
      const { idea, advice, move } = hintFrom(
        base,
        { move: line[0]!, value: null },
        namesIn(round),
      );
      const told = hints === 1 ? { text: idea } : { text: advice, hinted: move };
      return { phase: 'solving', hints, ...told };
    });
  }

  /** Gives up, and shows the solution. */
  reveal(): boolean {
    if (!this.state.canReveal) return false;
    return this.#solve((moves, start) => {
      this.#isSpent = true;
      const line = { title: 'The solution', start, moves, shown: 1 };
      return {
        phase: 'shown',
        line,
        text: `The solution is ${sayTurn(firstTurn(start, moves))}.`,
      };
    });
  }

  /** Goes back to before the wrong move, or after the end to the exercise's start. */
  retry(): boolean {
    if (!this.state.canRetry) return false;
    if (!this.#exercise) return this.#load();
    if (['solved', 'shown'].includes(this.#scene.phase)) this.#base = this.#exercise.round.position;
    return this.#show({ phase: 'solving' });
  }

  /** Goes on to the next exercise. Skipping one counts as missing it. */
  next(): boolean {
    if (!this.state.canNext) return false;
    this.#slip();
    return this.#load();
  }

  /** Steps forwards or backwards through the line. */
  step(steps: number): boolean {
    const { line } = this.#scene;
    return line !== undefined && this.#show({ ...this.#scene, line: stepped(line, steps) });
  }

  protected view(): TrainerState {
    const {
      phase,
      text = '',
      progress = null,
      line = null,
      tried,
      hints = 0,
      hinted,
    } = this.#scene;
    const [exercise, base] = [this.#exercise, this.#base];
    const position = line ? positionIn(line) : (tried ?? base);
    const isAmong = (...phases: TrainerPhase[]): boolean => phases.includes(phase);
    return {
      phase,
      title: this.#course.title,
      subject: exercise?.subject ?? '',
      progress,
      round: exercise && movedTo(exercise.round, position!),
      position,
      prompt: exercise?.prompt(isAmong('solved') ? exercise.round.position : base!) ?? '',
      text,
      standing: this.#course.standing?.() ?? '',
      hinted: hinted ?? null,
      line,
      acceptsMove: phase === 'solving',
      canHint: phase === 'solving' && hints < 2,
      canReveal: isAmong('solving', 'wrong'),
      canRetry: isAmong('wrong', 'solved', 'shown', 'failed'),
      canNext: exercise !== null && this.#course.hasNext(),
    };
  }

  #load(): true {
    const text = this.#course.waiting;
    this.#exercise = this.#base = null;
    return this.#ask(
      { phase: 'loading', text },
      (signal) =>
        this.#course.next(signal, (progress) => {
          if (!signal.aborted) this.#show({ phase: 'loading', text, progress });
        }),
      (exercise) => {
        this.#exercise = exercise;
        this.#base = exercise?.round.position ?? null;
        this.#isClean = true;
        this.#isSpent = false;
        return exercise
          ? { phase: 'solving' }
          : { phase: 'finished', text: this.#course.farewell() };
      },
    );
  }

  #answered(tried: Position, answer: Answer): Scene {
    const { text } = answer;
    if (!answer.isRight) {
      this.#slip();
      const moves = [tried.lastMove!, ...answer.refutation];
      const shown = 1 + firstTurn(tried, answer.refutation).length;
      const line = { title: 'The refutation', start: tried.previous!, moves, shown };
      return { phase: 'wrong', text, line };
    }
    this.#base = playLine(tried, answer.reply);
    if (!answer.isSolved) return { phase: 'solving', text };
    if (!this.#isSpent) this.#course.note?.(this.#isClean ? 'clean' : 'solved');
    this.#isSpent = true;
    const farewell = this.#course.hasNext() ? '' : this.#course.farewell();
    return { phase: 'solved', text: `${text} ${farewell}`.trim() };
  }

  #slip(): void {
    if (this.#isClean && !this.#isSpent) this.#course.note?.('missed');
    this.#isClean = false;
  }

  #solve(use: (line: readonly string[], base: Position, exercise: Exercise) => Scene): true {
    const [exercise, base] = [this.#exercise!, this.#base!];
    return this.#ask(
      { phase: 'checking' },
      (signal) => exercise.solution(base, signal),
      (line) => {
        this.#slip();
        return use(line, base, exercise);
      },
    );
  }

  #ask<Found>(
    meanwhile: Scene,
    start: (signal: AbortSignal) => Promise<Found>,
    use: (found: Found) => Scene,
  ): true {
    this.search(
      start,
      (found) => (this.#scene = use(found)),
      (reason) => (this.#scene = { phase: 'failed', text: `That did not work: ${reason}` }),
    );
    return this.#show(meanwhile);
  }

  #show(scene: Scene): true {
    this.#scene = scene;
    return this.changed();
  }
}
