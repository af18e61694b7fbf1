import type { Analysis } from '@inarow/ai';
import { chancesIn } from '@inarow/ai/internal/coach';
import type { Position, Result } from '@inarow/engine';
import { refused } from '@inarow/engine/internal';
import { playMove } from '../hosts/commands.js';
import type { MatchHost } from '../hosts/host.js';
import { movedTo, type Round } from '../match/round.js';
import { offer, offerIn, unless, type Offer } from '../offer.js';
import type { Thinker } from '../thinking/jobs.js';
import { statusText } from '../content/wording.js';
import { Controller } from '../controller.js';
import { ratingMarks, type Mark } from './marks.js';
import { ratingOf, type Rating } from './ratings.js';
import { namesIn, percent } from './words.js';

export interface ExplorerState {
  /** The round at the position that is analysed. */
  readonly round: Round;
  readonly position: Position;
  /** Where this position left the game's: the moves tried since. */
  readonly tried: readonly string[];
  readonly marks: readonly Mark[];
  /** Each has a method of the same name. */
  readonly offers: readonly Offer<'back' | 'forward' | 'reset' | 'keep'>[];
  readonly searching: boolean;
  /** Best first. Empty until the search first reports, and when the game is over. */
  readonly ratings: readonly Rating[];
  /** For the bar: each seat's share, from seat 1 on. They add up to 1. */
  readonly chances: readonly number[];
  /** Who is ahead: `X wins in 3`, `O is ahead: 64%`. */
  readonly text: string;
  readonly bestLine: readonly string[];
}

export interface ExplorerOptions {
  readonly thinker: Thinker;
  /** The milliseconds for each position. */
  readonly time?: number | undefined;
  /** The game being played, if a move that was tried may be played in it. */
  readonly host?: MatchHost | undefined;
  readonly onClose?: (() => void) | undefined;
}

/** Long enough to settle, and short enough to spare a battery. */
const TIME = 20_000;
const LEVEL_WITHIN = 0.05;

function standing(round: Round, analysis: Analysis, chances: readonly number[]): string {
  const { value, winIn, lossIn } = analysis;
  const { turn, game } = round.position;
  const names = namesIn(round);
  const turns = (winIn ?? lossIn) ? ` in ${winIn ?? lossIn}` : '';
  if (value === 'win') return `${names[turn! - 1]} wins${turns}`;
  if (value === 'draw') return game.seats === 2 ? 'A draw with best play' : 'Nobody can win';
  if (value === 'loss') {
    return game.seats === 2
      ? `${names[2 - turn!]} wins${turns}`
      : `${names[turn! - 1]} loses${turns}`;
  }
  const most = Math.max(...chances);
  if (most - 1 / game.seats < LEVEL_WITHIN) return 'About level';
  return `${names[chances.indexOf(most)]} is ahead: ${percent(most)}`;
}

/** The analysis view: it rates every move of a position, and lets the user try moves for any seat. */
export class Explorer extends Controller<ExplorerState> {
  readonly #options: ExplorerOptions;
  #round: Round;
  #position: Position;
  /** The positions that `back` left, the nearest last. */
  #ahead: Position[] = [];
  #analysis: Analysis | null = null;
  #searching = false;
  #failure: string | null = null;
  /** The bar keeps its place until the next position's search reports. */
  #chances: readonly number[] = [];

  /** Starts at `round.position`. */
  constructor(round: Round, options: ExplorerOptions) {
    super();
    this.#options = options;
    this.#round = round;
    this.#position = round.position;
    this.#show(round.position);
  }

  /** Tries a move for the seat whose turn it is, in any form that a prompt takes. */
  play(move: string): Result<Position> {
    const played = this.#position.tryPlay(move);
    if (!played.ok) return played;
    const next = this.#ahead.pop();
    const isSame = next?.lastMove === played.value.lastMove;
    if (!isSame) this.#ahead = [];
    this.#show(isSame ? next : played.value);
    return played;
  }

  /** Takes a move back, also one of the game's own. */
  back(): boolean {
    const { previous } = this.#position;
    if (!previous) return false;
    this.#ahead.push(this.#position);
    return this.#show(previous);
  }

  /** Plays again what `back` took back, or else the best move. */
  forward(): boolean {
    const move = this.#ahead.at(-1)?.lastMove ?? this.#analysis?.best;
    return Boolean(move) && this.play(move!).ok;
  }

  /** Goes back to the game's position. */
  reset(): boolean {
    this.#ahead = [];
    return this.#position !== this.#round.position && this.#show(this.#round.position);
  }

  /** Plays in the game itself the first move that was tried. */
  async keep(): Promise<Result<unknown>> {
    const { offers, tried } = this.state;
    const { refusal } = offerIn(offers, 'keep');
    return refusal ? refused('illegal-move', refusal) : playMove(this.#options.host!, tried[0]!);
  }

  /** Makes another round or position the game's, as when a replay steps on. */
  follow(round: Round): void {
    const hasMoved = round.position !== this.#round.position;
    this.#round = round;
    if (!hasMoved || !this.reset()) this.changed();
  }

  override close(): void {
    super.close();
    this.#options.onClose?.();
  }

  protected view(): ExplorerState {
    const [position, analysis] = [this.#position, this.#analysis];
    const round = movedTo(this.#round, position);
    const left = position.moves.findIndex((move, at) => move !== this.#round.position.moves[at]);
    const waiting = this.#failure ? `No analysis: ${this.#failure}` : 'Analysing...';
    const text = analysis ? standing(round, analysis, this.#chances) : waiting;
    const ratings = analysis?.moves.map((rated) => ratingOf(rated, analysis.moves[0]!)) ?? [];
    return {
      round,
      position,
      tried: left < 0 ? [] : position.moves.slice(left),
      marks: ratingMarks(ratings),
      offers: this.#offers(left),
      searching: this.#searching,
      ratings,
      chances: this.#chances,
      text: position.outcome ? statusText(round) : text,
      bestLine: analysis?.moves[0]!.line ?? [],
    };
  }

  /** `left` is the index of the first move that was only tried, or -1. */
  #offers(left: number): ExplorerState['offers'] {
    const [position, game, { host }] = [this.#position, this.#round.position, this.#options];
    const hasNext = this.#ahead.length > 0 || this.#analysis !== null;
    const goesOn = left === game.moves.length && host?.state.acceptsMove === true;
    return [
      offer('back', 'Back', { refusal: unless(!!position.previous, 'this is the start') }),
      offer('forward', 'Forward', { refusal: unless(hasNext, 'there is no next move yet') }),
      offer('reset', 'Reset', {
        refusal: unless(position !== game, "this is the game's position"),
      }),
      offer('keep', 'Play it', {
        hidden: !host,
        refusal: unless(goesOn, "first try a move of your own from the game's position"),
      }),
    ];
  }

  #show(position: Position): true {
    const { seats } = position.game;
    this.cancel();
    this.#position = position;
    this.#analysis = this.#failure = null;
    this.#searching = !position.outcome;
    if (this.#chances.length !== seats) this.#chances = Array<number>(seats).fill(1 / seats);
    if (position.outcome) this.#chances = chancesIn(position);
    else this.#analyse(position);
    return this.changed();
  }

  #analyse(position: Position): void {
    const { thinker, time = TIME } = this.#options;
    const take = (analysis: Analysis, searching: boolean): void => {
      this.#analysis = analysis;
      this.#searching = searching;
      this.#chances = chancesIn(position, analysis.moves[0]);
    };
    this.search(
      (signal) =>
        thinker.run('analyse', {
          position,
          settings: { time, seed: 1 },
          signal,
          onProgress: (analysis) => {
            if (signal.aborted) return;
            take(analysis, true);
            this.changed();
          },
        }),
      (analysis) => take(analysis, false),
      (failure) => {
        this.#failure = failure;
        this.#searching = false;
      },
    );
  }
}
