import { plural } from '../content/grammar.js';
import { gameTitle } from '../content/wording.js';
import { traceOf } from '../match/copies.js';
import { digest } from '../match/ids.js';
import { isUser } from '../match/players.js';
import { playerIn, winnerOf, type Round } from '../match/round.js';
import type { MatchStore } from '../saving/match-store.js';
import type { Thinker } from '../thinking/jobs.js';
import type { Course, Exercise, Outcome } from './course.js';
import { exerciseOf, reviewRound, type Effort } from './mistakes.js';
import { masteredIn, withMastered } from './streaks.js';
import { Trainer } from './trainer.js';

export interface DrillOptions extends Effort {
  readonly thinker: Thinker;
  readonly store: MatchStore;
}

const MATCHES_SEARCHED = 200;
const MISTAKES_PER_GAME = 3;

/** Whether the seat was the user's, and lost the round. */
function isLosingSeat(round: Round, seat: number): boolean {
  const [player, winner] = [playerIn(round, seat)!, winnerOf(round)];
  return isUser(player) && (winner ? winner !== player : round.loser === seat);
}

/** Copies of a round share a key. A round that was undone and lost in another way has a new one. */
const keyOf = (round: Round): string => digest(round.id, traceOf(round));

/** The user's lost rounds that are not mastered, newest first. */
async function* roundsToDrill(store: MatchStore, ids: readonly string[]): AsyncGenerator<Round> {
  const mastered = new Set(masteredIn((await store.settings.read()).preferences));
  for (const id of ids) {
    const rounds = (await store.load(id))?.rounds ?? [];
    for (const [index, round] of [...rounds.entries()].reverse()) {
      // The first release noted a round by its place, which undo can fill with another game.
      const wasMastered = mastered.has(`${id}/${index}`) && !round.assists.includes('undo');
      const isLost = round.seats.some((_, at) => isLosingSeat(round, at + 1));
      if (isLost && !wasMastered && !mastered.has(keyOf(round))) yield round;
    }
  }
}

class Drill implements Course {
  readonly title = 'Your mistakes';
  readonly waiting = 'Looking through your lost games...';
  readonly #options: DrillOptions;
  readonly #seen = new Set<string>();
  #key = '';
  #queue: Exercise[] = [];
  /** How many mistakes of this round have not been put right at the first try. */
  #open = 0;
  #mended = 0;
  #missed = 0;
  #hasOlderMatches = false;

  constructor(options: DrillOptions) {
    this.#options = options;
  }

  async next(signal: AbortSignal, onProgress: (done: number) => void): Promise<Exercise | null> {
    if (this.#queue.length > 0) return this.#queue.shift()!;
    const { store, thinker } = this.#options;
    const ids = await store.ids();
    this.#hasOlderMatches = ids.length > MATCHES_SEARCHED;
    for await (const round of roundsToDrill(store, ids.slice(0, MATCHES_SEARCHED))) {
      const key = keyOf(round);
      if (this.#seen.has(key)) continue;
      const { moves } = await reviewRound(round, { ...this.#options, signal, onProgress });
      const subject = gameTitle(round.position.game);
      this.#seen.add(key);
      this.#key = key;
      this.#queue = moves
        .filter(({ isMistake, seat }) => isMistake && isLosingSeat(round, seat))
        .sort((a, b) => b.loss - a.loss)
        .slice(0, MISTAKES_PER_GAME)
        .map((mistake) => exerciseOf(round, mistake, subject, thinker));
      this.#open = this.#queue.length;
      if (this.#open > 0) return this.#queue.shift()!;
      await this.#master(key);
    }
    return null;
  }

  hasNext(): boolean {
    return true;
  }

  async note(outcome: Outcome): Promise<void> {
    if (outcome === 'missed') this.#missed++;
    else this.#mended++;
    if (outcome === 'clean' && --this.#open === 0) await this.#master(this.#key);
  }

  standing(): string {
    return this.#mended === 0 ? '' : `${plural(this.#mended, 'mistake')} put right`;
  }

  farewell(): string {
    if (this.#missed > 0) {
      const were = `${plural(this.#missed, 'mistake')} ${this.#missed === 1 ? 'was' : 'were'}`;
      return `That is all for now. ${were} skipped or not put right at the first try, and will come back next time.`;
    }
    const where = this.#hasOlderMatches ? ` in your last ${MATCHES_SEARCHED} matches` : '';
    return `There is no mistake left to practise${where}. Games that you lose will show up here.`;
  }

  async #master(key: string): Promise<void> {
    await this.#options.store.settings.update(({ preferences }) => ({
      preferences: withMastered(preferences, [key]),
    }));
  }
}

/** The worst mistakes of the user's lost games, until each game's are put right at the first try. */
export const startDrill = (options: DrillOptions): Trainer => new Trainer(new Drill(options));
