import type { Position } from '@inarow/engine';
import { historyOf } from '@inarow/engine/internal';
import { isComputer } from '../match/players.js';
import { isOpen, offer, unless, type Offer } from '../offer.js';
import { clamp } from '../range.js';
import { movedTo, type Round } from '../match/round.js';
import type { Thinker } from '../thinking/jobs.js';
import { Explorer } from './explorer.js';
import { positionIn, stepped, type Line } from './line.js';
import { reviewMarks, type Mark } from './marks.js';
import { retryCourse, reviewRound, type Effort } from './mistakes.js';
import type { MoveReport, Report } from './report.js';
import { Controller } from '../controller.js';
import { Trainer } from './trainer.js';

type LineKind = 'refutation' | 'better';

export interface ReviewerState {
  readonly phase: 'running' | 'ready' | 'failed';
  /** From 0 to 1. */
  readonly progress: number;
  /** Null until the review is ready. The game can be stepped through before that. */
  readonly report: Report | null;
  /** The round at the position to draw. */
  readonly round: Round;
  readonly position: Position;
  /** How many of the game's `length` moves have been played. */
  readonly at: number;
  readonly length: number;
  /** The last of those moves. */
  readonly move: MoveReport | null;
  /** The judgement of that move, or else how the review is getting on. */
  readonly text: string;
  /** Why it was a mistake, or nothing. */
  readonly why: string;
  /** The better square or piece to mark, unless a line is on the board. */
  readonly better: string | null;
  /** The line on the board in place of the game. */
  readonly line: Line | null;
  readonly marks: readonly Mark[];
  readonly offers: readonly Offer<'mistake' | LineKind | 'analysis' | 'again'>[];
}

export interface ReviewerOptions extends Effort {
  readonly thinker: Thinker;
}

/** Reviews a round, and then shows its turning point. */
export class Reviewer extends Controller<ReviewerState> {
  readonly #round: Round;
  readonly #thinker: Thinker;
  readonly #positions: readonly Position[];
  #at: number;
  #isBrowsing = false;
  #progress = 0;
  #report: Report | null = null;
  #failure: string | null = null;
  #line: Line | null = null;

  constructor(round: Round, { thinker, ...effort }: ReviewerOptions) {
    super();
    this.#round = round;
    this.#thinker = thinker;
    this.#positions = historyOf(round.position);
    this.#at = round.position.moves.length;
    const onProgress = (done: number): void => {
      this.#progress = done;
      this.changed();
    };
    this.search(
      (signal) => reviewRound(round, { ...effort, thinker, signal, onProgress }),
      (report) => {
        this.#report = report;
        this.#progress = 1;
        if (report.turningPoint && !this.#isBrowsing) this.#at = report.turningPoint.index + 1;
      },
      (failure) => (this.#failure = failure),
    );
  }

  /** Shows the game after that many moves. */
  goTo(at: number): boolean {
    const target = clamp(at, 0, this.#positions.length - 1);
    if (target === this.#at && !this.#line) return false;
    this.#isBrowsing = true;
    this.#at = target;
    this.#line = null;
    return this.changed();
  }

  /** Steps forwards or backwards: through the line if one is shown, else through the game. */
  step(steps: number): boolean {
    if (!this.#line) return this.goTo(this.#at + steps);
    this.#line = stepped(this.#line, steps);
    return this.changed();
  }

  /** Goes to the next mistake, or with -1 to the one before. It wraps round. */
  toMistake(direction: 1 | -1 = 1): boolean {
    const stops = (this.#report?.moves ?? []).flatMap((move) =>
      move.isMistake ? [move.index + 1] : [],
    );
    if (direction < 0) stops.reverse();
    const stop = stops.find((at) => (at - this.#at) * direction > 0) ?? stops[0];
    return stop !== undefined && this.goTo(stop);
  }

  /** Puts on the board what punishes the move, or what should have been played. Null hides it. */
  showLine(kind: LineKind | null): boolean {
    if (kind === null) return this.goTo(this.#at);
    const { move, offers } = this.state;
    if (!move || !isOpen(offers, kind)) return false;
    const start = this.#positions[move.index]!;
    this.#line =
      kind === 'better'
        ? { title: 'The better line', start, moves: move.betterLine, shown: 1 }
        : { title: 'The refutation', start, moves: [move.move, ...move.refutation], shown: 2 };
    return this.changed();
  }

  /** Puts the user back before each mistake, starting with the one shown. Null if there is none. */
  tryAgain(): Trainer | null {
    const mistakes = this.#toRetry();
    if (mistakes.length === 0) return null;
    const first = Math.max(0, mistakes.indexOf(this.state.move!));
    const ordered = [...mistakes.slice(first), ...mistakes.slice(0, first)];
    return new Trainer(retryCourse(this.#round, ordered, this.#thinker));
  }

  /** Opens the analysis view on the position that is shown. */
  analyse(): Explorer {
    return new Explorer(this.state.round, { thinker: this.#thinker });
  }

  protected view(): ReviewerState {
    const [report, line, at] = [this.#report, this.#line, this.#at];
    const position = line ? positionIn(line) : this.#positions[at]!;
    const move = report?.moves.find(({ index }) => index === at - 1) ?? null;
    const waiting = this.#failure ? `No review: ${this.#failure}` : 'Reviewing the game...';
    const unjudged = at === 0 ? 'The start of the game.' : 'This move only set the board up.';
    return {
      phase: report ? 'ready' : this.#failure ? 'failed' : 'running',
      progress: this.#progress,
      report,
      round: position === this.#round.position ? this.#round : movedTo(this.#round, position),
      position,
      at,
      length: this.#positions.length - 1,
      move,
      text: move?.text ?? (report ? unjudged : waiting),
      why: move?.why ?? '',
      better: line ? null : (move?.better ?? null),
      line,
      marks: line || !move ? [] : reviewMarks(move),
      offers: this.#offers(move),
    };
  }

  #offers(move: MoveReport | null): ReviewerState['offers'] {
    const noMistake = this.#report ? 'nobody made a mistake' : 'the review is not ready';
    const refusal = unless(this.#toRetry().length > 0, noMistake);
    const shown = this.#line && (this.#line.moves[0] === move?.move ? 'refutation' : 'better');
    const isRefuted = Boolean(move?.isMistake && move.refutation.length > 0);
    return [
      offer('mistake', 'Next mistake', { refusal }),
      offer('refutation', 'Refutation', {
        refusal: unless(isRefuted, 'this move has no refutation'),
        pressed: shown === 'refutation',
      }),
      offer('better', 'Better line', {
        refusal: unless(Boolean(move?.better), 'no better move is known here'),
        pressed: shown === 'better',
      }),
      offer('analysis', 'Analysis'),
      offer('again', 'Try again', { refusal }),
    ];
  }

  /** The people's mistakes, or everyone's if they made none. */
  #toRetry(): MoveReport[] {
    const mistakes = this.#report?.moves.filter(({ isMistake }) => isMistake) ?? [];
    const own = mistakes.filter(({ player }) => !isComputer(player));
    return own.length > 0 ? own : mistakes;
  }
}
