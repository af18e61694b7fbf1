import type { Match } from '../match.js';
import type { Library } from './library.js';

/** Keeps one session's match saved. Changes that come faster than the storage share a write. */
export class Autosave {
  readonly #library: Library;
  readonly #onNewId: (oldId: string, newId: string) => void;
  /** The newest state of each match that is not yet saved. A rematch can follow within one write. */
  readonly #waiting = new Map<string, Match>();
  #saved: Match;
  #writing: Promise<void> | null = null;

  /** `onNewId` is told when the match had to move to another file. */
  constructor(library: Library, start: Match, onNewId: (oldId: string, newId: string) => void) {
    this.#library = library;
    this.#saved = start;
    this.#onNewId = onNewId;
  }

  save(match: Match): void {
    this.#waiting.set(match.id, match);
    this.#writing ??= this.#writeAll();
  }

  async settled(): Promise<void> {
    await this.#writing;
  }

  async #writeAll(): Promise<void> {
    for (const [id, match] of this.#waiting) {
      this.#waiting.delete(id);
      const saved = await this.#library.save(match, this.#saved);
      if (!saved) continue;
      this.#saved = saved;
      if (saved.id === id) continue;
      const newer = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (newer) this.#waiting.set(saved.id, { ...newer, id: saved.id });
      this.#onNewId(id, saved.id);
    }
    this.#writing = null;
  }
}
