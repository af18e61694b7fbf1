import { readText, type GuardedStorage } from './guarded-storage.js';
import { NO_SETTINGS, readSettings, writeSettings, type Settings } from './settings.js';
import type { Storage } from './storage.js';

const KEY = 'settings.json';

/** Gives the settings to change, from the settings as they are. Other preferences are kept. */
export type SettingsChange = (settings: Settings) => Partial<Settings>;

const changed = (old: Settings, change: SettingsChange): Settings => {
  const { setup = old.setup, preferences } = change(old);
  return { setup, preferences: { ...old.preferences, ...preferences } };
};

/** A user's settings and streaks. Where they cannot be stored, they last as long as the program. */
export class SettingsStore {
  readonly #storage: GuardedStorage;
  #known = NO_SETTINGS;

  constructor(storage: GuardedStorage) {
    this.#storage = storage;
  }

  async read(): Promise<Settings> {
    const read = await this.#storage.look(async (storage) => {
      const text = await readText(storage, KEY);
      return text === null ? null : readSettings(text);
    }, null);
    // Only a change may set a damaged file aside.
    if (read && !read.ok) await this.#storage.change((storage) => this.#load(storage), null);
    return (this.#known = read?.ok ? read.value : this.#known);
  }

  /** Changes what is stored at that moment, so that two windows never undo each other's changes. */
  async update(change: SettingsChange): Promise<Settings> {
    const stored = await this.#storage.change(async (storage) => {
      const old = await this.#load(storage);
      const settings = old && changed(old, change);
      if (settings) await storage.write(KEY, writeSettings(settings));
      return settings;
    }, null);
    return (this.#known = stored ?? changed(this.#known, change));
  }

  /** Stores a new setup or some preferences, and keeps the rest. */
  remember(settings: Partial<Settings>): Promise<Settings> {
    return this.update(() => settings);
  }

  /** Null if they are from a newer inarow, and so must not be written over. */
  async #load(storage: Storage): Promise<Settings | null> {
    const text = await readText(storage, KEY);
    const read = text === null ? null : readSettings(text);
    if (read?.ok) return read.value;
    return !read || (await this.#storage.refuse(KEY, read.error)) ? NO_SETTINGS : null;
  }
}
