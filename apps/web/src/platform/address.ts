/** Browsers ignore, or throw at, a page that rewrites its address much more often than this. */
const LEAST_GAP_MS = 400;

/** In `sessionStorage`, which is one tab's own: the match that the tab showed last. */
const SHOWN = 'inarow/shown';

/** The match that this entry of the browser's history shows, if it was left by the game page. */
export function matchInAddress(): string | null {
  const id: unknown = history.state?.match;
  return typeof id === 'string' ? id : null;
}

/**
 * The match that was on show, if this page load is a reload. Chromium drops an entry's state when
 * the entry is rewritten while a reload is under way, as it is when a bot moves just then.
 */
export function matchBeforeReload(): string | null {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type === 'reload' ? inTab((store) => store.getItem(SHOWN)) || null : null;
}

/** Null where storage is blocked, and so holds no match to come back to. */
function inTab<Value>(use: (store: Storage) => Value): Value | null {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/**
 * Writes the browser's history. A game's entry has the link to its position as its address, so it
 * can be shared as it stands, and the match's id as its state, so a reload brings back the players.
 */
export class Address {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #writtenAt = -Infinity;

  write(how: 'push' | 'replace', hash: string, match: string | null = null): void {
    this.forget();
    this.#writtenAt = performance.now();
    history[`${how}State`]({ match }, '', hash);
    inTab((store) => store.setItem(SHOWN, match ?? ''));
  }

  /** Keeps the current entry up with a game, however fast the moves come. */
  follow(hash: string, match: string): void {
    const wait = this.#writtenAt + LEAST_GAP_MS - performance.now();
    if (wait <= 0 || match !== matchInAddress()) return this.write('replace', hash, match);
    this.forget();
    this.#timer = setTimeout(() => this.write('replace', hash, match), wait);
  }

  /** Drops a write that is waiting, because the user has gone to another entry. */
  forget(): void {
    clearTimeout(this.#timer);
  }
}
