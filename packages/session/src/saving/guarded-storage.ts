import type { InarowError } from '@inarow/engine';
import { reasonOf } from '@inarow/engine/internal';
import type { Environment } from '../environment.js';
import { newMatchId } from '../match/ids.js';
import { Queue } from '../queue.js';
import { textOf, type Storage } from './storage.js';

type Job<Value> = (storage: Storage) => Value | Promise<Value>;

/** Runs one job at a time on a storage, and turns its failures into a warning, so play goes on. */
export class GuardedStorage {
  readonly #storage: Storage;
  readonly #onWarning: (message: string) => void;
  readonly #environment: Environment;
  readonly #warnedOf = new Set<string>();
  readonly #queue = new Queue();
  #problem: string | null = null;

  constructor(storage: Storage, onWarning: (message: string) => void, environment: Environment) {
    this.#storage = storage;
    this.#onWarning = onWarning;
    this.#environment = environment;
  }

  /** Why the storage last failed, unless a change has succeeded since. */
  get problem(): string | null {
    return this.#problem;
  }

  /** Runs a job that only reads. Resolves to `fallback` if the storage fails. */
  look<Value>(job: Job<Value>, fallback: Value): Promise<Value> {
    return this.#queue
      .run(() => job(this.#storage))
      .catch((error: unknown) => {
        this.#problem = `Games and settings cannot be saved (${reasonOf(error)}).`;
        this.#warnOnce('failure', `${this.#problem} You can still play.`);
        return fallback;
      });
  }

  /** Runs a job that reads and then writes, with no other window in between. */
  change<Value>(job: Job<Value>, fallback: Value): Promise<Value> {
    return this.look(async (storage) => {
      const value = await storage.exclusive(async () => job(storage));
      this.#problem = null;
      return value;
    }, fallback);
  }

  /**
   * Deals with what cannot be read, inside a change. A damaged file moves to a name that nothing
   * else has. One from a newer inarow, or of a game that is not loaded, stays as it is. Resolves to
   * whether the key is now free.
   */
  async refuse(key: string, { code, message }: InarowError): Promise<boolean> {
    if (code === 'unknown-game') {
      const game = /"[^"]*"/.exec(message)?.[0];
      const advice = 'To open it, start inarow with --game module:FILE.';
      this.#warnOnce(`${code} ${game}`, `A saved game of ${game} is kept as it is. ${advice}`);
      return false;
    }
    if (code === 'newer-format') {
      this.#warnOnce(code, `The saved file ${key} was left as it is (${message}).`);
      return false;
    }
    const { now, random } = this.#environment;
    const newKey = `${key}.damaged-${newMatchId(String(random()), now())}`;
    await this.#storage.rename(key, newKey);
    this.#warnOnce(key, `A saved file could not be read (${message}). It is kept as ${newKey}.`);
    return true;
  }

  reportMissing(key: string): void {
    this.#warnOnce(key, `The saved file ${key} is missing. The rest of its match is kept.`);
  }

  #warnOnce(subject: string, message: string): void {
    if (this.#warnedOf.has(subject)) return;
    this.#warnedOf.add(subject);
    this.#onWarning(message);
  }
}

export async function readText(storage: Storage, key: string): Promise<string | null> {
  const stored = await storage.read(key);
  return stored === null ? null : textOf(stored);
}
