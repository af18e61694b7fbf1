import { asking, type Database } from '../database/database.js';
import type { Tables } from '../database/tables.js';
import { ID_SHAPE } from '../ids.js';
import type { RoundRobin } from './round-robin.js';

export interface StoredTournament {
  readonly state: RoundRobin;
  readonly revision: number;
}

function columnsOf(state: RoundRobin): Pick<Tables['tournaments'], 'state' | 'due' | 'open_by'> {
  // While games are in play, it is looked at all the time.
  const due = state.games.some(({ result }) => result === null) ? 0 : state.due;
  const isOpen = state.status === 'waiting' || state.status === 'playing';
  return { state: JSON.stringify(state), due, open_by: isOpen ? state.owner.id : null };
}

/** Tournaments as rows. Like a match, each is changed by a write that names the revision it expects. */
export class TournamentRows {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async insert(state: RoundRobin): Promise<void> {
    const row = { ...columnsOf(state), id: state.id, revision: 1, created: Date.now() };
    await asking(this.#database.write(this.#database.query.insertInto('tournaments').values(row)));
  }

  /** Resolves to whether the row was still at that revision. */
  async replace(revision: number, state: RoundRobin): Promise<boolean> {
    const update = this.#database.query
      .updateTable('tournaments')
      .set({ ...columnsOf(state), revision: revision + 1 })
      .where('id', '=', state.id)
      .where('revision', '=', revision);
    return (await asking(this.#database.write(update))).numAffectedRows === 1n;
  }

  async load(id: string): Promise<StoredTournament | undefined> {
    if (!ID_SHAPE.test(id)) return undefined;
    const all = this.#database.query.selectFrom('tournaments').select(['state', 'revision']);
    const row = await asking(all.where('id', '=', id).executeTakeFirst());
    return row && { ...row, state: JSON.parse(row.state) as RoundRobin };
  }

  async due(now: number): Promise<string[]> {
    const all = this.#database.query.selectFrom('tournaments').select('id');
    return (await asking(all.where('due', '<=', now).execute())).map(({ id }) => id);
  }

  async countOpen(ownerId: string): Promise<number> {
    const all = this.#database.query.selectFrom('tournaments').select('id');
    return (await asking(all.where('open_by', '=', ownerId).execute())).length;
  }

  /** The newest of those that are not over. */
  async open(most: number): Promise<RoundRobin[]> {
    const all = this.#database.query.selectFrom('tournaments').select('state');
    const open = all.where('open_by', 'is not', null).orderBy('created', 'desc').limit(most);
    return (await asking(open.execute())).map(({ state }) => JSON.parse(state) as RoundRobin);
  }
}
