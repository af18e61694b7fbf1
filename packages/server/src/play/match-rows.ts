import { currentRound } from '@inarow/session';
import {
  deadlineOf,
  fromSnapshot,
  playersIn,
  roundData,
  roundFrom,
  snapshotOf,
  type OnlineMatch,
  type RoundData,
  type Snapshot,
} from '@inarow/session/online';
import { asking, inBatches, prepared, type Database, type Prepared } from '../database/database.js';

function dueOf(online: OnlineMatch): number | null {
  const deadline = deadlineOf(online);
  return deadline && Math.ceil(deadline.at);
}

/** Online matches as rows. A move rewrites one row, whose size depends only on the current round. */
export class MatchRows {
  readonly #database: Database;
  readonly #move: Prepared;

  constructor(database: Database) {
    this.#database = database;
    this.#move = prepared(
      database.query
        .updateTable('matches')
        .set({ revision: 0, due: 0, state: '' })
        .where('id', '=', '')
        .where('revision', '=', 0),
    );
  }

  async insert(online: OnlineMatch): Promise<void> {
    const { id, revision, creator } = online;
    const state = JSON.stringify(snapshotOf(online));
    const row = { id, revision, state, due: dueOf(online), open_by: creator, created: Date.now() };
    await asking(this.#database.write(this.#database.query.insertInto('matches').values(row)));
  }

  /** Stores `after` if the row is still at the revision of `before`, and resolves to whether it was. */
  async replace(before: OnlineMatch, after: OnlineMatch): Promise<boolean> {
    if (after.roundNumber > before.roundNumber) await this.#keepRound(before);
    const { id, revision, creator } = after;
    const due = dueOf(after);
    const state = JSON.stringify(snapshotOf(after));
    // Only the start and the end of a round can change `open_by`, so a move leaves its index alone.
    const staysOpen = due !== null && after.roundRevision === before.roundRevision;
    const update = staysOpen
      ? this.#move(revision, due, state, id, before.revision)
      : this.#database.query
          .updateTable('matches')
          .set({ revision, due, state, open_by: due === null ? null : creator })
          .where('id', '=', id)
          .where('revision', '=', before.revision);
    return (await asking(this.#database.write(update))).numAffectedRows === 1n;
  }

  async load(id: string): Promise<OnlineMatch | undefined> {
    const { query } = this.#database;
    const found = query.selectFrom('matches').select('state').where('id', '=', id);
    const row = await asking(found.executeTakeFirst());
    if (!row) return undefined;
    const snapshot = JSON.parse(row.state) as Snapshot;
    const { roundNumber, earlierRounds, game } = snapshot;
    if (earlierRounds === 0) return fromSnapshot(snapshot, []);
    const earlier = query
      .selectFrom('rounds')
      .select('data')
      .where('match_id', '=', id)
      .where('number', '>=', roundNumber - earlierRounds)
      .where('number', '<', roundNumber)
      .orderBy('number');
    const players = playersIn(snapshot);
    const rounds = (await asking(earlier.execute())).map(({ data }) =>
      roundFrom(JSON.parse(data) as RoundData, game, players),
    );
    return fromSnapshot(snapshot, rounds);
  }

  async revisions(ids: readonly string[]): Promise<{ id: string; revision: number }[]> {
    const all = this.#database.query.selectFrom('matches').select(['id', 'revision']);
    const found = [];
    for (const some of inBatches(ids)) {
      found.push(...(await asking(all.where('id', 'in', some).execute())));
    }
    return found;
  }

  /** The ids of the matches whose deadline has passed, the most overdue first. */
  async due(now: number): Promise<string[]> {
    const all = this.#database.query.selectFrom('matches').select('id');
    return (await asking(all.where('due', '<=', now).orderBy('due').execute())).map(({ id }) => id);
  }

  /** How many matches are open, of all or of those that one player made. */
  async countOpen(creator?: string): Promise<number> {
    const all = this.#database.query
      .selectFrom('matches')
      .select(({ fn }) => fn.countAll<number>().as('count'));
    const open = creator
      ? all.where('open_by', '=', creator)
      : all.where('open_by', 'is not', null);
    return (await asking(open.executeTakeFirstOrThrow())).count;
  }

  /** A round that has ended never changes, so storing it needs no transaction and may be repeated. */
  async #keepRound({ id, roundNumber, match }: OnlineMatch): Promise<void> {
    const data = JSON.stringify(roundData(currentRound(match)));
    const insert = this.#database.query
      .insertInto('rounds')
      .values({ match_id: id, number: roundNumber, data })
      .onConflict((conflict) => conflict.doNothing());
    await asking(this.#database.write(insert));
  }
}
