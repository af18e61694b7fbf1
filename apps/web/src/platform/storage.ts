import type { Storage } from '@inarow/session';
import { browserArchive, type Archive } from './archive.js';

/** Other sites on the same host share its storage. */
const PREFIX = 'inarow/';
/** Present once the archive holds anything, if there is room for the mark. */
const HAS_ARCHIVE = `${PREFIX}archived`;
/** When more games than this are in `localStorage`, they move to the archive. */
const MOST_RECENT = 100;

/** Games are kept in a folder. The few keys outside one are read at every start. */
const isGame = (key: string): boolean => key.includes('/');

/** Tells the listener the key of whatever another tab changes, or null if it cleared everything. */
export function watchOtherTabs(listener: (key: string | null) => void): void {
  addEventListener('storage', ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) listener(key && key.slice(PREFIX.length));
  });
}

/**
 * The session's storage in a browser. Writes go to `localStorage`, where they are done when the call
 * returns. That holds only about 5 MB and is loaded whole at the start, so older games move on to an
 * archive, and so does whatever finds no room. A key that is in both is newer in `localStorage`.
 */
export class BrowserStorage implements Storage {
  readonly #openLocal: () => globalThis.Storage;
  readonly #archive: Archive;
  /** Whether the archive holds anything although it is not marked. It is looked at only once. */
  #isUnmarked: Promise<boolean> | undefined;

  /** `open` is called at each use, because a browser that blocks storage throws on the first touch. */
  constructor(open: () => globalThis.Storage = () => localStorage, archive = browserArchive()) {
    this.#openLocal = open;
    this.#archive = archive;
  }

  /**
   * A job that touches only `localStorage` runs to its end before anything else in the tab, and far
   * quicker than a person changes tabs. A Web Lock would delay every move, and would gain nothing,
   * since a browser passes a write on to other tabs in its own time, lock or no lock.
   */
  exclusive<Value>(job: () => Promise<Value>): Promise<Value> {
    return job();
  }

  async read(key: string): Promise<string | null> {
    return this.#readRecent(key) ?? (await this.#ask((archive) => archive.read(key))) ?? null;
  }

  async write(key: string, text: string): Promise<void> {
    const local = this.#local();
    const before = local.length;
    try {
      local.setItem(PREFIX + key, text);
    } catch {
      return this.#writeWithoutRoom(key, text);
    }
    if (local.length === before) return;
    const others = this.#recentKeys().filter((other) => isGame(other) && other !== key);
    // Without an archive they stay where they are, for as long as there is room.
    if (others.length >= MOST_RECENT) await this.#moveToArchive(others).catch(() => undefined);
  }

  async list(folder: string): Promise<string[]> {
    const start = `${folder}/`;
    const recent = this.#recentKeys();
    const archived = (await this.#ask((archive) => archive.keys())) ?? [];
    return [...new Set([...recent, ...archived])]
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length));
  }

  async rename(key: string, newKey: string): Promise<void> {
    const text = await this.read(key);
    if (text === null) return;
    // The copy comes first: if there is no room for it, the original stays.
    await this.write(newKey, text);
    await this.remove(key);
  }

  async remove(key: string): Promise<void> {
    await this.#ask((archive) => archive.remove(key));
    this.#local().removeItem(PREFIX + key);
  }

  /**
   * Moves every game to the archive, if there is one. A browser writes `localStorage` to disk in its
   * own time, and may be closed before it has.
   */
  async archiveGames(): Promise<void> {
    try {
      await this.#moveToArchive(this.#recentKeys().filter(isGame));
    } catch {
      // They stay where they are.
    }
  }

  #local(): globalThis.Storage {
    try {
      return this.#openLocal();
    } catch (error) {
      throw new Error('this browser blocks storage for the site', { cause: error });
    }
  }

  /** Undefined if the archive is empty, or is not marked and cannot be opened. */
  async #ask<Value>(question: (archive: Archive) => Promise<Value>): Promise<Value | undefined> {
    if (this.#local().getItem(HAS_ARCHIVE) === null) {
      this.#isUnmarked ??= this.#archive.keys().then(
        ({ length }) => length > 0,
        () => false,
      );
      if (!(await this.#isUnmarked)) return undefined;
    }
    return question(this.#archive).catch((error: unknown) => {
      throw new Error("the browser's database cannot be opened", { cause: error });
    });
  }

  #readRecent(key: string): string | null {
    return this.#local().getItem(PREFIX + key);
  }

  #recentKeys(): string[] {
    const local = this.#local();
    return Array.from({ length: local.length }, (_, at) => local.key(at) ?? '')
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  }

  async #moveToArchive(keys: readonly string[]): Promise<void> {
    const entries = keys.flatMap((key): [string, string][] => {
      const text = this.#readRecent(key);
      return text === null ? [] : [[key, text]];
    });
    await this.#archive.write(entries);
    for (const [key, text] of entries) {
      // Another tab may have played on in it meanwhile.
      if (this.#readRecent(key) === text) this.#local().removeItem(PREFIX + key);
    }
    try {
      this.#local().setItem(HAS_ARCHIVE, '');
    } catch {
      this.#isUnmarked = Promise.resolve(true);
    }
  }

  async #writeWithoutRoom(key: string, text: string): Promise<void> {
    try {
      await this.#moveToArchive(
        this.#recentKeys().filter((other) => isGame(other) || other === key),
      );
      await this.#archive.write([[key, text]]);
    } catch (error) {
      throw new Error("this browser's storage is full", { cause: error });
    }
  }
}
