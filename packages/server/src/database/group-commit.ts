import type { CompiledQuery, Kysely, QueryResult } from 'kysely';
import type { Database } from './database.js';
import type { Tables } from './tables.js';

interface Write {
  readonly statement: CompiledQuery;
  resolve(result: QueryResult<never>): void;
  reject(reason: unknown): void;
}

async function commit(query: Kysely<Tables>, writes: readonly Write[]): Promise<void> {
  async function runAll(on: Kysely<Tables>): Promise<QueryResult<unknown>[]> {
    const results = [];
    for (const { statement } of writes) results.push(await on.executeQuery(statement));
    return results;
  }
  try {
    const results = await (writes.length > 1 ? query.transaction().execute(runAll) : runAll(query));
    for (const [at, write] of writes.entries()) write.resolve(results[at] as QueryResult<never>);
  } catch (error) {
    for (const write of writes) write.reject(error);
  }
}

/**
 * Commits together all writes that arrive in one turn of the event loop. SQLite waits for the disk
 * at each commit, so on a slow disk the groups grow and the server keeps up.
 */
export function groupCommit(query: Kysely<Tables>): Database['write'] {
  const waiting: Write[] = [];
  return (statement) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ statement: statement.compile(), resolve, reject }) > 1) return;
      setImmediate(() => void commit(query, waiting.splice(0)));
    });
}
