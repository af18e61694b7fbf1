import { denied, granted, whyBadName, type Member, type Reply } from '@inarow/session/online';
import { createHash, randomBytes } from 'node:crypto';
import { asking, type Database } from '../database/database.js';
import { ID_SHAPE, newId } from '../ids.js';

const TOKEN_BYTES = 32;

/** A token is too random to be guessed, so a fast hash keeps it as safe as a slow one would. */
const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

function readName(given: string): Reply<string> {
  const name = given.trim();
  const why = /\p{Cs}/u.test(name) ? 'the name is not valid Unicode' : whyBadName(name);
  return why ? denied('malformed', why) : granted(name);
}

/** The players that a server knows. A player is a name and a token, and needs nothing else. */
export class Players {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async register(given: string): Promise<Reply<Member & { token: string }>> {
    const name = readName(given);
    if (!name.ok) return name;
    const player = { id: newId(), name: name.value };
    const token = randomBytes(TOKEN_BYTES).toString('base64url');
    const row = { ...player, token_hash: hashOf(token), created: Date.now() };
    await asking(this.#database.write(this.#database.query.insertInto('players').values(row)));
    return granted({ ...player, token });
  }

  /** Matches that the player has joined keep the name under which they did. */
  async rename({ id, name: old }: Member, given: string): Promise<Reply<Member>> {
    const name = readName(given);
    if (!name.ok) return name;
    const update = this.#database.query.updateTable('players').set({ name: name.value });
    if (name.value !== old) await asking(this.#database.write(update.where('id', '=', id)));
    return granted({ id, name: name.value });
  }

  async withToken(token: string): Promise<Reply<Member>> {
    const player = await this.#find('token_hash', hashOf(token));
    return player
      ? granted(player)
      : denied('unknown-token', 'this server does not know that token');
  }

  async withId(id: string): Promise<Reply<Member>> {
    const player = ID_SHAPE.test(id) && (await this.#find('id', id));
    return player ? granted(player) : denied('not-found', 'there is no such player');
  }

  #find(column: 'id' | 'token_hash', value: string): Promise<Member | undefined> {
    const all = this.#database.query.selectFrom('players').select(['id', 'name']);
    return asking(all.where(column, '=', value).executeTakeFirst());
  }
}
