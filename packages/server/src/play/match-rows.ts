import { currentRound, type Round } from '@inarow/session';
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
import { isEventful, recorded } from '../club/ledger.js';
import { asking, inBatches, prepared, transact } from '../database/database.js';
import type { Database, Prepared, Queries } from '../database/database.js';

/** Until a match begins, only the arrival of a player raises its revision. */
const MOST_SEATS = 4;

function dueOf(online: OnlineMatch): number | null {
  const deadline = deadlineOf(online);
  return deadline && Math.ceil(deadline.at);
}

/** Writes every column. A move leaves most of them, and their indexes, alone. */
async function store(on: Queries, online: OnlineMatch): Promise<OnlineMatch> {
  const due = dueOf(online);
  await on
    .updateTable('matches')
    .set({
      due,
      state: JSON.stringify(snapshotOf(online)),
      open_by: due === null ? null : online.creator,
      live_since: due !== null && online.isPaired ? Date.now() : null,
    })
    .where('id', '=', online.id)
    .execute();
  return online;
}

async function keepRound(on: Queries, { id, roundNumber, match }: OnlineMatch): Promise<void> {
  const data = JSON.stringify(roundData(currentRound(match)));
  await on
    .insertInto('rounds')
    .values({ match_id: id, number: roundNumber, data })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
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

  /** Resolves to the match as it was stored, or to null if there is one with its id already. */
  async insert(online: OnlineMatch, on?: Queries): Promise<OnlineMatch | null> {
    if (!on) return transact(this.#database, (within) => this.insert(online, within));
    const { numInsertedOrUpdatedRows } = await on
      .insertInto('matches')
      .values({ id: online.id, revision: online.revision, state: '', created: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n ? store(on, await recorded(on, null, online)) : null;
  }

  /** Stores `after` and resolves to it as stored, or to null if the row is no longer as `before`. */
  async replace(before: OnlineMatch, after: OnlineMatch): Promise<OnlineMatch | null> {
    const { id, revision } = after;
    if (!isEventful(before, after)) {
      const state = JSON.stringify(snapshotOf(after));
      const update = this.#move(revision, dueOf(after), state, id, before.revision);
      return (await asking(this.#database.write(update))).numAffectedRows === 1n ? after : null;
    }
    return transact(this.#database, async (on) => {
      const claim = on.updateTable('matches').set({ revision }).where('id', '=', id);
      const claimed = await claim.where('revision', '=', before.revision).executeTakeFirstOrThrow();
      if (claimed.numUpdatedRows !== 1n) return null;
      if (after.roundNumber > before.roundNumber) await keepRound(on, before);
      return store(on, await recorded(on, before, after));
    });
  }

  async load(id: string): Promise<OnlineMatch | undefined> {
    const found = this.#database.query.selectFrom('matches').select('state').where('id', '=', id);
    const row = await asking(found.executeTakeFirst());
    if (!row) return undefined;
    const snapshot = JSON.parse(row.state) as Snapshot;
    const { roundNumber, earlierRounds } = snapshot;
    return fromSnapshot(
      snapshot,
      await this.#rounds(snapshot, roundNumber - earlierRounds, roundNumber),
    );
  }

  /** The rounds at a match's link from the number `from` up to but not including `to`, but not the current one. */
  rounds(online: OnlineMatch, from: number, to: number): Promise<Round[]> {
    return this.#rounds(snapshotOf(online), from, Math.min(to, online.roundNumber));
  }

  /** The ids of the matches that a player has open, or is challenged to. */
  async openFor(playerId: string): Promise<string[]> {
    const own = this.#database.query
      .selectFrom('open_seats')
      .select('match_id')
      .where('player_id', '=', playerId);
    return (await asking(own.execute())).map(({ match_id }) => match_id);
  }

  /** How many of them the server paired. */
  async countPaired(playerId: string): Promise<number> {
    const paired = this.#database.query
      .selectFrom('open_seats')
      .innerJoin('matches', 'matches.id', 'open_seats.match_id')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('player_id', '=', playerId)
      .where((eb) => eb(eb.fn.coalesce('live_since', eb.lit(0)), '>', 0));
    return (await asking(paired.executeTakeFirstOrThrow())).count;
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

  /** Open matches that were made before a real time, and that may never have begun. */
  async unplayedSince(date: number): Promise<string[]> {
    const open = this.#database.query
      .selectFrom('matches')
      .select('id')
      .where('open_by', 'is not', null);
    const old = open.where('created', '<', date).where('revision', '<', MOST_SEATS);
    return (await asking(old.execute())).map(({ id }) => id);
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

  async #rounds(snapshot: Snapshot, from: number, to: number): Promise<Round[]> {
    if (from >= to) return [];
    const stored = this.#database.query
      .selectFrom('rounds')
      .select('data')
      .where('match_id', '=', snapshot.id)
      .where('number', '>=', from)
      .where('number', '<', to)
      .orderBy('number');
    const players = playersIn(snapshot);
    return (await asking(stored.execute())).map(({ data }) =>
      roundFrom(JSON.parse(data) as RoundData, snapshot.game, players),
    );
  }
}
