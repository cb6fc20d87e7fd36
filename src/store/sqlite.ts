import { once } from "node:events";
import { Worker } from "node:worker_threads";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import type { Opening, Query, Reply } from "./sqlite-worker.ts";

// The built file, by a path that is the same from `src/` and from `dist/`.
const WORKER = new URL("../../dist/store/sqlite-worker.js", import.meta.url);

/** SQLite can take back a change of schema, so a migration that is cut off leaves no half of itself. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function driver(opening: Opening): Driver {
  const worker = new Worker(WORKER, { workerData: opening, execArgv: [] });
  let failure: Error | undefined;
  // Only the query knows the type of its rows.
  let asker: { resolve(reply: Reply & { rows?: never[] }): void; reject(error: Error): void } | undefined;
  worker.on("message", (reply) => asker?.resolve(reply));
  worker.on("error", (error) => {
    failure = error;
    asker?.reject(error);
  });

  const connection: DatabaseConnection = {
    async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
      if (failure) throw failure;
      worker.postMessage({ sql, parameters } satisfies Query);
      const reply = await new Promise<Reply & { rows?: Row[] }>((resolve, reject) => {
        asker = { resolve, reject };
      });
      if ("error" in reply) throw Object.assign(new Error(reply.error), { code: reply.code });
      return { rows: reply.rows, numAffectedRows: BigInt(reply.changes) };
    },
    streamQuery(): never {
      throw new Error("Queries are not streamed");
    },
  };
  const execute = async (sql: string): Promise<void> => {
    await connection.executeQuery(CompiledQuery.raw(sql));
  };

  // There is one connection, so its users take turns.
  let turn = Promise.resolve();
  let endTurn = (): void => {};
  return {
    init: async () => {},
    async acquireConnection() {
      const previous = turn;
      let end = (): void => {};
      turn = new Promise((resolve) => {
        end = resolve;
      });
      await previous;
      endTurn = end;
      return connection;
    },
    releaseConnection: async () => endTurn(),
    beginTransaction: (_, { accessMode }) => execute(accessMode === "read only" ? "begin" : "begin immediate"),
    commitTransaction: () => execute("commit"),
    rollbackTransaction: () => execute("rollback"),
    async destroy() {
      await turn;
      if (failure) return;
      failure = new Error("The database is closed");
      worker.postMessage("close" satisfies Query);
      await once(worker, "exit");
    },
  };
}

/** SQLite on a thread of its own, so that waiting for the disk never stalls the sockets. */
export function sqliteDialect(opening: Opening): Dialect {
  return {
    createDriver: () => driver(opening),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
