import type { GameRecord, Position } from '@inarow/engine';
import { historyOf, treeOf, withLine } from '@inarow/engine/internal';
import { isComputer } from '../match/players.js';
import { isOpen, offer, unless, type Offer } from '../offer.js';
import { learnFrom } from '../progress/learn.js';
import { clamp } from '../range.js';
import { movedTo, type Round } from '../match/round.js';
import { recordOf } from '../saving/round-record.js';
import type { Thinker } from '../thinking/jobs.js';
import { annotated } from './annotate.js';
import { Explorer } from './explorer.js';
import { keepReview, loadReview, type Home, type KeptReview } from './kept-review.js';
import { positionIn, stepped, type Line } from './line.js';
import { reviewMarks, type Mark } from './marks.js';
import { effortAt, judgeRound, retryCourse, type Effort } from './mistakes.js';
import { noteAnalysis } from './note-analysis.js';
import { reportOf, type MoveReport, type Report } from './report.js';
import { Controller } from '../controller.js';
import { Trainer } from './trainer.js';

type LineKind = 'refutation' | 'better';

/** At this depth a review takes from five minutes up. */
const DEEPEST = 4;

export interface ReviewerState {
  /** While a review is `deepening`, the one before it stays on show. */
  readonly phase: 'running' | 'ready' | 'deepening' | 'failed';
  /** From 0 to 1. */
  readonly progress: number;
  /** Null until the review is ready. The game can be stepped through before that. */
  readonly report: Report | null;
  /** 1 for a first review, and one more each time that it was deepened. 0 until it is ready. */
  readonly depth: number;
  /** Why the last deepening failed, or nothing. */
  readonly problem: string;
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
  readonly offers: readonly Offer<'moment' | 'mistake' | LineKind | 'analysis' | 'again'>[];
  /** What can be done with the review as a whole. */
  readonly reviewOffers: readonly Offer<'retry' | 'deepen' | 'export' | 'study'>[];
}

export interface ReviewerOptions extends Effort {
  readonly thinker: Thinker;
  /** Where the review is kept. Without it, every visit makes a new one. */
  readonly home?: Home | undefined;
}

/** Reviews a round, or opens the review that was kept, and then shows the user's first key moment. */
export class Reviewer extends Controller<ReviewerState> {
  readonly #round: Round;
  readonly #thinker: Thinker;
  readonly #home: Home | undefined;
  readonly #effort: Effort;
  readonly #positions: readonly Position[];
  #at: number;
  #isBrowsing = false;
  #isSearching = false;
  #progress = 0;
  #depth = 0;
  #report: Report | null = null;
  #failure: string | null = null;
  #line: Line | null = null;

  constructor(round: Round, { thinker, home, ...effort }: ReviewerOptions) {
    super();
    this.#round = round;
    this.#thinker = thinker;
    this.#home = home;
    this.#effort = effort;
    this.#positions = historyOf(round.position);
    this.#at = round.position.moves.length;
    if (home) void noteAnalysis(round, home);
    this.#review();
  }

  /** Starts again after a failure. */
  retry(): boolean {
    return isOpen(this.state.reviewOffers, 'retry') && this.#review();
  }

  /** Reviews the game again with longer searches. */
  deepen(): boolean {
    return isOpen(this.state.reviewOffers, 'deepen') && this.#review();
  }

  /** The game with the review's marks, reasons and better lines. Null until the review is ready. */
  annotated(): GameRecord | null {
    return this.#report && annotated(recordOf(this.#round), this.#report);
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

  /** Goes to the next key moment, or with -1 to the one before. It wraps round. */
  toMoment(direction: 1 | -1 = 1): boolean {
    return this.#toNext(this.#report?.moments ?? [], direction);
  }

  /** The same for every mistake. */
  toMistake(direction: 1 | -1 = 1): boolean {
    return this.#toNext(this.#report?.moves.filter(({ isMistake }) => isMistake) ?? [], direction);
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

  /** Opens the analysis view on the position that is shown, with the whole game in its tree. */
  analyse(): Explorer {
    const at = this.state.position;
    const tree = withLine(treeOf(this.#round), at.moves);
    return new Explorer(this.#round, { thinker: this.#thinker, at, tree });
  }

  protected view(): ReviewerState {
    const [report, line, at] = [this.#report, this.#line, this.#at];
    const position = line ? positionIn(line) : this.#positions[at]!;
    const move = report?.moves.find(({ index }) => index === at - 1) ?? null;
    const waiting = this.#failure ? `No review: ${this.#failure}` : 'Reviewing the game...';
    const unjudged = at === 0 ? 'The start of the game.' : 'This move only set the board up.';
    return {
      phase: this.#phase(),
      progress: this.#progress,
      report,
      depth: this.#depth,
      problem: report && this.#failure ? `No deeper review: ${this.#failure}` : '',
      round: position === this.#round.position ? this.#round : movedTo(this.#round, position),
      position,
      at,
      length: this.#positions.length - 1,
      move,
      text: move?.text ?? (report ? unjudged : waiting),
      why: move?.why ?? '',
      better: line ? null : (move?.better ?? null),
      line,
      marks: line || !move ? [] : reviewMarks(move, position),
      offers: this.#offers(move),
      reviewOffers: this.#reviewOffers(),
    };
  }

  #toNext(moves: readonly MoveReport[], direction: 1 | -1): boolean {
    const stops = moves.map(({ index }) => index + 1);
    if (direction < 0) stops.reverse();
    const stop = stops.find((at) => (at - this.#at) * direction > 0) ?? stops[0];
    return stop !== undefined && this.goTo(stop);
  }

  #phase(): ReviewerState['phase'] {
    if (this.#isSearching) return this.#report ? 'deepening' : 'running';
    return this.#report ? 'ready' : 'failed';
  }

  /** Gets a review that is deeper than the one on show, if there is one on show. */
  #review(): true {
    [this.#isSearching, this.#progress, this.#failure] = [true, 0, null];
    this.search(
      (signal) => this.#reviewAt(this.#depth + 1, signal),
      ({ depth, review }) => {
        const report = reportOf(this.#round, review);
        const first = report.moments.find(({ player }) => !isComputer(player)) ?? report.moments[0];
        if (first && !this.#report && !this.#isBrowsing) this.#at = first.index + 1;
        [this.#isSearching, this.#progress, this.#depth, this.#report] = [false, 1, depth, report];
      },
      (failure) => ([this.#isSearching, this.#failure] = [false, failure]),
    );
    return this.changed();
  }

  /** The store is asked each time, because another window may have done the work meanwhile. */
  async #reviewAt(depth: number, signal: AbortSignal): Promise<KeptReview> {
    const [round, thinker, home] = [this.#round, this.#thinker, this.#home];
    const kept = home && (await loadReview(round, home));
    if (kept && kept.depth >= depth) return kept;
    const onProgress = (done: number): void => {
      this.#progress = done;
      this.changed();
    };
    const effort = effortAt(depth, round, this.#effort);
    const made = {
      depth,
      review: await judgeRound(round, { ...effort, thinker, signal, onProgress }),
    };
    if (home) await keepReview(round, made, home);
    if (home) await learnFrom(home.store, round, made.review);
    return made;
  }

  #reviewOffers(): ReviewerState['reviewOffers'] {
    const hasFailed = this.#phase() === 'failed';
    const notReady = unless(this.#report !== null, 'the review is not ready');
    const isInDoubt = this.#report?.moves.some(
      ({ before, after }) => !before.value || !after.value,
    );
    return [
      offer('retry', 'Retry', {
        hidden: !hasFailed,
        primary: true,
        refusal: unless(hasFailed, 'the review has not failed'),
      }),
      offer('deepen', 'Deepen', {
        hidden: hasFailed,
        refusal:
          notReady ??
          unless(!this.#isSearching, 'a deeper review is under way') ??
          unless(isInDoubt === true, 'the result of every move is already proven') ??
          unless(this.#depth < DEEPEST, 'this review is as deep as they go'),
      }),
      offer('export', 'Export', { hidden: hasFailed, refusal: notReady }),
      offer('study', 'Study', { hidden: hasFailed, refusal: notReady }),
    ];
  }

  #offers(move: MoveReport | null): ReviewerState['offers'] {
    const noMistake = this.#report ? 'nobody made a mistake' : 'the review is not ready';
    const hasMoments = Boolean(this.#report?.moments.length);
    const hasMistakes = Boolean(this.#report?.moves.some(({ isMistake }) => isMistake));
    const refusal = unless(
      this.#toRetry().length > 0,
      hasMistakes ? 'you made no mistake' : noMistake,
    );
    const shown = this.#line && (this.#line.moves[0] === move?.move ? 'refutation' : 'better');
    const isRefuted = Boolean(move?.isMistake && move.refutation.length > 0);
    return [
      offer('moment', 'Next key moment', { refusal: unless(hasMoments, noMistake), primary: true }),
      offer('mistake', 'Next mistake', { refusal: unless(hasMistakes, noMistake) }),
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

  /** The people's key moments, and the mistake on show. A bot's count only where no person played. */
  #toRetry(): MoveReport[] {
    const isWatched = this.#round.seats.every(isComputer);
    return (this.#report?.moves ?? []).filter(
      ({ isMoment, isMistake, index, player }) =>
        (isMoment || (isMistake && index === this.#at - 1)) && (isWatched || !isComputer(player)),
    );
  }
}
