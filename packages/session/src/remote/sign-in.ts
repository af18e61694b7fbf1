import { isComputer, type Occupant } from '../match/players.js';
import type { Player } from '../online/club-protocol.js';
import { addressForOthers } from '../online/match-link.js';
import { granted, type Reply } from '../online/reply.js';
import type { Account, OnlineStore } from '../saving/online-store.js';
import { GUEST } from '../setup/names.js';
import type { Channel } from './channel.js';

/** What the user says about themselves. Whatever is left out stays as it is. */
export interface Introduction {
  /** A name that is kept with a passphrase does not change. */
  readonly name?: string | undefined;
  /** Needed once by a server that has refused with the code `closed`. */
  readonly code?: string | undefined;
  /** Whether a program makes the user's moves. */
  readonly isBot?: boolean | undefined;
}

/** A program must not earn a person's rating. It may stand in for one in a casual game. */
export const botMarkFor = (
  occupant: Occupant | undefined,
  isRated: boolean,
): boolean | undefined => (occupant && isComputer(occupant) ? isRated || undefined : false);

export const accountOf = (
  server: string,
  { id, name }: Pick<Player, 'id' | 'name'>,
  token: string,
): Account => ({
  ...{ server, id, name, token },
});

/** A server on this machine is known to others by another address, and its links name that one. */
export async function keepAlias(
  store: OnlineStore,
  account: Account,
  publicUrl: string | null,
): Promise<void> {
  const server = addressForOthers(account.server, publicUrl);
  if (server !== account.server) await store.keepAccount({ ...account, server }, null);
}

/**
 * The user's account on a server. A new one is made the first time, and whenever the server no longer
 * knows the stored one.
 */
export async function signIn(
  channel: Channel,
  store: OnlineStore,
  { name: given, code, isBot }: Introduction,
): Promise<Reply<Account>> {
  const { server } = channel;
  const known = await store.account(server);
  const name = given?.trim() || undefined;
  if (known) {
    const { token } = known;
    const player = await channel.request('update', { token, name, isBot });
    if (player.ok)
      return granted(await store.keepAccount(accountOf(server, player.value, token), token));
    if (player.error.code !== 'unknown-token') return player;
  }
  const wanted = name ?? known?.name ?? (await store.name()) ?? GUEST;
  let made = await channel.request('register', { name: wanted, code, isBot });
  // A name that was only remembered from elsewhere must not keep the user out.
  if (!made.ok && made.error.code === 'name-taken' && name === undefined && !known) {
    made = await channel.request('register', { name: GUEST, code, isBot });
  }
  if (!made.ok) return made;
  const account = accountOf(server, made.value, made.value.token);
  return granted(await store.keepAccount(account, known?.token ?? null));
}
