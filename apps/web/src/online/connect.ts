// The two ways into a match at this page's server.
import { inviteOnline, openOnline } from '@inarow/session/remote';
import type { Invitation, RemoteHost, RemoteOptions, Reply } from '@inarow/session/remote';
import type { App } from '../app.svelte.js';
import { siteAddress } from '../platform/server.js';
import { thinker } from '../platform/thinker.js';
import { door } from './door.svelte.js';

type Opened = Promise<Reply<RemoteHost>>;

const optionsOf = ({ store }: App): RemoteOptions => ({
  store,
  thinker,
  environment: store.environment,
});

export const openMatch = (app: App, id: string): Opened =>
  openOnline({ server: siteAddress(), id }, optionsOf(app));

export const invite = (app: App, invitation: Invitation, name: string): Opened =>
  door.pass((code) => inviteOnline(siteAddress(), invitation, { ...optionsOf(app), name, code }));
