import type { Storage } from '@inarow/session';
import { browserArchive, type Archive } from './archive.js';

/** Other sites on the same host share its storage. */
const PREFIX = 'inarow/';
/** Present once the archive holds anything. Until then it is never opened. */
const HAS_ARCHIVE = `${PREFIX}archived`;
/** When more games than this are in `localStorage`, they move to the archive. */
const MOST_RECENT = 100;

/** Games are kept in a folder. The few keys outside one are read at the start, so they never move. */
const isArchivable = (key: string): boolean => key.includes('/');

/**
 * The session's storage in a browser. Every write goes to `localStorage` and is done when the call
 * returns, so a tab closed straight after a move loses nothing. But that holds only about 5 MB, and
 * is loaded whole at the start, so older games move on to an archive. A key in both is newer here.
 */
export class BrowserStorage implements Storage {
  readonly #open: () => globalThis.Storage;
  readonly #archive: Archive;

  /** `open` is called at each use, because a browser that blocks storage throws on the first touch. */
  constructor(open: () => globalThis.Storage = () => localStorage, archive = browserArchive()) {
    this.#open = open;
    this.#archive = archive;
  }

  async read(key: string): Promise<string | null> {
    const recent = this.#readRecent(key);
    if (recent !== null || !this.#mayBeArchived(key)) return recent;
    return (await this.#archive.read(key)) ?? null;
  }

  async write(key: string, text: string): Promise<void> {
    const store = this.#open();
    const before = store.length;
    try {
      store.setItem(PREFIX + key, text);
    } catch (error) {
      return this.#writeWithoutRoom(key, text).catch(() => Promise.reject(error as Error));
    }
    if (store.length === before) return;
    const others = this.#recentKeys().filter((other) => isArchivable(other) && other !== key);
    // Without an archive they stay where they are, for as long as there is room.
    if (others.length >= MOST_RECENT) await this.#moveToArchive(others).catch(() => undefined);
  }

  async list(folder: string): Promise<string[]> {
    const start = `${folder}/`;
    const recent = this.#recentKeys();
    const archived = this.#mayBeArchived(start) ? await this.#archive.keys() : [];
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
    if (this.#mayBeArchived(key)) await this.#archive.remove(key);
    this.#open().removeItem(PREFIX + key);
  }

  #readRecent(key: string): string | null {
    return this.#open().getItem(PREFIX + key);
  }

  #recentKeys(): string[] {
    const store = this.#open();
    return Array.from({ length: store.length }, (_, at) => store.key(at) ?? '')
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  }

  #mayBeArchived(key: string): boolean {
    return isArchivable(key) && this.#open().getItem(HAS_ARCHIVE) !== null;
  }

  async #moveToArchive(keys: readonly string[]): Promise<void> {
    const entries = keys.flatMap((key): [string, string][] => {
      const text = this.#readRecent(key);
      return text === null ? [] : [[key, text]];
    });
    await this.#archive.write(entries);
    this.#open().setItem(HAS_ARCHIVE, '');
    for (const [key, text] of entries) {
      // Another tab may have played on in it meanwhile.
      if (this.#readRecent(key) === text) this.#open().removeItem(PREFIX + key);
    }
  }

  async #writeWithoutRoom(key: string, text: string): Promise<void> {
    await this.#moveToArchive(this.#recentKeys().filter(isArchivable));
    if (isArchivable(key)) await this.#archive.write([[key, text]]);
    else this.#open().setItem(PREFIX + key, text);
  }
}
