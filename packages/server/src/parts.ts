import type { Server } from 'socket.io';
import type { Addresses } from './addresses.js';
import type { Club } from './club/club.js';
import type { Database } from './database/database.js';
import type { Handlers } from './handlers.js';
import type { Limits } from './limits.js';
import type { Play } from './play/play.js';

/** What the routes and the sockets work with. */
export interface Parts {
  readonly io: Server;
  readonly database: Database;
  readonly play: Play;
  readonly club: Club;
  readonly handlers: Handlers;
  readonly limits: Limits;
  readonly addresses: Addresses;
  /** Aborts when the server begins to stop. */
  readonly stopping: AbortSignal;
}
