import type { MatchStore, WorkerThinker } from '@inarow/session';
import type { RemoteHost } from '@inarow/session/remote';
import type { Warnings } from '../play/warnings.js';
import type { Lobby } from './lobby.js';

/** An online match that the command line has opened, for either way of playing it. */
export interface Visit {
  readonly purpose: 'invite' | 'join' | 'watch';
  /** Whether the user is to be asked for a name, and take a seat under it. */
  readonly needsName: boolean;
  readonly host: RemoteHost;
  readonly lobby: Lobby;
  readonly store: MatchStore;
  readonly thinker: WorkerThinker;
  readonly warnings: Warnings;
}
