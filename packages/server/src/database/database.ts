import type { Compilable, Kysely, QueryResult } from 'kysely';
import type { ServerOptions } from 'socket.io';

/** All times but `created` and `beat` are in the server's time: see `Uptime`. */
export interface Tables {
  players: { id: string; name: string; token_hash: string; created: number };
  matches: {
    id: string;
    revision: number;
    /** A `Snapshot` as JSON. */
    state: string;
    /** When something will happen by itself, or null once nothing will. */
    due: number | null;
    /** The player who made the match, for as long as it counts towards their limit. */
    open_by: string | null;
    created: number;
  };
  /** Each round that another has followed. `data` is `RoundData` as JSON. */
  rounds: { match_id: string; number: number; data: string };
  /** One row. `elapsed` was the server's time when the real time was `beat`. */
  uptime: { id: number; elapsed: number; beat: number };
  processes: { id: string; seen: number };
  /** Spectators are counted together, under an empty `player_id`. */
  presence: {
    match_id: string;
    player_id: string;
    process_id: string;
    connections: number;
    changed: number;
  };
}

/** The database could not be reached, or could not do what it was asked, as on a full disk. */
export class DatabaseAway extends Error {
  override readonly name = 'DatabaseAway';
}

/** SQLite or PostgreSQL. The queries are the same for both. */
export interface Database {
  readonly kind: 'sqlite' | 'postgres';
  readonly query: Kysely<Tables>;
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
