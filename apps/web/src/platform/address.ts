/** Browsers ignore, or throw at, a page that rewrites its address much more often than this. */
const LEAST_GAP_MS = 400;

/** The key in `sessionStorage`, which is one tab's own, for the game that the tab showed last. */
const SHOWN = 'inarow/shown';

/** What brings a game back after a reload, or after Back. */
export interface GameNote {
  /** The id of the match. */
  readonly match: string;
  /** The whole match as a record, if it is not in the store. */
  readonly record?: string | undefined;
  readonly paused?: boolean | undefined;
}

/** The state of an entry of the browser's history. */
interface Entry extends Partial<GameNote> {
  /** Tells this visit to a page from other visits to the same address. */
  readonly visit?: number;
  /** Whether a view such as the analysis lies over the page. */
  readonly isLayer?: boolean;
}

const entry = (): Entry => (history.state as Entry | null) ?? {};

const noteIn = (state: Entry | null): GameNote | null =>
  typeof state?.match === 'string' ? (state as GameNote) : null;

/** The game that this entry of the browser's history shows, if it was left by the game page. */
export const gameInAddress = (): GameNote | null => noteIn(entry());

/**
 * The game that was on show, if this page load is a reload. Chromium drops an entry's state when
 * the entry is rewritten while a reload is under way, as it is when a bot moves just then.
 */
export function gameBeforeReload(): GameNote | null {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (load?.type !== 'reload') return null;
  return inTab((store) => noteIn(JSON.parse(store.getItem(SHOWN) ?? 'null') as Entry | null));
}

/** Null where storage is blocked or full. */
function inTab<Value>(use: (store: Storage) => Value): Value | null {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

const noteInTab = (note: GameNote | null): unknown =>
  inTab((store) => store.setItem(SHOWN, JSON.stringify(note)));

/**
 * Writes the browser's history. A game's entry has the link to its position as its address, so it
 * can be shared as it stands, and a note of the match as its state, so a reload brings back the players.
 */
export class Address {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #writtenAt = -Infinity;

  /** The visit that the current entry belongs to. Back and Forward return to an earlier one. */
  get visit(): number | undefined {
    return entry().visit;
  }

  write(how: 'push' | 'replace', hash: string, note: GameNote | null = null): void {
    const { visit = Math.random(), isLayer } = how === 'replace' ? entry() : ({} as Entry);
    this.forget();
    this.#writtenAt = performance.now();
    history[`${how}State`]({ ...note, visit, isLayer }, '', hash);
    noteInTab(note);
  }

  /** Keeps the current entry up with a game, however fast the moves come. */
  follow(hash: string, note: GameNote): void {
    const wait = this.#writtenAt + LEAST_GAP_MS - performance.now();
    const { match, paused } = entry();
    if (wait <= 0 || note.match !== match || note.paused !== paused) {
      return this.write('replace', hash, note);
    }
    this.forget();
    noteInTab(note);
    this.#timer = setTimeout(() => this.write('replace', hash, note), wait);
  }

  /** Adds an entry for a view that lies over the page, so that Back closes only that view. */
  enterLayer(): void {
    if (!entry().isLayer) history.pushState({ ...entry(), isLayer: true }, '');
  }

  leaveLayer(): void {
    if (entry().isLayer) history.back();
  }

  /** Drops a write that is waiting, because the user has gone to another entry. */
  forget(): void {
    clearTimeout(this.#timer);
  }
}
