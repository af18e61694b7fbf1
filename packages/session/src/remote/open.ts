// The two ways into an online match.
import { takeOffer } from '../hosts/commands.js';
import type { Match } from '../match/match.js';
import { startOf } from '../match/round.js';
import { matchOfInvitation, type Invitation } from '../online/invitation.js';
import { writeMatchLink } from '../online/match-link.js';
import type { MatchLink } from '../online/match-link.js';
import { denied, granted, type Reply } from '../online/reply.js';
import type { Account } from '../saving/online-store.js';
import { Channel } from './channel.js';
import { MatchFeed } from './match-feed.js';
import { RemoteHost, type RemoteOptions } from './remote-host.js';
import { botMarkFor, keepAlias, signIn, type Introduction } from './sign-in.js';

/** Connects, and disconnects again unless `use` gives a host. */
async function connected(
  server: string,
  use: (channel: Channel) => Promise<Reply<RemoteHost>>,
): Promise<Reply<RemoteHost>> {
  const channel = await Channel.open(server);
  if (!channel.ok) return channel;
  const host = await use(channel.value);
  if (host.ok) await host.value.settled();
  else channel.value.close();
  return host;
}

async function hostOn(
  channel: Channel,
  id: string,
  account: Account | null,
  options: RemoteOptions,
): Promise<Reply<RemoteHost>> {
  const feed = new MatchFeed(channel, id, account?.token ?? null, options.environment.now);
  const synced = await feed.sync();
  if (!synced.ok) {
    // A server that has lost its database no longer knows the user, who may still watch or join.
    const isForgotten = synced.error.code === 'unknown-token' && account !== null;
    return isForgotten ? hostOn(channel, id, null, options) : synced;
  }
  if (account) await keepAlias(options.store.online, account, feed.known.publicUrl);
  return granted(new RemoteHost(channel, feed, account, options));
}

/**
 * Opens a match in the user's seat. Someone who has none watches, and can call `join` while a seat
 * is open. With `asSpectator`, even a player only watches.
 */
export function openOnline(link: MatchLink, options: RemoteOptions): Promise<Reply<RemoteHost>> {
  const { online } = options.store;
  return connected(link.server, async (channel) => {
    const account = options.asSpectator ? null : await online.account(link.server);
    const host = await hostOn(channel, link.id, account, options);
    if (!host.ok && host.error.code === 'not-found') await online.forgetMatch(writeMatchLink(link));
    return host;
  });
}

const startText = ({ rounds }: Match): string => JSON.stringify(startOf(rounds[0]!));

/** A server from before set-up positions ignores the one that it is sent, so its match is called off. */
async function ifAsWanted(host: RemoteHost, wanted: Match): Promise<Reply<RemoteHost>> {
  if (startText(host.state.match) === startText(wanted)) return granted(host);
  await takeOffer(host, 'abort');
  await host.close();
  return denied('not-allowed', 'that server needs a newer inarow to start from a given position');
}

/** Makes a match on a server and opens it. Without a name, the user keeps the last one. */
export async function inviteOnline(
  server: string,
  invitation: Invitation,
  options: RemoteOptions & Pick<Introduction, 'name' | 'code'>,
): Promise<Reply<RemoteHost>> {
  const checked = matchOfInvitation(invitation, options.environment);
  if (!checked.ok) return checked;
  return connected(server, async (channel) => {
    const { name, code, store, occupant } = options;
    const isBot = botMarkFor(occupant, invitation.rated ?? false);
    const account = await signIn(channel, store.online, { name, code, isBot });
    if (!account.ok) return account;
    const made = await channel.request('create', { token: account.value.token, ...invitation });
    const host = made.ok ? await hostOn(channel, made.value.id, account.value, options) : made;
    return host.ok ? ifAsWanted(host.value, checked.value.match) : host;
  });
}
