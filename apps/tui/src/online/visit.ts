import type { MatchStore, Thinker } from '@inarow/session';
import type { RemoteHost } from '@inarow/session/remote';
import type { Warnings } from '../play/warnings.js';
import type { Lobby } from './lobby.js';

/** An online match that the command line has opened, for either way of playing it. */
export interface Visit {
  readonly purpose: 'invite' | 'join' | 'watch';
  readonly host: RemoteHost;
  readonly lobby: Lobby;
  readonly store: MatchStore;
  readonly thinker: Thinker;
  readonly warnings: Warnings;
}
