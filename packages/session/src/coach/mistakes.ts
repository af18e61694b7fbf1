import { historyOf } from '@inarow/engine/internal';
import { plural } from '../grammar.js';
import { isHuman } from '../players.js';
import { movedTo, playerIn, winnerOf, type Round } from '../round.js';
import type { Library } from '../saving/library.js';
import type { Thinker } from '../thinking/jobs.js';
import { gameTitle } from '../wording.js';
import type { Course, Exercise, Outcome } from './course.js';
import { reportOf, type MoveReport, type Report } from './report.js';
import { Trainer } from './trainer.js';
import { namesIn } from './words.js';

/** A review's limit for each move. With neither, it takes a few seconds in all. */
export interface Effort {
  readonly time?: number | undefined;
  readonly nodes?: number | undefined;
}

interface ReviewRequest extends Effort {
  readonly thinker: Thinker;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number) => void) | undefined;
}

/** Reviews the moves of a round that were played, and not those that set it up. */
export async function reviewRound(round: Round, request: ReviewRequest): Promise<Report> {
  const { thinker, time, nodes, signal, onProgress } = request;
  const settings = { from: round.setupMoves, names: namesIn(round), time, nodes };
  const { position } = round;
  return reportOf(round, await thinker.run('review', { position, settings, signal, onProgress }));
}

function exerciseOf(game: Round, mistake: MoveReport, subject: string, thinker: Thinker): Exercise {
  const round = movedTo(game, historyOf(game.position)[mistake.index]!);
  const names = namesIn(round);
  return {
    subject,
    round,
    prompt: () => `${names[mistake.seat - 1]} played ${mistake.move} here. Find a better move.`,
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

/** Without the player, who is of no use to a worker. */
const mistakeOf = ({ move, refutation, betterLine, before, after }: MoveReport) =>
  ({ move, refutation, betterLine, before, after }) as const;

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
    farewell: () => 'No mistake is left to try.',
  };
}

export interface DrillOptions extends Effort {
  readonly thinker: Thinker;
  readonly library: Library;
}

/** The preference that lists the lost rounds whose mistakes have all been put right. */
const MASTERED = 'drill-mastered';
const MOST_MASTERED = 1000;
const MATCHES_SEARCHED = 200;
const MISTAKES_PER_GAME = 3;

/** Whether the move was by a person who went on to lose. */
function isLosers(round: Round, seat: number): boolean {
  const [player, winner] = [playerIn(round, seat)!, winnerOf(round)];
  const hasLost = winner ? winner !== player : round.loser === seat;
  return hasLost && isHuman(player) && player.absent === null;
}

/** The user's lost rounds, newest first. */
async function* lostRounds(library: Library): AsyncGenerator<{ key: string; round: Round }, void> {
  for await (const { id, rounds } of library.history(MATCHES_SEARCHED)) {
    for (const [index, round] of [...rounds.entries()].reverse()) {
      const isLost = round.seats.some((_, at) => isLosers(round, at + 1));
      if (isLost) yield { key: `${id}/${index}`, round };
    }
  }
}

const masteredIn = async (library: Library): Promise<string[]> =>
  (await library.settings()).preferences[MASTERED]?.split(' ') ?? [];

class Drill implements Course {
  readonly title = 'Your mistakes';
  readonly waiting = 'Looking through your lost games...';
  readonly #options: DrillOptions;
  readonly #seen = new Set<string>();
  #key = '';
  #queue: Exercise[] = [];
  /** The mistakes of this round that have not been put right at the first try. */
  #open = 0;
  #mended = 0;

  constructor(options: DrillOptions) {
    this.#options = options;
  }

  async next(signal: AbortSignal, onProgress: (done: number) => void): Promise<Exercise | null> {
    if (this.#queue.length > 0) return this.#queue.shift()!;
    const { library, thinker } = this.#options;
    const mastered = await masteredIn(library);
    for await (const { key, round } of lostRounds(library)) {
      if (mastered.includes(key) || this.#seen.has(key)) continue;
      const { moves } = await reviewRound(round, { ...this.#options, signal, onProgress });
      const subject = gameTitle(round.position.game);
      this.#seen.add(key);
      this.#key = key;
      this.#queue = moves
        .filter(({ isMistake, seat }) => isMistake && isLosers(round, seat))
        .sort((a, b) => b.loss - a.loss)
        .slice(0, MISTAKES_PER_GAME)
        .map((mistake) => exerciseOf(round, mistake, subject, thinker));
      this.#open = this.#queue.length;
      if (this.#open > 0) return this.#queue.shift()!;
      void this.#master(key);
    }
    return null;
  }

  hasNext(): boolean {
    return true;
  }

  note(outcome: Outcome): void {
    if (outcome !== 'missed') this.#mended++;
    if (outcome === 'clean' && --this.#open === 0) void this.#master(this.#key);
  }

  standing(): string {
    return this.#mended === 0 ? '' : `${plural(this.#mended, 'mistake')} put right`;
  }

  farewell(): string {
    return 'There is no mistake left to practise. Games that you lose will show up here.';
  }

  async #master(key: string): Promise<void> {
    const { library } = this.#options;
    const keys = [...(await masteredIn(library)), key].slice(-MOST_MASTERED);
    await library.remember({ preferences: { [MASTERED]: keys.join(' ') } });
  }
}

/** The worst mistakes of the user's lost games, until each game's are put right at the first try. */
export const startDrill = (options: DrillOptions): Trainer => new Trainer(new Drill(options));
