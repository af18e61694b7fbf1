import { Kysely } from 'kysely';
import type Libsql from 'libsql';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from './database.js';
import type { Tables } from './tables.js';
import { groupCommit } from './group-commit.js';
import { migrate, requireKnown } from './migrations.js';
import { dialectOf } from './sqlite-dialect.js';

const BUSY_TIMEOUT = 3000;
const ATTEMPTS = 20;

export const sqliteFile = (folder: string): string => join(folder, 'inarow.db');

async function openFile(path: string): Promise<Libsql.Database> {
  const { default: File } = await import('libsql').catch((cause: unknown) => {
    const remedy = 'install inarow with its optional dependencies, or use PostgreSQL';
    throw new Error(`SQLite (the libsql package) cannot be loaded here; ${remedy}`, { cause });
  });
  const file = new File(path);
  file.exec(`pragma busy_timeout = ${BUSY_TIMEOUT}`);
  return file;
}

/** SQLite does not wait for this lock by itself, and another process may be starting too. */
async function useWriteAheadLog(file: Libsql.Database): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      // With FULL, a commit is on the disk before it is acknowledged.
      return void file.exec('pragma journal_mode = wal; pragma synchronous = full');
    } catch (error) {
      if (attempt === ATTEMPTS || (error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
      await sleep(50 * attempt);
    }
  }
}

export async function openSqlite(folder: string): Promise<Database> {
  const file = await openFile(sqliteFile(folder));
  const query = new Kysely<Tables>({ dialect: dialectOf(file) });
  try {
    await requireKnown(query, 'sqlite');
    await useWriteAheadLog(file);
    await migrate(query, 'sqlite');
  } catch (error) {
    await query.destroy();
    throw error;
  }
  const write = groupCommit(query);
  return { kind: 'sqlite', query, write, adapter: undefined, close: () => query.destroy() };
}

/** Copies the database of a folder into one new file. A server may be using it meanwhile. */
export async function backUp(folder: string, target: string): Promise<void> {
  if (!existsSync(sqliteFile(folder))) throw new Error(`there is no database in ${folder}`);
  if (existsSync(target)) throw new Error(`${target} exists already; name a new file`);
  const file = await openFile(sqliteFile(folder));
  // A copy that is cut short must not look like a backup.
  const partial = `${target}.${process.pid}.partial`;
  try {
    file.prepare('vacuum into ?').run([partial]);
    renameSync(partial, target);
  } catch (cause) {
    throw new Error(`cannot write ${target}: ${(cause as Error).message}`, { cause });
  } finally {
    rmSync(partial, { force: true });
    file.close();
  }
}
