import { Accounts } from '../accounts/accounts.js';
import { Blocks } from '../accounts/blocks.js';
import type { Database } from '../database/database.js';
import type { Play } from '../play/play.js';
import { Archive } from './archive.js';
import { Director } from './director.js';
import { Profiles } from './profiles.js';
import { Seeks } from './seeks.js';
import { TournamentRows } from './tournament-rows.js';
import { Tournaments } from './tournaments.js';
import { Views } from './views.js';

/** The parts of a server that bring players together, and keep what they have done. */
export interface Club {
  readonly accounts: Accounts;
  readonly blocks: Blocks;
  readonly profiles: Profiles;
  readonly archive: Archive;
  readonly seeks: Seeks;
  readonly tournaments: Tournaments;
  readonly director: Director;
  readonly views: Views;
}

export function createClub(database: Database, play: Play): Club {
  const [blocks, rows] = [new Blocks(database), new TournamentRows(database)];
  return {
    accounts: new Accounts(database, play.players),
    blocks,
    profiles: new Profiles(database),
    archive: new Archive(database, play.rows),
    seeks: new Seeks(database, play, blocks),
    tournaments: new Tournaments(rows, play, blocks),
    director: new Director(rows, play),
    views: new Views(),
  };
}
