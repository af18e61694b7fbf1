import type { Logger } from 'pino';
import type { Server } from 'socket.io';
import { Players } from '../accounts/players.js';
import type { Database } from '../database/database.js';
import { Audience } from './audience.js';
import type { BotPool } from './bot-job.js';
import { Bots } from './bots.js';
import { MatchRows } from './match-rows.js';
import { Matches } from './matches.js';
import { Presence } from './presence.js';
import { Uptime } from './uptime.js';

/** The parts of a server that run matches, whichever way a client reaches it. */
export interface Play {
  readonly uptime: Uptime;
  readonly players: Players;
  readonly rows: MatchRows;
  readonly matches: Matches;
  readonly presence: Presence;
  readonly audience: Audience;
  readonly bots: Bots;
}

export function createPlay(database: Database, io: Server, pool: BotPool, log: Logger): Play {
  const uptime = new Uptime(database);
  const rows = new MatchRows(database);
  const matches = new Matches(rows, uptime, {
    changed(online, cause) {
      audience.changed(online, cause);
      bots.follow(online);
    },
    held: (id) => audience.held(id),
  });
  const presence = new Presence(database, uptime, (ids) => audience.attended(ids));
  const isShared = database.adapter !== undefined;
  const audience: Audience = new Audience({ io, isShared, rows, matches, presence, uptime });
  const bots: Bots = new Bots(pool, matches, uptime, log);
  return { uptime, players: new Players(database), rows, matches, presence, audience, bots };
}
