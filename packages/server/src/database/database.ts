import type { Compilable, Kysely, QueryResult } from 'kysely';
import type { ServerOptions } from 'socket.io';
import type { Tables } from './tables.js';

/** The database itself, or one transaction on it. */
export type Queries = Kysely<Tables>;

/** The database could not be reached, or could not do what it was asked, as on a full disk. */
export class DatabaseAway extends Error {
  override readonly name = 'DatabaseAway';
}

/** SQLite or PostgreSQL. The queries are the same for both. */
export interface Database {
  readonly kind: 'sqlite' | 'postgres';
  readonly query: Queries;
  /** Resolves once the statement is committed. */
  write<Row>(statement: Compilable<Row>): Promise<QueryResult<Row>>;
  /** Lets the processes that share the database tell each other of changes. */
  readonly adapter: ServerOptions['adapter'] | undefined;
  close(): Promise<void>;
}

/** Runs queries, and marks any failure as the database's. */
export async function asking<Value>(queries: Promise<Value>): Promise<Value> {
  try {
    return await queries;
  } catch (cause) {
    const { message, code } = cause as { message?: string; code?: string };
    throw new DatabaseAway(message || code, { cause });
  }
}

/**
 * Commits all that `work` does on the queries that it is given, or none of it. It must use no others,
 * since SQLite has one connection.
 */
export const transact = <Value>(
  { query }: Database,
  work: (on: Queries) => Promise<Value>,
): Promise<Value> => asking(query.transaction().execute(work));

/** Whether a write failed because it would have stored a unique value twice. */
export function isDuplicate(error: unknown): boolean {
  const { code = '' } = ((error as Error).cause ?? {}) as { code?: string };
  return code === '23505' || code.startsWith('SQLITE_CONSTRAINT');
}

export type Prepared = (...parameters: readonly unknown[]) => Compilable;

/** Compiles a frequent statement once. Its values are then given anew, in the order of its text. */
export function prepared(example: Compilable): Prepared {
  const { sql, query, queryId } = example.compile();
  return (...parameters) => ({ compile: () => ({ sql, query, queryId, parameters }) });
}

const BATCH = 500;

/** Pieces of a list that are each short enough for one statement. */
export function* inBatches<Item>(items: readonly Item[], size = BATCH): Generator<Item[]> {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}
