import type { Analysis } from '@inarow/ai';
import { chancesIn } from '@inarow/ai/internal/coach';
import type { Position } from '@inarow/engine';
import { statusText } from '../content/wording.js';
import { Controller } from '../controller.js';
import type { Round } from '../match/round.js';
import type { Thinker } from '../thinking/jobs.js';
import { findThreat, type OpponentThreat } from './opponent-threat.js';
import { ratingOf, type Rating } from './ratings.js';
import { namesIn, percent } from './words.js';

/** What the search has found so far. */
export interface Findings {
  readonly searching: boolean;
  /** Best first. Empty until the search first reports, and when the game is over. */
  readonly ratings: readonly Rating[];
  /** For the bar: each seat's share, from seat 1 on. They add up to 1. */
  readonly chances: readonly number[];
  /** Who is ahead: `X wins in 3`, `O is ahead: 64%`. */
  readonly text: string;
  /** `Depth 14, 1.2M nodes/s`. Empty until the search first reports. */
  readonly effort: string;
  /** Null unless it was asked for. */
  readonly threat: OpponentThreat | null;
}

export interface SearchSwitches {
  readonly engine: boolean;
  readonly endless: boolean;
  readonly threats: boolean;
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

function roughly(count: number): string {
  if (count >= 999_500) return `${(count / 1e6).toFixed(1)}M`;
  return count >= 1000 ? `${Math.round(count / 1000)}k` : String(Math.round(count));
}

function effortOf({ depth, nodes, ms }: Analysis): string {
  const speed = ms > 0 ? `${roughly((nodes * 1000) / ms)} nodes/s` : `${roughly(nodes)} nodes`;
  return depth ? `Depth ${depth}, ${speed}` : speed;
}

/** Searches whichever position is on show. */
export class LiveAnalysis extends Controller<Findings> {
  readonly #thinker: Thinker;
  readonly #time: number;
  #round: Round;
  #isOn = true;
  #analysis: Analysis | null = null;
  #threat: OpponentThreat | null = null;
  #searching = false;
  #failure: string | null = null;
  /** The bar keeps its place until the next position's search reports. */
  #chances: readonly number[] = [];

  constructor(round: Round, thinker: Thinker, time = TIME) {
    super();
    this.#round = round;
    this.#thinker = thinker;
    this.#time = time;
  }

  /** Starts anew on `round.position`. */
  show(round: Round, switches: SearchSwitches): void {
    const { position } = round;
    const { seats } = position.game;
    this.cancel();
    this.#round = round;
    this.#isOn = switches.engine;
    this.#analysis = this.#failure = this.#threat = null;
    this.#searching = switches.engine && !position.outcome;
    if (this.#chances.length !== seats || !switches.engine) {
      this.#chances = Array<number>(seats).fill(1 / seats);
    }
    if (position.outcome) this.#chances = chancesIn(position);
    else {
      this.search(
        (signal) => this.#run(round, switches, signal),
        () => (this.#searching = false),
        (failure) => {
          this.#failure = failure;
          this.#searching = false;
        },
      );
    }
    this.changed();
  }

  protected view(): Findings {
    const [round, analysis] = [this.#round, this.#analysis];
    const idle = this.#isOn ? 'Analysing...' : 'The engine is off';
    const waiting = this.#failure ? `No analysis: ${this.#failure}` : idle;
    const text = analysis ? standing(round, analysis, this.#chances) : waiting;
    return {
      searching: this.#searching,
      ratings: analysis?.moves.map((rated) => ratingOf(rated, analysis.moves[0]!)) ?? [],
      chances: this.#chances,
      text: round.position.outcome ? statusText(round) : text,
      effort: analysis ? effortOf(analysis) : '',
      threat: this.#threat,
    };
  }

  async #run(round: Round, switches: SearchSwitches, signal: AbortSignal): Promise<void> {
    const { position } = round;
    if (switches.threats) {
      const threat = await findThreat(round, this.#thinker, signal);
      if (signal.aborted) return;
      this.#threat = threat;
      this.changed();
    }
    if (!switches.engine) return;
    const onProgress = (analysis: Analysis): void => {
      if (signal.aborted) return;
      this.#take(position, analysis);
      this.changed();
    };
    const settings = { time: switches.endless ? Infinity : this.#time, seed: 1 };
    const analysis = await this.#thinker.run('analyse', { position, settings, signal, onProgress });
    if (!signal.aborted) this.#take(position, analysis);
  }

  #take(position: Position, analysis: Analysis): void {
    this.#analysis = analysis;
    this.#chances = chancesIn(position, analysis.moves[0]);
  }
}
