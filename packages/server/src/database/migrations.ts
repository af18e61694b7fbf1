import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import type { Database } from './database.js';
import type { Tables } from './tables.js';
import { addMatches } from './migrations/001-matches.js';
import { addClub } from './migrations/002-club.js';

/** In order. One that was released is never changed: a later one is added instead. */
const migrationsFor = (kind: Database['kind']): Record<string, Migration> => ({
  '001-matches': { up: (db) => addMatches(db, kind) },
  '002-club': { up: addClub },
});

/** Refuses a database that a later release has migrated. It only reads. */
export async function requireKnown(query: Kysely<Tables>, kind: Database['kind']): Promise<void> {
  const tables = await query.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(query);
  const unknown = rows.find(({ name }) => !Object.hasOwn(migrationsFor(kind), name));
  if (!unknown) return;
  throw new Error(
    `it is from a newer inarow (migration ${unknown.name}), and was left as it is; upgrade inarow`,
  );
}

/** Brings the tables up to date under a lock, so that several processes may start at once. */
export async function migrate(query: Kysely<Tables>, kind: Database['kind']): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(migrationsFor(kind)) };
  const { error } = await new Migrator({ db: query, provider }).migrateToLatest();
  if (error) throw error;
}
