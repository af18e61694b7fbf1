import {
  InarowError,
  writeRecord,
  type GameRecord,
  type Position,
  type Result,
} from '@inarow/engine';
import {
  attempt,
  firstOf,
  readOwnRecords,
  sizeOf,
  tagValue,
  unwrap,
} from '@inarow/engine/internal';
import { digest } from '../match/ids.js';
import { readText, type GuardedStorage } from '../saving/guarded-storage.js';
import type { MatchStore } from '../saving/match-store.js';
import type { Storage } from '../saving/storage.js';
import { completed, merged } from './merge.js';
import { recordOfStudy, STUDY_ID, studyOfRecord, type Study } from './study.js';

/** A study, and the text that it was read from or written as. */
export interface StoredStudy {
  readonly study: Study;
  readonly text: string;
}

/** What a list shows of a study. It is read without the moves. */
export interface StudyListing {
  readonly id: string;
  readonly name: string;
  readonly start: Position;
  /** The moves in all its lines. */
  readonly size: number;
  /** When it last changed, in ISO 8601. */
  readonly updated: string;
}

const FOLDER = 'studies';
const ENDING = '.inarow';

const keyOf = (id: string): string => `${FOLDER}/${id}${ENDING}`;

const recordIn = (text: string): Result<GameRecord> =>
  attempt(() => {
    const [record, other] = unwrap(readOwnRecords(text));
    if (!record || other) throw new InarowError('bad-record', 'a study is one record');
    return record;
  });

const startOf = ({ source }: Study): string => JSON.stringify(firstOf(source.position));

/** The user's studies. No method rejects: a storage that fails gives a warning, as it does for games. */
export class StudyStore {
  readonly #matches: MatchStore;
  readonly #storage: GuardedStorage;

  /** The studies are kept beside that store's matches. */
  constructor(matches: MatchStore) {
    this.#matches = matches;
    this.#storage = matches.storage;
  }

  /** A sentence on why nothing can be stored, or null if the storage works. */
  get problem(): string | null {
    return this.#storage.problem;
  }

  /** Tells the listener when another window changes a study: its id, or null if it may be any. */
  watch(listener: (id: string | null) => void): () => void {
    return this.#matches.watchKeys((key) => {
      if (key === null) listener(null);
      else if (key.startsWith(`${FOLDER}/`)) listener(key.slice(FOLDER.length + 1, -ENDING.length));
    });
  }

  /** The most recently changed first. */
  list(): Promise<StudyListing[]> {
    return this.#storage.look(async (storage) => {
      const listings: StudyListing[] = [];
      for (const name of await storage.list(FOLDER)) {
        const id = name.slice(0, -ENDING.length);
        const text =
          name.endsWith(ENDING) && STUDY_ID.test(id) && (await readText(storage, keyOf(id)));
        const head = text ? recordIn(text.split(/\r?\n\r?\n/, 1)[0]!) : null;
        if (head?.ok) listings.push(listingOf(id, head.value));
        else if (head) await storage.exclusive(() => this.#read(storage, id, null));
      }
      return listings.sort((a, b) => b.updated.localeCompare(a.updated));
    }, []);
  }

  /** Null if there is no such study, or it cannot be read. `seen` is given back if it is up to date. */
  async load(id: string, seen: StoredStudy | null = null): Promise<StoredStudy | null> {
    if (!STUDY_ID.test(id)) return null;
    // Looking for changes takes no lock, since the terminal does it every second.
    const text = seen && (await this.#storage.look((each) => readText(each, keyOf(id)), null));
    if (text === seen?.text) return seen;
    return this.#storage.change(async (storage) => {
      const stored = await this.#read(storage, id, seen);
      return stored === 'newer' ? null : stored;
    }, null);
  }

  /**
   * Stores what `study` changed since it was `seen`, on top of what another window has stored since.
   * Resolves to the outcome, or to null if nothing could be written.
   */
  save(study: Study, seen: StoredStudy | null): Promise<StoredStudy | null> {
    return this.#storage.change(async (storage) => {
      const stored = await this.#read(storage, study.id, seen);
      if (stored === 'newer') return null;
      if (stored === null || stored === seen) return this.#write(storage, study);
      const tree = seen
        ? merged(seen.study.tree, study.tree, stored.study.tree)
        : completed(stored.study.tree, study.tree);
      const name = seen && study.name !== seen.study.name ? study.name : stored.study.name;
      return this.#write(storage, { ...stored.study, name, tree });
    }, null);
  }

  /** Stores a study from a file. A copy that is here already gains what it lacks, and loses nothing. */
  async add(
    study: Study,
  ): Promise<{ type: 'new' | 'known' | 'extended' | 'failed'; study: Study }> {
    const known = await this.load(study.id);
    if (known && startOf(known.study) !== startOf(study)) {
      return this.add({ ...study, id: digest(study.id) });
    }
    if (known && completed(known.study.tree, study.tree) === known.study.tree)
      return { type: 'known', study: known.study };
    const saved = await this.save(study, null);
    if (!saved) return { type: 'failed', study };
    return { type: known ? 'extended' : 'new', study: saved.study };
  }

  /** Resolves to whether the study is gone. */
  remove(id: string): Promise<boolean> {
    return this.#storage.change(async (storage) => {
      await storage.remove(keyOf(id));
      return true;
    }, false);
  }

  async #read(
    storage: Storage,
    id: string,
    seen: StoredStudy | null,
  ): Promise<StoredStudy | 'newer' | null> {
    const text = await readText(storage, keyOf(id));
    if (text === null) return null;
    if (text === seen?.text) return seen;
    const record = recordIn(text);
    if (record.ok) return { study: { ...studyOfRecord(record.value), id }, text };
    return (await this.#storage.refuse(keyOf(id), record.error)) ? null : 'newer';
  }

  async #write(storage: Storage, study: Study): Promise<StoredStudy> {
    const record = recordOfStudy(study);
    const Updated = new Date(this.#matches.environment.now()).toISOString();
    const tags = { ...record.tags, Updated, TreeSize: String(sizeOf(study.tree)) };
    const text = writeRecord({ ...record, tags });
    await storage.write(keyOf(study.id), text);
    return { study, text };
  }
}

function listingOf(id: string, head: GameRecord): StudyListing {
  const { name, source } = studyOfRecord(head);
  const size = Number(tagValue(head.tags, 'TreeSize')) || 0;
  const updated = tagValue(head.tags, 'Updated') ?? '';
  return { id, name, start: firstOf(source.position), size, updated };
}
