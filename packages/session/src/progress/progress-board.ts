import { MOTIFS, motifsOf, type Motif } from '@inarow/ai/internal/coach';
import { newGame, tryNewGame, type Game } from '@inarow/engine';
import type { Effort } from '../coach/mistakes.js';
import { gamesPuzzledIn, puzzleRatingOf, type PuzzleRating } from '../coach/puzzle-rating.js';
import { gameSummary, gameTitle } from '../content/wording.js';
import { Controller } from '../controller.js';
import type { MatchStore } from '../saving/match-store.js';
import type { Settings } from '../saving/settings.js';
import { GAMES } from '../setup/presets.js';
import { levelRatings, type LevelRating } from '../setup/scale.js';
import type { Setup } from '../setup/setup.js';
import type { Thinker } from '../thinking/jobs.js';
import { learnRound, unlearntRounds } from './learn.js';
import { playableCards, readPractice, type Lesson } from './practice.js';
import { evenSetup, readRatings, type UserRating } from './ratings.js';
import { isDue } from './schedule.js';

/** How the user is getting on at one game. */
export interface GameProgress {
  readonly spec: string;
  readonly title: string;
  /** The title with the rules, which tells two variants apart. */
  readonly summary: string;
  /** Null until a rated game has been played. */
  readonly rating: UserRating | null;
  /** The levels on the same scale, weakest first. */
  readonly levels: readonly LevelRating[];
  /** A game at the user's level. Null if the game has no ladder. */
  readonly evenGame: Setup | null;
  /** The mean over the last reviewed `games`, from 0 to 100. Null if there is none. */
  readonly accuracy: { readonly mean: number; readonly games: number } | null;
  /** The two motifs that the key moments of those games had most often. Each has puzzles. */
  readonly weaknesses: readonly Weakness[];
  readonly puzzles: PuzzleRating | null;
}

export interface Weakness {
  readonly motif: Motif;
  readonly name: string;
  readonly idea: string;
  readonly count: number;
}

export interface ProgressState {
  /** Null until the stored games have been read. The games of the home screen are always listed. */
  readonly games: readonly GameProgress[] | null;
  /** How many mistakes are due to be practised. */
  readonly due: number;
  /** What is going on behind the page, or why it stopped, as a sentence. It may be empty. */
  readonly text: string;
  /** Whether it is still reading or reviewing games. */
  readonly isWorking: boolean;
}

export interface ProgressOptions extends Effort {
  readonly store: MatchStore;
  readonly thinker: Thinker;
  /** Called between matches, so that an app can go on drawing and taking input. */
  readonly pause?: () => Promise<void> | undefined;
}

const GAMES_JUDGED = 20;
/** A visit reviews at most this many games that never were, to spare a battery. */
const REVIEWS_PER_VISIT = 10;

function weaknessesIn(game: Game, lessons: readonly Lesson[]): Weakness[] {
  const missed = lessons.flatMap((lesson) => lesson.missed);
  return (game.seats === 2 ? motifsOf(game) : [])
    .map((motif) => ({
      motif,
      ...MOTIFS[motif],
      count: missed.filter((each) => each === motif).length,
    }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, 2);
}

function progressAt(
  game: Game,
  rating: UserRating | undefined,
  lessons: readonly Lesson[],
  { preferences }: Settings,
): GameProgress {
  const { spec } = game;
  const recent = lessons.filter((lesson) => lesson.game === spec).slice(-GAMES_JUDGED);
  const total = recent.reduce((sum, { accuracy }) => sum + accuracy!, 0);
  return {
    ...{ spec, title: gameTitle(game), summary: gameSummary(game) },
    rating: rating ?? null,
    levels: levelRatings(game),
    evenGame: evenSetup(spec, rating),
    accuracy:
      recent.length > 0 ? { mean: Math.round(total / recent.length), games: recent.length } : null,
    weaknesses: weaknessesIn(game, recent),
    puzzles: puzzleRatingOf(preferences, spec),
  };
}

/** The progress page. While it is open, it reviews the user's latest games to fill itself in. */
export class ProgressBoard extends Controller<ProgressState> {
  readonly #options: ProgressOptions;
  readonly #unwatch: () => void;
  #isWorking = false;
  #state: Omit<ProgressState, 'isWorking'> = { games: null, due: 0, text: 'Reading your games...' };

  constructor(options: ProgressOptions) {
    super();
    this.#options = options;
    this.#unwatch = options.store.watchKeys(() => this.refresh());
    this.refresh();
  }

  /** Reads everything again, as after puzzles or practice. */
  refresh(): void {
    const finish = (text: string): void => {
      this.#isWorking = false;
      this.#state = { ...this.#state, text };
    };
    this.#isWorking = true;
    this.search(
      (signal) => this.#fill(signal),
      () => finish(''),
      (reason) => finish(`A review failed: ${reason}`),
    );
  }

  override close(): void {
    this.#unwatch();
    super.close();
  }

  protected view(): ProgressState {
    return { ...this.#state, isWorking: this.#isWorking };
  }

  async #fill(signal: AbortSignal): Promise<void> {
    const { store, pause } = this.#options;
    const ratings = await readRatings(store, () => (signal.throwIfAborted(), pause?.()));
    await this.#show(ratings, '', signal);
    let reviews = 0;
    for await (const round of unlearntRounds(store)) {
      if (++reviews > REVIEWS_PER_VISIT) break;
      await this.#show(ratings, 'Reviewing your latest games...', signal);
      await learnRound(round, { ...this.#options, signal });
    }
    await this.#show(ratings, '', signal);
  }

  async #show(ratings: Map<string, UserRating>, text: string, signal: AbortSignal): Promise<void> {
    const { store } = this.#options;
    const [practice, settings] = [await readPractice(store), await store.settings.read()];
    signal.throwIfAborted();
    const lessons = practice.lessons.filter(({ accuracy }) => accuracy !== null);
    const usual = GAMES.map(({ setup }) => newGame(setup.game).game.spec);
    const specs = new Set([
      ...usual,
      ...ratings.keys(),
      ...lessons.map(({ game }) => game),
      ...gamesPuzzledIn(settings.preferences),
    ]);
    const games = [...specs].flatMap((spec) => {
      const start = tryNewGame(spec);
      return start.ok ? progressAt(start.value.game, ratings.get(spec), lessons, settings) : [];
    });
    const now = store.environment.now();
    const due = playableCards(practice).filter((card) => isDue(card, now)).length;
    this.#state = { games, due, text };
    this.changed();
  }
}
