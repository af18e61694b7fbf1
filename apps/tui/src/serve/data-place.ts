import { InarowError } from '@inarow/engine';
import type { DataPlace } from '@inarow/server';
import { join, resolve } from 'node:path';
import { homeFolder } from '../play/storage.js';
import type { DataFlags } from './flags.js';

/** With neither flag, the data is in inarow's own folder. */
export function dataPlace({ data, database }: DataFlags): DataPlace {
  if (data !== undefined) return { folder: resolve(data) };
  if (database === undefined) return { folder: join(homeFolder(), 'server') };
  if (/^postgres(ql)?:\/\//.test(database)) return { url: database };
  // It is not quoted, since it may hold a password.
  throw new InarowError('bad-argument', 'the URL of a database must begin with postgres://');
}

/** For the operator's commands. A server that a player's `invite` starts never uses PostgreSQL. */
export const withEnvironment = <Flags extends DataFlags>(flags: Flags): Flags => ({
  ...flags,
  database: flags.database ?? (process.env.DATABASE_URL || undefined),
});
