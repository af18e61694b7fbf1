import { createStore, del, get, keys, setMany } from 'idb-keyval';

/** A store with room for any number of games, whose writes take a while. */
export interface Archive {
  read(key: string): Promise<string | undefined>;
  /** Writes all of the entries or none. */
  write(entries: [key: string, text: string][]): Promise<void>;
  keys(): Promise<string[]>;
  remove(key: string): Promise<void>;
}

/**
 * The archive in IndexedDB. The database is not opened until it is used. The methods are `async`
 * because a browser that forbids the database throws at once, and callers expect a rejection.
 */
export function browserArchive(): Archive {
  const store = createStore('inarow', 'files');
  return {
    read: async (key) => get<string>(key, store),
    write: async (entries) => setMany(entries, store),
    keys: async () => keys<string>(store),
    remove: async (key) => del(key, store),
  };
}
