import type { MatchStore, WorkerThinker } from '@inarow/session';
import type { RemoteHost } from '@inarow/session/remote';
import type { Warnings } from '../play/warnings.js';
import type { Lobby } from './lobby.js';

/** What every command that goes online works with. */
export interface Parts {
  readonly lobby: Lobby;
  readonly store: MatchStore;
  readonly thinker: WorkerThinker;
  readonly warnings: Warnings;
}

/** An online match that the command line has opened, for either way of playing it. */
export interface Visit extends Parts {
  readonly purpose: 'invite' | 'join' | 'watch';
  /** Whether the user is to be asked for a name, and take a seat under it. */
  readonly needsName?: boolean;
  /** The invitation code of a closed server. */
  readonly code?: string | undefined;
  readonly host: RemoteHost;
}
