import { reasonOf } from '@inarow/engine/internal';
import { newMatchId } from '../match.js';
import type { Storage } from './storage.js';

/** Runs one job at a time on a storage, and turns its failures into a warning, so play goes on. */
export class GuardedStorage {
  readonly #storage: Storage;
  readonly #onWarning: (message: string) => void;
  readonly #warnedOf = new Set<string>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(storage: Storage, onWarning: (message: string) => void) {
    this.#storage = storage;
    this.#onWarning = onWarning;
  }

  /** Resolves to `fallback` if the storage fails. */
  run<Value>(job: (storage: Storage) => Value | Promise<Value>, fallback: Value): Promise<Value> {
    const done = this.#queue
      .then(() => job(this.#storage))
      .catch((error: unknown) => {
        const message = `Games and settings cannot be saved (${reasonOf(error)}). You can still play.`;
        this.warnOnce('failure', message);
        return fallback;
      });
    this.#queue = done;
    return done;
  }

  warnOnce(subject: string, message: string): void {
    if (this.#warnedOf.has(subject)) return;
    this.#warnedOf.add(subject);
    this.#onWarning(message);
  }

  /** Moves what cannot be read out of the way, under a name that nothing else has. For use in a job. */
  async setAside(key: string, reason: string): Promise<void> {
    const newKey = `${key}.damaged-${newMatchId()}`;
    await this.#storage.rename(key, newKey);
    this.warnOnce(key, `A saved file could not be read (${reason}). It is kept as ${newKey}.`);
  }
}
