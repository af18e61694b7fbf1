import { createAdapter } from '@socket.io/postgres-adapter';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Database } from './database.js';
import type { Tables } from './tables.js';
import { migrate, requireKnown } from './migrations.js';

const QUERY_CONNECTIONS = 10;
const ADAPTER_CONNECTIONS = 4;
/** Shorter than a client's patience, so that it hears why its request failed. */
const TIMEOUT = 3000;

/** Times are `bigint`, which pg would give as text. All of them fit a number. */
const types = {
  getTypeParser: ((id, format) =>
    id === pg.types.builtins.INT8
      ? Number
      : pg.types.getTypeParser(id, format)) as typeof pg.types.getTypeParser,
};

/** A pool that outlives a restart of PostgreSQL. */
function poolOf(config: pg.PoolConfig, log: Logger): pg.Pool {
  const pool = new pg.Pool({ ...config, types, keepAlive: true, connectionTimeoutMillis: TIMEOUT });
  pool.on('error', ({ message }) => log.warn({ reason: message }, 'lost a database connection'));
  pool.on('connect', (client) => {
    // A client that is in use reports to itself and not to the pool, which would end the process.
    client.on('error', () => undefined);
    // The adapter never gives back the client that it listens on, so the pool would run dry.
    client.once('end', () => {
      try {
        if (client.listenerCount('notification') > 0) client.release(true);
      } catch {
        // The adapter has been closed, and has released it.
      }
    });
  });
  return pool;
}

export async function openPostgres(connectionString: string, log: Logger): Promise<Database> {
  const over = (pool: pg.Pool): Kysely<Tables> =>
    new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  // A migration may take long, and so may the wait for another process's.
  const patient = over(poolOf({ connectionString, max: 1 }, log));
  try {
    await requireKnown(patient, 'postgres');
    await migrate(patient, 'postgres');
  } finally {
    await patient.destroy();
  }

  const config = { connectionString, query_timeout: TIMEOUT };
  const query = over(poolOf({ ...config, max: QUERY_CONNECTIONS }, log));
  const messages = poolOf({ ...config, max: ADAPTER_CONNECTIONS }, log);
  return {
    kind: 'postgres',
    query,
    write: (statement) => query.executeQuery(statement.compile()),
    adapter: createAdapter(messages, {
      // The other processes find such a change within a second by looking.
      errorHandler: ({ message }) => log.debug({ reason: message }, 'could not announce a change'),
    }),
    close: async () => void (await Promise.all([query.destroy(), messages.end()])),
  };
}
