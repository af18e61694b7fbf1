import { createStore, del, get, keys, setMany } from 'idb-keyval';

/** A store with room for any number of games, whose writes take a while. */
export interface Archive {
  read(key: string): Promise<string | undefined>;
  /** All or nothing. */
  write(entries: [key: string, text: string][]): Promise<void>;
  keys(): Promise<string[]>;
  remove(key: string): Promise<void>;
}

/** The archive in IndexedDB. The database is not opened until it is used. */
export function browserArchive(): Archive {
  const store = createStore('inarow', 'files');
  return {
    read: (key) => get<string>(key, store),
    write: (entries) => setMany(entries, store),
    keys: () => keys<string>(store),
    remove: (key) => del(key, store),
  };
}
