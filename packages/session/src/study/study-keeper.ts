import { merged } from './merge.js';
import type { StoredStudy, StudyStore } from './study-store.js';
import type { Study } from './study.js';

/** The study on a screen. */
interface Holder {
  current(): Study;
  /** Takes the study as it is with another window's changes, and hears of each attempt to save. */
  update(study: Study): void;
}

/** Keeps a study on a screen and its stored copy alike. Changes that come during a save share the next. */
export class StudyKeeper {
  readonly #store: StudyStore;
  readonly #holder: Holder;
  #seen: StoredStudy | null;
  #isDirty = false;
  #hasFailed = false;
  #work: Promise<void> = Promise.resolve();

  constructor(store: StudyStore, seen: StoredStudy | null, holder: Holder) {
    this.#store = store;
    this.#seen = seen;
    this.#holder = holder;
  }

  get isStored(): boolean {
    return this.#seen !== null;
  }

  /** Whether the last attempt to save failed. The next change tries again. */
  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  /** Resolves once all that was asked for so far is done. */
  get settled(): Promise<void> {
    return this.#work;
  }

  save(): void {
    if (this.#isDirty) return;
    this.#isDirty = true;
    this.#work = this.#work.then(async () => {
      this.#isDirty = false;
      const sent = this.#holder.current();
      const saved = await this.#store.save(sent, this.#seen);
      this.#hasFailed = saved === null;
      this.#take(sent, saved);
    });
  }

  /** Takes in what another window has stored. */
  refresh(): void {
    this.#work = this.#work.then(async () => {
      const seen = this.#seen;
      const stored = seen && (await this.#store.load(seen.study.id, seen));
      if (stored && stored !== seen) this.#take(seen.study, stored);
    });
  }

  /** Puts what the screen has changed since `base` on top of the stored study. */
  #take(base: Study, stored: StoredStudy | null): void {
    const mine = this.#holder.current();
    if (!stored) return this.#holder.update(mine);
    this.#seen = stored;
    this.#holder.update({
      ...stored.study,
      name: mine.name === base.name ? stored.study.name : mine.name,
      tree: merged(base.tree, mine.tree, stored.study.tree),
    });
  }
}
