import { firstTurn, hintFrom, playLine, sayTurn } from '@inarow/ai/internal/coach';
import type { Position, Result } from '@inarow/engine';
import { refused } from '@inarow/engine/internal';
import { movedTo, type Round } from '../match/round.js';
import { offer, isOpen, unless, type Offer } from '../offer.js';
import type { Answer, Course, Exercise } from './course.js';
import { positionIn, stepped, type Line } from './line.js';
import { Controller } from '../controller.js';
import { helpMarks, highlightMarks, type Mark } from './marks.js';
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
  /** Short lines about the exercise, such as its rating and the user's. There may be none. */
  readonly details: readonly string[];
  /** The square or piece to mark, after the second hint. */
  readonly hinted: string | null;
  /** The refutation or the solution, for `step`. */
  readonly line: Line | null;
  readonly acceptsMove: boolean;
  readonly marks: readonly Mark[];
  /** Each has a method of the same name. */
  readonly offers: readonly Offer<'hint' | 'reveal' | 'retry' | 'next'>[];
  /** Whether the last exercise is over, so that leaving is the thing to do next. */
  readonly isFinished: boolean;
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
  /** What the hint speaks of. */
  readonly spoken?: readonly Mark[];
}

/** Takes the user through exercises: puzzles, the drill, and "try again" after a review. */
export class Trainer extends Controller<TrainerState> {
  readonly #course: Course;
  #exercise: Exercise | null = null;
  /** Where the user is to move. */
  #base: Position | null = null;
  #scene: Scene = { phase: 'loading' };
  #isClean = true;
  /** Solved or revealed, so that playing it through again counts for nothing. */
  #isSpent = false;
  #wasRevealed = false;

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
    this.#ask({ phase: 'checking', tried }, async (signal) => {
      const answer = await exercise.judge(base, tried.lastMove!, signal);
      signal.throwIfAborted();
      return this.#answered(tried, answer);
    });
    return played;
  }

  /** Gives the idea, and when called again, the move. */
  hint(): boolean {
    if (!isOpen(this.state.offers, 'hint')) return false;
    const hints = (this.#scene.hints ?? 0) + 1;
    return this.#solve((line, base, { round }) => {
      const { idea, advice, move, highlights } = hintFrom(
        base,
        { move: line[0]!, value: null },
        namesIn(round),
      );
      const told = hints === 1 ? { text: idea } : { text: advice, hinted: move };
      return { phase: 'solving', hints, spoken: highlightMarks(highlights, base), ...told };
    });
  }

  /** Gives up, and shows the solution. */
  reveal(): boolean {
    if (!isOpen(this.state.offers, 'reveal')) return false;
    return this.#solve((moves, start) => {
      this.#isSpent = this.#wasRevealed = true;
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
    if (!isOpen(this.state.offers, 'retry')) return false;
    if (!this.#exercise) return this.#load();
    if (['solved', 'shown'].includes(this.#scene.phase)) this.#base = this.#exercise.round.position;
    return this.#show({ phase: 'solving' });
  }

  /** Goes on to the next exercise. Skipping one counts as missing it. */
  next(): boolean {
    return isOpen(this.state.offers, 'next') && this.#load(this.#slip());
  }

  /** Works the state out again, for when the date has changed. */
  refresh(): void {
    this.changed();
  }

  /** Steps forwards or backwards through the line. */
  step(steps: number): boolean {
    const { line } = this.#scene;
    return line !== undefined && this.#show({ ...this.#scene, line: stepped(line, steps) });
  }

  protected view(): TrainerState {
    const { phase, text = '', progress = null, line = null, tried, hinted } = this.#scene;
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
      details: (exercise && this.#course.details?.(this.#isSpent)) ?? [],
      hinted: hinted ?? null,
      line,
      acceptsMove: phase === 'solving',
      marks: helpMarks(hinted ?? null, [], this.#scene.spoken),
      offers: this.#offers(),
      isFinished: phase === 'finished' || (isAmong('solved', 'shown') && !this.#course.hasNext()),
    };
  }

  #offers(): TrainerState['offers'] {
    const { phase, hints = 0 } = this.#scene;
    const isOver = phase === 'solved' || phase === 'shown';
    const isStuck = phase === 'wrong' || phase === 'failed';
    const hasNext = this.#exercise !== null && this.#course.hasNext();
    const stake = this.#isClean && !this.#isSpent ? this.#course.stake?.() : null;
    const asking = (question: string): string | null => (stake ? `${question} ${stake}` : null);
    const notNow = 'there is no move to find just now';
    return [
      offer('hint', hints === 0 ? 'Hint' : 'Show the move', {
        refusal: phase === 'solving' ? unless(hints < 2, 'the move is already shown') : notNow,
        question: asking('Take a hint?'),
        hidden: isOver || isStuck,
      }),
      offer('reveal', 'Solution', {
        refusal: unless(phase === 'solving' || phase === 'wrong', notNow),
        question: asking('Show the solution?'),
        hidden: isOver,
      }),
      offer('retry', 'Retry', {
        refusal: unless(isOver || isStuck, 'there is nothing to try again'),
        hidden: !isOver && !isStuck,
        primary: isStuck,
      }),
      offer('next', isOver ? 'Next' : 'Skip', {
        refusal: unless(hasNext, 'there is no other to go on to'),
        question: asking('Skip this one?'),
        hidden: isStuck || (isOver && !hasNext),
        primary: isOver,
      }),
    ];
  }

  /** `noted` is the storing of how the exercise before went. */
  #load(noted?: Promise<void>): true {
    const text = this.#course.waiting;
    this.#exercise = this.#base = null;
    return this.#ask({ phase: 'loading', text }, async (signal) => {
      await noted;
      const exercise = await this.#course.next(signal, (progress) => {
        if (!signal.aborted) this.#show({ phase: 'loading', text, progress });
      });
      signal.throwIfAborted();
      this.#exercise = exercise;
      this.#base = exercise?.round.position ?? null;
      this.#isClean = true;
      this.#isSpent = this.#wasRevealed = false;
      return exercise ? { phase: 'solving' } : { phase: 'finished', text: this.#course.farewell() };
    });
  }

  async #answered(tried: Position, answer: Answer): Promise<Scene> {
    const { text } = answer;
    if (!answer.isRight) {
      await this.#slip();
      const moves = [tried.lastMove!, ...answer.refutation];
      const shown = 1 + firstTurn(tried, answer.refutation).length;
      const line = { title: 'The refutation', start: tried.previous!, moves, shown };
      return { phase: 'wrong', text, line };
    }
    this.#base = playLine(tried, answer.reply);
    if (!answer.isSolved) return { phase: 'solving', text };
    const [counts, praise] = [!this.#isSpent, this.#exercise!.praise];
    this.#isSpent = true;
    if (counts) await this.#course.note?.(this.#isClean ? 'clean' : 'solved');
    const opening = this.#wasRevealed ? 'You saw the solution, so this does not count.' : praise;
    const farewell = this.#course.hasNext() ? '' : this.#course.farewell();
    return { phase: 'solved', text: [opening, text, farewell].filter(Boolean).join(' ') };
  }

  async #slip(): Promise<void> {
    const isFirst = this.#isClean && !this.#isSpent;
    this.#isClean = false;
    if (isFirst) await this.#course.note?.('missed');
  }

  #solve(use: (line: readonly string[], base: Position, exercise: Exercise) => Scene): true {
    const [exercise, base] = [this.#exercise!, this.#base!];
    return this.#ask({ phase: 'checking' }, async (signal) => {
      const line = await exercise.solution(base, signal);
      signal.throwIfAborted();
      await this.#slip();
      signal.throwIfAborted();
      return use(line, base, exercise);
    });
  }

  /** Shows one scene while the next is being worked out. */
  #ask(meanwhile: Scene, find: (signal: AbortSignal) => Promise<Scene>): true {
    this.search(
      find,
      (scene) => (this.#scene = scene),
      (reason) => (this.#scene = { phase: 'failed', text: `That did not work: ${reason}` }),
    );
    return this.#show(meanwhile);
  }

  #show(scene: Scene): true {
    this.#scene = scene;
    return this.changed();
  }
}
