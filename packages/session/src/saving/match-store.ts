import type { Environment } from '../environment.js';
import { absorbing, annotatedFrom, covers } from '../match/copies.js';
import { familyIn, familyOf, MATCH_ID } from '../match/ids.js';
import { asSeparateCopy, isPlayed, isUnfinished, type Match } from '../match/match.js';
import { GuardedStorage, readText } from './guarded-storage.js';
import {
  idInKey,
  keyOf,
  listMatches,
  readMatchFile,
  removeMatchFile,
  writeMatchFile,
  type StoredMatch,
  type Version,
} from './match-files.js';
import { readMatches, writeMatch } from './match-records.js';
import { salvage } from './salvage.js';
import { OnlineStore } from './online-store.js';
import { removeReviews, ReviewStore } from './review-store.js';
import { SettingsStore } from './settings-store.js';
import type { Storage } from './storage.js';

/** Holds the id of the match played last, so that a start never has to read the whole history. */
const LATEST = 'latest';
/** Holds a match that was set up and not yet played in. */
const NEW_BOARD = 'new-board.inarow';
const RECENT_MATCHES = 10;
/** The first release also stored untouched boards. At most this many files are read to pass them. */
const RECENT_FILES = 200;

/** What came of a save. On a conflict nothing is written, and `newest` is what is stored. */
export type SaveOutcome =
  | { readonly type: 'saved'; readonly version: Version }
  | { readonly type: 'conflict'; readonly newest: StoredMatch }
  | { readonly type: 'failed' };

/** What came of adding a match, and the match as it is now stored. */
export interface Addition {
  /**
   * `continued`: it replaced a stored copy that it continues. `known`: a stored copy already had all
   * of it. `diverged`: it was stored beside a copy in which play went another way.
   */
  readonly type: 'new' | 'continued' | 'known' | 'diverged' | 'failed';
  readonly match: Match;
}

/** The mark is read each time, since another window may have moved it. */
async function markLatest(storage: Storage, match: Match): Promise<void> {
  if (!isUnfinished(match) || (await readText(storage, LATEST)) === match.id) return;
  await storage.write(LATEST, match.id);
  await storage.remove(NEW_BOARD);
}

/** What a stored match becomes when a copy comes in that is older, equal or further on. */
function mergedInto(stored: Match, copy: Match): Match {
  if (!covers(copy, stored)) return annotatedFrom(stored, copy);
  const { rounds } = absorbing(copy, stored);
  return { ...(covers(stored, copy) ? stored : copy), id: stored.id, rounds };
}

/**
 * A user's saved matches and settings. No method rejects: a storage that fails gives one warning,
 * and what cannot be read is set aside, or left alone if a newer inarow wrote it or its game is not
 * loaded.
 */
export class MatchStore {
  readonly settings: SettingsStore;
  readonly online: OnlineStore;
  readonly reviews: ReviewStore;
  readonly environment: Environment;
  readonly #storage: GuardedStorage;
  readonly #watchers = new Set<(id: string | null) => void>();
  readonly #keyWatchers = new Set<(key: string | null) => void>();

  constructor(storage: Storage, onWarning: (message: string) => void, environment: Environment) {
    this.#storage = new GuardedStorage(storage, onWarning, environment);
    this.settings = new SettingsStore(this.#storage);
    this.online = new OnlineStore(this.#storage);
    this.reviews = new ReviewStore(this.#storage);
    this.environment = environment;
  }

  /** A sentence on why nothing can be stored, or null if the storage works. */
  get problem(): string | null {
    return this.#storage.problem;
  }

  /** For a store that is loaded on demand, and keeps its files beside these. */
  get storage(): GuardedStorage {
    return this.#storage;
  }

  /** Tells the listener of each call to `noteChange`. */
  watchKeys(listener: (key: string | null) => void): () => void {
    this.#keyWatchers.add(listener);
    return () => void this.#keyWatchers.delete(listener);
  }

  /** Tells the listener the id of each match that changes, or null if any may have. */
  watch(listener: (id: string | null) => void): () => void {
    this.#watchers.add(listener);
    return () => void this.#watchers.delete(listener);
  }

  /** Reports that another window changed what is stored under a key, or with null, anything. */
  noteChange(key: string | null): void {
    for (const listener of this.#keyWatchers) listener(key);
    const id = key === null ? null : idInKey(key);
    if (key === null || id !== null) for (const listener of this.#watchers) listener(id);
  }

  /** Saves a match, unless its file holds something other than the version that was last seen. */
  save(match: Match, seen: Version | null, { inParts = false } = {}): Promise<SaveOutcome> {
    return this.#storage.change<SaveOutcome>(
      async (storage) => {
        const text = await readText(storage, keyOf(match.id));
        const isAsSeen = text !== null && text === seen?.text;
        const newest = text === null || isAsSeen ? null : await this.#read(storage, match.id);
        if (newest === 'newer') return { type: 'failed' };
        // What was salvaged from a damaged file is no other window's work, if this one has it all.
        const isSalvaged = newest && newest.version.text !== text && covers(match, newest.match);
        if (newest && !isSalvaged) return { type: 'conflict', newest };
        const version = await this.#write(storage, match, isAsSeen ? seen : null, inParts);
        // The match is safe by now, whether or not Continue can be pointed at it.
        await markLatest(storage, match).catch(() => undefined);
        return { type: 'saved', version };
      },
      { type: 'failed' },
    );
  }

  /** Stores matches that come from a file, so that each is stored once however often it comes. */
  async *addAll(matches: AsyncIterable<Match> | Iterable<Match>): AsyncGenerator<Addition> {
    const families = new Map<string, string[]>();
    const enrol = (family: string, id: string): void => {
      const ids = families.get(family) ?? [];
      if (!ids.includes(id)) families.set(family, [...ids, id]);
    };
    for (const id of await this.ids()) {
      const family = familyIn(id);
      if (family) enrol(family, id);
    }
    for await (const match of matches) {
      const family = familyOf(match.rounds[0]!.id);
      const copies = [...new Set([match.id, ...(families.get(family) ?? [])])];
      const addition = await this.#storage.change<Addition>(
        (storage) => this.#add(storage, match, copies),
        { type: 'failed', match },
      );
      if (addition.type !== 'failed') enrol(family, addition.match.id);
      yield addition;
    }
  }

  async add(match: Match): Promise<Addition> {
    return (await this.addAll([match]).next()).value as Addition;
  }

  /**
   * Null if there is no such match, or it cannot be read. With `isQuiet`, a match of a game that is
   * not loaded is passed over without a warning.
   */
  async load(id: string, { isQuiet = false } = {}): Promise<Match | null> {
    return (await this.loadIfChanged(id, null, isQuiet))?.match ?? null;
  }

  /** The same with its version, and null too if that is the version that was last seen. */
  async loadIfChanged(
    id: string,
    seen: Version | null,
    isQuiet = false,
  ): Promise<StoredMatch | null> {
    if (!MATCH_ID.test(id)) return null;
    const read = await this.#storage.look(async (storage) => {
      if (seen && (await readText(storage, keyOf(id))) === seen.text) return null;
      return readMatchFile(storage, id, this.environment);
    }, null);
    if (!read || read.ok) return read && read.value;
    if (isQuiet && read.error.code === 'unknown-game') return null;
    // Another window may have been halfway through a change, so the match is read again in one.
    const again = await this.#storage.change((storage) => this.#read(storage, id), null);
    return again === 'newer' ? null : again;
  }

  /** The ids of all stored matches, newest first. */
  ids(): Promise<string[]> {
    return this.#storage.look(listMatches, []);
  }

  /** The match that was played last, and then the newest others in which something was played. */
  async recent(): Promise<Match[]> {
    const latest = await this.#latestId();
    const ids = new Set([latest, ...(await this.ids()).slice(0, RECENT_FILES)]);
    const found: Match[] = [];
    for (const id of ids) {
      const match = await this.load(id, { isQuiet: id !== latest });
      if (match && isPlayed(match) && found.push(match) === RECENT_MATCHES) break;
    }
    return found;
  }

  /**
   * The match to offer as Continue. A copy that another has overtaken is passed over, unless it was
   * played last. The first release also marked a copy as played last when it was only imported.
   */
  async unfinished(): Promise<Match | null> {
    const [latest, recent] = [await this.#latestId(), await this.recent()];
    const isOvertaken = (match: Match): boolean =>
      (match.id !== latest || familyIn(latest) === null) &&
      recent.some(
        (other) =>
          other.rounds[0]!.id === match.rounds[0]!.id &&
          covers(other, match) &&
          !covers(match, other),
      );
    return recent.find((match) => isUnfinished(match) && !isOvertaken(match)) ?? null;
  }

  /** Keeps one match that has not been played in, until another match is played. */
  keepNewBoard(match: Match): Promise<void> {
    return this.#storage.change(
      (storage) => storage.write(NEW_BOARD, writeMatch(match)),
      undefined,
    );
  }

  async newBoard(): Promise<Match | null> {
    const text = await this.#storage.look((storage) => storage.read(NEW_BOARD), null);
    const read = text === null ? null : readMatches(text, this.environment);
    const match = read?.ok ? read.value[0]! : null;
    if (match && !(await this.load(match.id))) return match;
    // The first release stored an untouched board like any other match.
    const latest = await this.load(await this.#latestId());
    return latest && !isPlayed(latest) ? latest : null;
  }

  /** Resolves to whether the match is gone. */
  remove(id: string): Promise<boolean> {
    return this.#storage.change(async (storage) => {
      if (MATCH_ID.test(id)) {
        // The reviews go first, so that a kill leaves none without its match.
        await removeReviews(storage, id);
        await removeMatchFile(storage, id);
      }
      this.noteChange(keyOf(id));
      return true;
    }, false);
  }

  /** Resolves once everything asked for so far is stored. */
  settled(): Promise<void> {
    return this.#storage.look(() => undefined, undefined);
  }

  async #latestId(): Promise<string> {
    const latest = await this.#storage.look((storage) => readText(storage, LATEST), null);
    return latest?.trim() ?? '';
  }

  async #add(storage: Storage, match: Match, copies: readonly string[]): Promise<Addition> {
    const taken = new Set<string>();
    const stored: StoredMatch[] = [];
    for (const id of copies) {
      const copy = await this.#read(storage, id);
      if (copy) taken.add(id);
      if (copy && copy !== 'newer') stored.push(copy);
    }
    const ahead = stored.find((copy) => covers(copy.match, match));
    const copy = ahead ?? stored.find((each) => covers(match, each.match));
    if (copy) {
      const merged = mergedInto(copy.match, match);
      await this.#write(storage, merged, copy.version, false);
      return { type: ahead ? 'known' : 'continued', match: merged };
    }
    let added = match;
    for (let time = this.environment.now(); taken.has(added.id); time++) {
      added = asSeparateCopy(match, time);
    }
    await this.#write(storage, added, null, false);
    return { type: stored.length > 0 ? 'diverged' : 'new', match: added };
  }

  /** For use inside a change. `newer` stands for a sound file that this run cannot read. */
  async #read(storage: Storage, id: string): Promise<StoredMatch | 'newer' | null> {
    const read = await readMatchFile(storage, id, this.environment);
    if (!read || read.ok) return read && read.value;
    if (read.error.code !== 'newer-format' && read.error.code !== 'unknown-game') {
      return salvage(this.#storage, storage, id, read, this.environment);
    }
    await this.#storage.refuse(read.key, read.error);
    return 'newer';
  }

  async #write(
    storage: Storage,
    match: Match,
    stored: Version | null,
    inParts: boolean,
  ): Promise<Version> {
    const version = await writeMatchFile(storage, match, stored, inParts);
    if (version.text !== stored?.text) this.noteChange(keyOf(match.id));
    return version;
  }
}
