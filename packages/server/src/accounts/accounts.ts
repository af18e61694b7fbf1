import { denied, granted, SHORTEST_PASSPHRASE } from '@inarow/session/online';
import type { Player, Reply } from '@inarow/session/online';
import { sql } from 'kysely';
import { asking, isDuplicate, transact, type Database } from '../database/database.js';
import { nameKeyOf, readKeptName, taken } from './names.js';
import {
  addToken,
  BANNED,
  endSeek,
  noteRevocation,
  playerOf,
  type PlayerRow,
  type Players,
} from './players.js';
import { hashOf, hashPassphrase, isPassphrase } from './secrets.js';

const LONGEST_PASSPHRASE = 200;
/** For each name, over all processes and addresses. */
const MOST_ATTEMPTS = 10;
const ATTEMPT_WINDOW = 10 * 60_000;

const WRONG = denied('wrong-passphrase', 'the passphrase is wrong');

function whyBadPassphrase(passphrase: string): string | null {
  const { length } = [...passphrase];
  if (length < SHORTEST_PASSPHRASE)
    return `a passphrase needs ${SHORTEST_PASSPHRASE} characters or more`;
  return length > LONGEST_PASSPHRASE
    ? `a passphrase may have ${LONGEST_PASSPHRASE} characters at most`
    : null;
}

/** Names that are kept with a passphrase, and the devices that are signed in to them. */
export class Accounts {
  readonly #database: Database;
  readonly #players: Players;

  constructor(database: Database, players: Players) {
    this.#database = database;
    this.#players = players;
  }

  async keep(player: Player, given: string, passphrase: string): Promise<Reply<Player>> {
    const name = readKeptName(given);
    if (!name.ok) return name;
    const why = whyBadPassphrase(passphrase);
    if (why) return denied('malformed', why);
    const keep = this.#database.query
      .updateTable('players')
      .set({
        name: name.value,
        name_key: nameKeyOf(name.value),
        passphrase: await hashPassphrase(passphrase),
      })
      .where('id', '=', player.id)
      .where('name_key', 'is', null);
    try {
      // It is not committed together with other writes, which its failure would take with it.
      const { numUpdatedRows } = await asking(keep.executeTakeFirstOrThrow());
      return numUpdatedRows === 1n
        ? granted({ ...player, name: name.value, isKept: true })
        : denied('not-now', 'you have kept a name already');
    } catch (error) {
      if (isDuplicate(error)) return taken(name.value);
      throw error;
    }
  }

  async signIn(name: string, passphrase: string): Promise<Reply<Player & { token: string }>> {
    const row = await this.#players.rowNamed(name);
    if (!row) return denied('not-found', 'no player has kept that name');
    const checked = await this.#check(row, passphrase);
    if (!checked.ok) return checked;
    if (row.is_banned) return BANNED;
    const token = await transact(this.#database, async (on) => {
      // The operator may have reset the passphrase while it was being checked.
      const same = on.updateTable('players').set({ attempts: 0 }).where('id', '=', row.id);
      const { numUpdatedRows } = await same
        .where('passphrase', '=', row.passphrase)
        .executeTakeFirstOrThrow();
      return numUpdatedRows === 1n ? addToken(on, row.id) : null;
    });
    return token ? granted({ ...playerOf(row), token }) : WRONG;
  }

  /** Ends one token, or with null all of the player's. */
  async signOut(player: Player, token: string | null): Promise<Reply<object>> {
    if (!player.isKept)
      return denied('not-now', 'a guest could not sign in again; keep your name first');
    await transact(this.#database, async (on) => {
      await noteRevocation(on);
      const all = on.deleteFrom('tokens').where('player_id', '=', player.id);
      await (token === null ? all : all.where('hash', '=', hashOf(token))).execute();
      if (token === null) await endSeek(on, player.id);
    });
    await this.#players.readRevocations();
    return granted({});
  }

  /** A guest needs no passphrase. Strangers' wrong guesses must not count against this. */
  async confirm(player: Player, passphrase: string): Promise<Reply<null>> {
    const row = await this.#players.rowWithId(player.id);
    const isRight = !row?.passphrase || (await isPassphrase(passphrase, row.passphrase));
    return isRight ? granted(null) : WRONG;
  }

  /** The matches stay, since they are the opponents' too. */
  async delete({ id }: Player): Promise<void> {
    await transact(this.#database, async (on) => {
      await noteRevocation(on);
      await on.deleteFrom('players').where('id', '=', id).execute();
      for (const table of [
        'tokens',
        'ratings',
        'games',
        'open_seats',
        'seeks',
        'blocks',
      ] as const) {
        await on.deleteFrom(table).where('player_id', '=', id).execute();
      }
    });
    await this.#players.readRevocations();
  }

  /** The attempt is counted first, so that many at once cannot all slip under the limit. */
  async #check({ id, passphrase }: PlayerRow, given: string): Promise<Reply<null>> {
    const now = Date.now();
    const isNewWindow = sql`attempted < ${now - ATTEMPT_WINDOW}`;
    const count = this.#database.query
      .updateTable('players')
      .set({
        attempts: sql`case when ${isNewWindow} then 1 else attempts + 1 end`,
        attempted: sql`case when ${isNewWindow} then ${now} else attempted end`,
      })
      .where('id', '=', id)
      .returning(['attempts', 'attempted']);
    const [counted] = (await asking(this.#database.write(count))).rows;
    if (counted && counted.attempts > MOST_ATTEMPTS) {
      const seconds = Math.max(1, Math.ceil((counted.attempted + ATTEMPT_WINDOW - now) / 1000));
      const message = `there were too many wrong passphrases; try again in ${Math.ceil(seconds / 60)} min`;
      return denied('too-many', message, seconds);
    }
    return (await isPassphrase(given, passphrase!)) ? granted(null) : WRONG;
  }
}
