// The two ways into a match at this page's server.
import type { MatchHost } from '@inarow/session';
import { inviteOnline, openOnline } from '@inarow/session/remote';
import type { Invitation, RemoteHost, RemoteOptions, Reply } from '@inarow/session/remote';
import type { App } from '../app.svelte.js';
import { siteAddress } from '../platform/server.js';
import { thinker } from '../platform/thinker.js';
import { door } from './door.svelte.js';

type Opened = Promise<Reply<RemoteHost>>;

const invitedHere = new WeakSet<MatchHost>();

const optionsOf = ({ store }: App): RemoteOptions => ({
  store,
  thinker,
  environment: store.environment,
});

export const openMatch = (app: App, id: string): Opened =>
  openOnline({ server: siteAddress(), id }, optionsOf(app));

export async function invite(app: App, invitation: Invitation, name: string): Opened {
  const opened = await door.pass((code) =>
    inviteOnline(siteAddress(), invitation, { ...optionsOf(app), name, code }),
  );
  if (opened.ok) invitedHere.add(opened.value);
  return opened;
}

/** Whether the user has just made this match, and so has its link to send even without a seat. */
export const isOwnInvitation = (host: MatchHost): boolean => invitedHere.has(host);
