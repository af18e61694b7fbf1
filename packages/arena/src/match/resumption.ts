import { InarowError, newGame, readRecords, writeRecord, type GameRecord } from '@inarow/engine';
import { historyOf, printable } from '@inarow/engine/internal';
import { Ledger } from './ledger.js';
import { timeTakenIn } from './move-notes.js';
import { scheduleOf, type Plan } from './plan.js';
import type { GameReport } from './referee.js';
import type { Schedule } from './schedule.js';
import { SETTINGS_TAG, settingsDifference, settingsOf } from './settings.js';
import { TimeSpent } from './timekeeper.js';

/** A record that was cut short may still read as a game, but as one with moves missing. */
const isWhole = ({ position, termination, tags }: GameRecord): boolean =>
  tags['PlyCount'] === String(position.moves.length) && Boolean(position.outcome ?? termination);

function reportOf(record: GameRecord, index: number, seating: readonly number[]): GameReport {
  const { position, result, termination, tags, comments } = record;
  const history = historyOf(position);
  const clocks = seating.map(() => new TimeSpent());
  for (const { after, text } of comments) {
    const took = timeTakenIn(text);
    if (took !== undefined && after > 0) clocks[history[after - 1]!.turn! - 1]!.add(took);
  }
  const loser = result === 'draw' ? Number(tags['Loser']) : 3 - result!;
  const forfeit = termination && loser ? { seat: loser, reason: tags['Reason'] ?? '' } : null;
  const winner = position.outcome?.winner ?? null;
  return { index, seating, winner, forfeit, clocks, record: null };
}

/** The ways in which a match's records begin, as far as the tag that has its settings. */
function headsOf({ game, openings = [] }: Plan, settings: string): string[] {
  const boards = openings.flatMap((opening) => ('board' in opening ? opening.board : []));
  return [undefined, ...new Set(boards)].map((board) => {
    const position = newGame(game, { board });
    const text = writeRecord({ position, tags: { [SETTINGS_TAG]: settings } });
    return text.slice(0, text.indexOf('\n[Result '));
  });
}

/** The games of one seed that a file holds. */
interface Saved {
  readonly plan: Plan;
  readonly ledger: Ledger;
  highest: number;
}

/**
 * Finds the games that a match has played already, among the records of a file. The file may hold
 * other games too. If the seed is left open, the last match with the same settings gives it.
 */
export class Resumption {
  readonly #plan: Plan;
  readonly #hasSeed: boolean;
  readonly #settings: string;
  readonly #schedule: Schedule;
  readonly #bySeed = new Map<number, Saved>();
  #latest: Saved | undefined;
  #difference: string | undefined;

  constructor(plan: Plan, hasSeed: boolean) {
    this.#plan = plan;
    this.#hasSeed = hasSeed;
    this.#settings = settingsOf(plan);
    this.#schedule = scheduleOf(plan);
  }

  /** Whether the text that ends a file is the start of one of this match's records, and no more. */
  isCutShort(text: string): boolean {
    const heads = headsOf(this.#plan, this.#settings);
    if (heads.some((head) => head.startsWith(text))) return true;
    if (!heads.some((head) => text.startsWith(head))) return false;
    const read = readRecords(text);
    return !(text.endsWith('\n') && read.ok && read.value.every(isWhole));
  }

  /** Takes the file's next record. */
  readonly add = (record: GameRecord): void => {
    const { tags } = record;
    const [seed, number] = [Number(tags['Seed']), Number(tags['GameNumber'])];
    const isNumbered = Number.isSafeInteger(seed) && Number.isSafeInteger(number) && number > 0;
    if (!isNumbered || tags[SETTINGS_TAG] === undefined) {
      this.#difference ??= 'it holds no game that an arena saved with its settings';
      return;
    }
    const difference = this.#differenceFrom(record, seed);
    if (difference) this.#difference = `that was another match: ${difference}`;
    if (difference || !isWhole(record)) return;

    const saved = (this.#latest = this.#bySeed.get(seed) ?? this.#open(seed));
    saved.highest = Math.max(saved.highest, number);
    saved.ledger.add(reportOf(record, number - 1, this.#schedule.at(number - 1).seating));
  };

  /** The match to go on with. It is a new one if there were no records. Throws if all were of others. */
  finish(): { plan: Plan; ledger: Ledger } {
    if (!this.#latest && this.#difference) throw new InarowError('bad-argument', this.#difference);
    const { plan, ledger, highest } = this.#latest ?? this.#open(this.#plan.seed);
    if (highest > this.#schedule.length) {
      const problem = `it holds game ${highest}, and this match has only ${this.#schedule.length}`;
      throw new InarowError('bad-argument', `${problem}; raise --games`);
    }
    return { plan, ledger };
  }

  #open(seed: number): Saved {
    const plan = { ...this.#plan, seed };
    const saved = { plan, ledger: new Ledger(plan), highest: 0 };
    this.#bySeed.set(seed, saved);
    return saved;
  }

  #differenceFrom({ position: { game }, tags }: GameRecord, seed: number): string | null {
    const plan = this.#plan;
    if (game.spec !== plan.game) return printable(`it played ${game.spec}, not ${plan.game}`);
    const difference = settingsDifference(tags[SETTINGS_TAG]!, this.#settings);
    if (difference || !this.#hasSeed || seed === plan.seed) return difference;
    return `it had --seed ${seed}, and this has --seed ${plan.seed}`;
  }
}
