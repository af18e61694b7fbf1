import type { InarowError } from '@inarow/engine';
import { isUnfinished, newMatchId, type Match } from '../match.js';
import { hasBegun } from '../round.js';
import { GuardedStorage } from './guarded-storage.js';
import { MATCH_ID, readMatches, writeMatch } from './match-records.js';
import { NO_SETTINGS, readSettings, writeSettings, type Settings } from './settings.js';
import { textOf, type Storage } from './storage.js';

const MATCHES = 'matches';
const EXTENSION = '.inarow';
const SETTINGS = 'settings.json';
/** Holds the id of the match played last, so that a start never has to read the history. */
const LATEST = 'latest';
const MATCHES_SEARCHED_FOR_UNFINISHED = 10;

const keyOf = (id: string): string => `${MATCHES}/${id}${EXTENSION}`;

const progressOf = ({ rounds }: Match): string =>
  JSON.stringify(rounds.map(({ position, result }) => [position, result]));

/** The mark is read each time, since another window may have moved it. */
async function markLatest(storage: Storage, id: string): Promise<void> {
  if (textOf((await storage.read(LATEST)) ?? '') !== id) await storage.write(LATEST, id);
}

/**
 * A user's saved matches and settings. No method rejects: a storage that fails gives one warning,
 * and what cannot be read is set aside, or left alone if a newer inarow wrote it.
 */
export class Library {
  readonly #storage: GuardedStorage;
  #lastSave: { readonly match: Match; readonly text: string } | undefined;

  constructor(storage: Storage, onWarning: (message: string) => void) {
    this.#storage = new GuardedStorage(storage, onWarning);
  }

  /**
   * Saves a match over `earlier`, the state of it that was last loaded or saved. If its file holds
   * anything else, another window has played on there, so the match gets a new id and both survive.
   * Resolves to the match as saved, or to null if it could not be.
   */
  async save(match: Match, earlier: Match = match): Promise<Match | null> {
    const saved = await this.#storage.run(async (storage) => {
      const stored = await storage.read(keyOf(match.id));
      const isOurs = stored === null || this.#holds(stored, earlier);
      const named = isOurs ? match : { ...match, id: newMatchId() };
      const text = writeMatch(named);
      await storage.write(keyOf(named.id), text);
      this.#lastSave = { match: named, text };
      return named;
    }, null);
    if (saved) await this.#storage.run((storage) => markLatest(storage, saved.id), undefined);
    return saved;
  }

  /** Null if there is no such match, or it cannot be read. */
  load(id: string): Promise<Match | null> {
    return this.#storage.run(async (storage) => {
      const stored = MATCH_ID.test(id) ? await storage.read(keyOf(id)) : null;
      if (stored === null) return null;
      const read = readMatches(stored);
      return read.ok ? { ...read.value.at(-1)!, id } : this.#refuse(keyOf(id), read.error);
    }, null);
  }

  /** The match to offer as Continue: the one played last, or else a recent one left unfinished. */
  async unfinished(): Promise<Match | null> {
    const latest = await this.#storage.run((storage) => storage.read(LATEST), null);
    const match = latest === null ? null : await this.load(textOf(latest).trim());
    if (match && isUnfinished(match)) return match;
    for await (const recent of this.history(MATCHES_SEARCHED_FOR_UNFINISHED)) {
      if (isUnfinished(recent)) return recent;
    }
    return null;
  }

  /** The matches in which something was played, newest first, each read only when asked for. */
  async *history(most = Infinity): AsyncGenerator<Match, void, undefined> {
    const names = await this.#storage.run((storage) => storage.list(MATCHES), []);
    const newestFirst = names
      .filter((name) => name.endsWith(EXTENSION))
      .sort()
      .reverse();
    for (const name of newestFirst.slice(0, most)) {
      const match = await this.load(name.slice(0, -EXTENSION.length));
      if (match?.rounds.some(hasBegun)) yield match;
    }
  }

  remove(id: string): Promise<void> {
    return this.#storage.run(async (storage) => {
      if (MATCH_ID.test(id)) await storage.remove(keyOf(id));
    }, undefined);
  }

  async settings(): Promise<Settings> {
    return (await this.#storage.run((storage) => this.#readSettings(storage), null)) ?? NO_SETTINGS;
  }

  /** Stores a new setup or some preferences, and keeps the rest. */
  remember({ setup, preferences }: Partial<Settings>): Promise<void> {
    return this.#storage.run(async (storage) => {
      const old = await this.#readSettings(storage);
      if (!old) return;
      const merged = {
        setup: setup ?? old.setup,
        preferences: { ...old.preferences, ...preferences },
      };
      await storage.write(SETTINGS, writeSettings(merged));
    }, undefined);
  }

  /** Resolves once everything asked for so far is stored. */
  settled(): Promise<void> {
    return this.#storage.run(() => undefined, undefined);
  }

  #holds(stored: string | Uint8Array, match: Match): boolean {
    if (this.#lastSave?.match === match && this.#lastSave.text === textOf(stored)) return true;
    const read = readMatches(stored);
    return read.ok && read.value.map(progressOf).join() === progressOf(match);
  }

  /** Null if they are from a newer inarow, and so must not be written over. */
  async #readSettings(storage: Storage): Promise<Settings | null> {
    const stored = await storage.read(SETTINGS);
    if (stored === null) return NO_SETTINGS;
    const read = readSettings(textOf(stored));
    if (read.ok) return read.value;
    await this.#refuse(SETTINGS, read.error);
    return read.error.code === 'newer-format' ? null : NO_SETTINGS;
  }

  async #refuse(key: string, { code, message }: InarowError): Promise<null> {
    if (code !== 'newer-format') await this.#storage.setAside(key, message);
    else this.#storage.warnOnce(code, `The saved file ${key} was left as it is (${message}).`);
    return null;
  }
}
