import { sql, type Kysely } from 'kysely';
import type { Database } from '../database.js';

export async function addMatches(db: Kysely<unknown>, kind: Database['kind']): Promise<void> {
  await db.schema
    .createTable('players')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addColumn('created', 'bigint', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('matches')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('due', 'bigint')
    .addColumn('open_by', 'text')
    .addColumn('created', 'bigint', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .execute();
  // These hold only open matches, so finished ones cost a move nothing.
  for (const column of ['due', 'open_by']) {
    await db.schema
      .createIndex(`matches_${column}`)
      .on('matches')
      .column(column)
      .where(column, 'is not', null)
      .execute();
  }
  await db.schema
    .createTable('rounds')
    .addColumn('match_id', 'text', (column) => column.notNull().references('matches.id'))
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('data', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('rounds_key', ['match_id', 'number'])
    .execute();
  await db.schema
    .createTable('uptime')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('elapsed', 'bigint', (column) => column.notNull())
    .addColumn('beat', 'bigint', (column) => column.notNull())
    .execute();
  await sql`insert into uptime values (1, 0, 0)`.execute(db);
  await db.schema
    .createTable('processes')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('seen', 'bigint', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('presence')
    .addColumn('match_id', 'text', (column) => column.notNull())
    .addColumn('player_id', 'text', (column) => column.notNull())
    .addColumn('process_id', 'text', (column) => column.notNull())
    .addColumn('connections', 'integer', (column) => column.notNull())
    .addColumn('changed', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('presence_key', ['match_id', 'player_id', 'process_id'])
    .execute();
  if (kind !== 'postgres') return;
  // Socket.IO's adapter expects this table, for messages too long for NOTIFY.
  await db.schema
    .createTable('socket_io_attachments')
    .ifNotExists()
    .addColumn('id', 'bigserial', (column) => column.unique())
    .addColumn('created_at', 'timestamptz', (column) => column.defaultTo(sql`now()`))
    .addColumn('payload', 'bytea')
    .execute();
}
