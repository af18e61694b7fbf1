import { Queue } from '../queue.js';

type Eventually<Value> = Value | Promise<Value>;

/**
 * Where an app keeps text between runs: files in a folder, or a browser's database. A key is safe
 * as a relative path, such as `settings.json` or `matches/ID.inarow`. Any method may throw.
 */
export interface Storage {
  /** Null if there is nothing under the key. */
  read(key: string): Eventually<string | Uint8Array | null>;
  /** Must be all or nothing, even if the process is killed. */
  write(key: string, text: string): Eventually<void>;
  /** The names in a folder, without the folder. None if it does not exist. */
  list(folder: string): Eventually<readonly string[]>;
  rename(key: string, newKey: string): Eventually<void>;
  remove(key: string): Eventually<void>;
  /** Keeps other windows and processes out for the length of a job. Every change is made inside one. */
  exclusive<Value>(job: () => Promise<Value>): Promise<Value>;
}

/** A storage that lasts as long as the program. */
export function memoryStorage(entries = new Map<string, string>()): Storage {
  const queue = new Queue();
  return {
    exclusive: (job) => queue.run(job),
    read: (key) => entries.get(key) ?? null,
    write: (key, text) => void entries.set(key, text),
    list: (folder) =>
      [...entries.keys()]
        .filter((key) => key.startsWith(`${folder}/`))
        .map((key) => key.slice(folder.length + 1)),
    rename(key, newKey) {
      entries.set(newKey, entries.get(key)!);
      entries.delete(key);
    },
    remove: (key) => void entries.delete(key),
  };
}

const utf8 = new TextDecoder();

export const textOf = (stored: string | Uint8Array): string =>
  typeof stored === 'string' ? stored : utf8.decode(stored);
