import type { Logger } from 'pino';
import type { Database } from './database.js';
import { openSqlite, sqliteFile } from './sqlite.js';

/** Where a server keeps its data: SQLite in a folder that exists, or PostgreSQL at a URL. */
export type DataPlace = { readonly folder: string } | { readonly url: string };

/** A URL without its password or its options, which may hold one too. */
function shownUrl(url: string): string {
  if (!URL.canParse(url)) return 'that was given';
  const { host, pathname } = new URL(url);
  return `postgres://${host}${pathname}`;
}

/** Opens the database and migrates it. Rejects with a message that is fit for the operator. */
export async function openDatabase(place: DataPlace, log: Logger): Promise<Database> {
  try {
    if ('folder' in place) return await openSqlite(place.folder);
    const { openPostgres } = await import('./postgres.js');
    return await openPostgres(place.url, log);
  } catch (cause) {
    const { message, code } = cause as { message: string; code?: string };
    const name = 'folder' in place ? sqliteFile(place.folder) : shownUrl(place.url);
    throw new Error(`cannot use the database ${name}: ${message || code}`, { cause });
  }
}
