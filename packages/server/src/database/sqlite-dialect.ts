import {
  CompiledQuery,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
  type SqliteStatement,
} from 'kysely';
import type Libsql from 'libsql';
import { LRUCache } from 'lru-cache';

const MOST_STATEMENTS = 100;

/** Kysely prepares a statement for each query, which costs more than running it. */
function keepingStatements(file: Libsql.Database): SqliteDatabase {
  const statements = new LRUCache<string, SqliteStatement>({ max: MOST_STATEMENTS });
  function prepare(text: string): SqliteStatement {
    const statement = file.prepare(text);
    // libsql leaves a statement that has failed open, and it would then hold up every commit.
    const guarded = <Value>(run: () => Value): Value => {
      try {
        return run();
      } catch (error) {
        statements.delete(text);
        throw error;
      }
    };
    return {
      reader: statement.reader,
      all: (parameters) => guarded(() => statement.all(parameters)),
      run: (parameters) => guarded(() => statement.run(parameters)),
      iterate: (parameters) => statement.iterate(parameters),
    };
  }
  return {
    close: () => void file.close(),
    prepare(text) {
      if (!statements.has(text)) statements.set(text, prepare(text));
      return statements.get(text)!;
    },
  };
}

class Driver extends SqliteDriver {
  readonly #file: Libsql.Database;

  constructor(file: Libsql.Database) {
    super({ database: keepingStatements(file) });
    this.#file = file;
  }

  /** Taking the write lock at once makes another process wait its turn, rather than fail midway. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  /** After some failures, such as a full disk, SQLite has rolled back already. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.#file.inTransaction) await super.rollbackTransaction(connection);
  }
}

/** A migration then runs in one transaction, which is also its lock. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Kysely's dialect for SQLite, made to suit libsql and more than one process. */
export function dialectOf(file: Libsql.Database): Dialect {
  const usual = new SqliteDialect({ database: keepingStatements(file) });
  return {
    createDriver: () => new Driver(file),
    createAdapter: () => new Adapter(),
    createQueryCompiler: () => usual.createQueryCompiler(),
    createIntrospector: (db) => usual.createIntrospector(db),
  };
}
