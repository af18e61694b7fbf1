import { playMoves, tryNewGame, type Position } from '@inarow/engine';
import { plural } from '../content/grammar.js';
import { gameTitle } from '../content/wording.js';
import { newRound } from '../match/round.js';
import { learnRound, unlearntRounds, type Unlearnt } from '../progress/learn.js';
import { changePractice, playableCards, readPractice, type Card } from '../progress/practice.js';
import { afterTry, isDue } from '../progress/schedule.js';
import { symmetriesOf, turned, turnedMove } from '../progress/symmetry.js';
import type { MatchStore } from '../saving/match-store.js';
import { unnamedPeople } from '../setup/setup.js';
import type { Thinker } from '../thinking/jobs.js';
import type { Course, Exercise, Outcome } from './course.js';
import { exerciseOf, type Effort } from './mistakes.js';
import { Trainer } from './trainer.js';

export interface DrillOptions extends Effort {
  readonly thinker: Thinker;
  readonly store: MatchStore;
}

const DAY_MS = 86_400_000;

/** A card's position and moves as they are shown this time. Null if they cannot be played. */
function viewOf(
  card: Card,
): { position: Position; mistake: Card['mistake']; isTurned: boolean } | null {
  const played = tryNewGame(card.position.game, card.position);
  if (!played.ok) return null;
  const { game } = played.value;
  const views = symmetriesOf(game);
  const first = (card.schedule?.reps ?? 0) - 1;
  // The first time, it is shown as it was played. Each return takes the next view that works.
  const wanted = first < 0 ? [] : views.map((_, at) => views[(first + at) % views.length]!);
  for (const symmetry of [...wanted, 0]) {
    const position = turned(played.value, symmetry);
    const turn = (move: string): string => turnedMove(game, move, symmetry);
    const [move, refutation, betterLine] = [
      turn(card.mistake.move),
      card.mistake.refutation.map(turn),
      card.mistake.betterLine.map(turn),
    ];
    const lines = [[move, ...refutation], betterLine];
    if (!position || !lines.every((line) => line.length > 0 && playMoves(position, line).ok))
      continue;
    const mistake = { ...card.mistake, move, refutation, betterLine };
    return { position, mistake, isTurned: symmetry !== 0 };
  }
  return null;
}

class Drill implements Course {
  readonly title = 'Your mistakes';
  readonly waiting = 'Looking through your games...';
  readonly #options: DrillOptions;
  readonly #seen = new Set<string>();
  /** The cards of this sitting's reviews, for when they cannot be stored. */
  #unstored: Card[] = [];
  #rounds: AsyncGenerator<Unlearnt> | undefined;
  #cardId = '';
  #mended = 0;
  #missed = 0;
  /** When the next card that waits is due. */
  #nextDue = Infinity;

  constructor(options: DrillOptions) {
    this.#options = options;
  }

  async next(signal: AbortSignal, onProgress: (done: number) => void): Promise<Exercise | null> {
    const { store } = this.#options;
    for (;;) {
      const exercise = await this.#nextDueExercise();
      if (exercise) return exercise;
      const rounds = (this.#rounds ??= unlearntRounds(store));
      const next = await rounds.next();
      if (next.done) return null;
      // If this review fails, Retry has to come to the same round again.
      this.#rounds = undefined;
      this.#unstored = await learnRound(next.value, { ...this.#options, signal, onProgress });
      this.#rounds = rounds;
    }
  }

  hasNext(): boolean {
    return true;
  }

  async note(outcome: Outcome): Promise<void> {
    if (outcome === 'missed') this.#missed++;
    else this.#mended++;
    if (outcome === 'solved') return;
    const [{ store }, id] = [this.#options, this.#cardId];
    const now = store.environment.now();
    // A card that another window has just answered well gains nothing from the same answer here.
    const tried = (card: Card): Card =>
      card.id === id && (outcome === 'missed' || isDue(card, now))
        ? { ...card, schedule: afterTry(card.schedule, outcome === 'clean', now) }
        : card;
    await changePractice(store, (practice) => ({ ...practice, cards: practice.cards.map(tried) }));
  }

  standing(): string {
    return this.#mended === 0 ? '' : `${plural(this.#mended, 'mistake')} put right`;
  }

  farewell(): string {
    if (this.#missed > 0) {
      const were = `${plural(this.#missed, 'mistake')} ${this.#missed === 1 ? 'was' : 'were'}`;
      return `That is all for now. ${were} skipped or not put right at the first try, and will come back next time.`;
    }
    const days = Math.ceil((this.#nextDue - this.#options.store.environment.now()) / DAY_MS);
    return Number.isFinite(days)
      ? `There is no mistake left to practise today. The next one comes back in ${plural(days, 'day')}.`
      : 'There is no mistake left to practise. Those of your next games will show up here.';
  }

  /** Cards that were practised before come first, and then those of the newest games. */
  async #nextDueExercise(): Promise<Exercise | null> {
    const { store, thinker } = this.#options;
    const cards = playableCards(await readPractice(store));
    const now = store.environment.now();
    const waiting = cards.filter((card) => !isDue(card, now));
    this.#nextDue = Math.min(...waiting.map(({ schedule }) => schedule!.due));
    const unstored = this.#unstored.filter(({ id }) => !cards.some((card) => card.id === id));
    const dueOf = ({ schedule }: Card): number => schedule?.due ?? Number.MAX_SAFE_INTEGER;
    const due = [...cards, ...unstored]
      .filter((card) => isDue(card, now) && !this.#seen.has(card.id))
      .sort((a, b) => dueOf(a) - dueOf(b) || b.time - a.time);
    for (const card of due) {
      this.#seen.add(card.id);
      const view = viewOf(card);
      if (!view) continue;
      this.#cardId = card.id;
      const { position, mistake, isTurned } = view;
      const subject = gameTitle(position.game) + (isTurned ? ', turned or mirrored' : '');
      const round = newRound(unnamedPeople(position.game), position);
      return exerciseOf(round, { ...mistake, index: position.moves.length }, subject, thinker);
    }
    return null;
  }
}

/** The key moments of the user's games. Each comes back after longer and longer waits. */
export const startDrill = (options: DrillOptions): Trainer => new Trainer(new Drill(options));
