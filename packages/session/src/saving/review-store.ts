import { MATCH_ID } from '../match/ids.js';
import { readText, type GuardedStorage } from './guarded-storage.js';
import { keyOf } from './match-files.js';
import type { Storage } from './storage.js';

const FOLDER = 'reviews';

const keyOfReview = (matchId: string, name: string): string => `${FOLDER}/${matchId}.${name}.json`;

/** Removes every review of a match. For use inside a change. */
export async function removeReviews(storage: Storage, matchId: string): Promise<void> {
  for (const name of await storage.list(FOLDER)) {
    if (name.startsWith(`${matchId}.`)) await storage.remove(`${FOLDER}/${name}`);
  }
}

/** The texts of the reviews that are kept with stored matches. The coach knows what they hold. */
export class ReviewStore {
  readonly #storage: GuardedStorage;

  constructor(storage: GuardedStorage) {
    this.#storage = storage;
  }

  /** The matches that have a review. */
  async matchIds(): Promise<Set<string>> {
    const names = await this.#storage.look((storage) => storage.list(FOLDER), []);
    return new Set(names.map((name) => name.split('.')[0]!));
  }

  /** A review that cannot be read is only made again, so that is not worth a warning. */
  read(matchId: string, name: string): Promise<string | null> {
    return this.#storage.look(
      (storage) => readText(storage, keyOfReview(matchId, name)).catch(() => null),
      null,
    );
  }

  /**
   * Stores a review, if `replaces` agrees to the loss of the one that is there. Nothing is stored for
   * a match that is not, since no deletion would ever remove it.
   */
  write(
    matchId: string,
    name: string,
    text: string,
    replaces: (old: string) => boolean,
  ): Promise<void> {
    return this.#storage.change(async (storage) => {
      if (!MATCH_ID.test(matchId) || (await storage.read(keyOf(matchId))) === null) return;
      const key = keyOfReview(matchId, name);
      const old = await readText(storage, key);
      if (old === null || replaces(old)) await storage.write(key, text);
    }, undefined);
  }
}
