import { tallyByLevel, writeMatch, type Library, type Match, type Tally } from '@inarow/session';
import { breathing } from './platform/breathing.js';

const PAGE = 12;
const COUNTED_AT_A_TIME = 200;

function sumOf(tallies: readonly Tally[], more: readonly Tally[]): Tally[] {
  const all = [...tallies, ...more];
  const levels = all
    .map(({ level }) => level)
    .filter((level, at, names) => names.indexOf(level) === at);
  return levels.map((level) => {
    const total = (result: 'wins' | 'draws' | 'losses'): number =>
      all.reduce((sum, tally) => sum + (tally.level === level ? tally[result] : 0), 0);
    return { level, wins: total('wins'), draws: total('draws'), losses: total('losses') };
  });
}

/** The saved games as the History page shows them. However many there are, it holds only those. */
export class History {
  /** Null until the first of them are read. */
  matches = $state.raw<readonly Match[] | null>(null);
  hasOlder = $state(false);
  tallies = $state.raw<readonly Tally[]>(tallyByLevel([]));
  /** Whether the tallies take in every game yet. */
  isCounted = $state(false);

  readonly #library: Library;
  #wanted = $state(PAGE);

  constructor(library: Library) {
    this.#library = library;
  }

  showOlder(): void {
    this.#wanted += PAGE;
  }

  async list(stale: AbortSignal): Promise<void> {
    const wanted = this.#wanted;
    const found: Match[] = [];
    for await (const match of this.#all()) if (found.push(match) > wanted || stale.aborted) break;
    if (stale.aborted) return;
    this.matches = found.slice(0, wanted);
    this.hasOlder = found.length > wanted;
  }

  async count(stale: AbortSignal): Promise<void> {
    this.isCounted = false;
    let tallies: Tally[] = [];
    const batch: Match[] = [];
    const addBatch = (): void => {
      this.tallies = tallies = sumOf(tallies, tallyByLevel(batch.splice(0)));
    };
    for await (const match of this.#all()) {
      if (stale.aborted) return;
      if (batch.push(match) === COUNTED_AT_A_TIME) addBatch();
    }
    if (stale.aborted) return;
    addBatch();
    this.isCounted = true;
  }

  /** One file with every game, oldest first. */
  async text(): Promise<string> {
    const texts: string[] = [];
    for await (const match of this.#all()) texts.push(writeMatch(match));
    return texts.reverse().join('');
  }

  #all(): AsyncIterable<Match> {
    return breathing(this.#library.history());
  }
}
