import { granted, type Reply } from '../online/reply.js';
import type { Account, OnlineStore } from '../saving/online-store.js';
import type { Channel } from './channel.js';

/** The name of someone who gives none. */
const GUEST = 'Guest';

/**
 * The user's account on a server, under `name` if one is given. A new one is made the first time,
 * and whenever the server no longer knows the stored one.
 */
export async function signIn(
  channel: Channel,
  store: OnlineStore,
  name: string | undefined,
): Promise<Reply<Account>> {
  const { server } = channel;
  const known = await store.account(server);
  const wanted = name?.trim() || (known?.name ?? (await store.name()) ?? GUEST);
  if (known) {
    const { token } = known;
    const renamed = await channel.request('rename', { token, name: wanted });
    if (renamed.ok) return granted(await store.keepAccount({ ...known, ...renamed.value }, token));
    if (renamed.error.code !== 'unknown-token') return renamed;
  }
  const made = await channel.request('register', { name: wanted });
  if (!made.ok) return made;
  return granted(await store.keepAccount({ server, ...made.value }, known?.token ?? null));
}
