import { parentPort, workerData } from "node:worker_threads";
import Sqlite from "better-sqlite3";
import { messageOf } from "../text/errors.ts";

export type Query = { sql: string; parameters: readonly unknown[] } | "close";
export type Reply = { rows: unknown[]; changes: number } | { error: string; code: string };

const MAX_STATEMENTS = 200;
const statements = new Map<string, Sqlite.Statement>();
let database: Sqlite.Database | undefined;

function open(): Sqlite.Database {
  const opened = new Sqlite(String(workerData));
  opened.pragma("journal_mode = WAL");
  // An acknowledged answer must outlive a pulled plug, not only a crash.
  opened.pragma("synchronous = FULL");
  opened.pragma("fullfsync = ON");
  return opened;
}

function run(sql: string, parameters: readonly unknown[]): Reply {
  database ??= open();
  // SQLite rolls back by itself when the disk is full; failing again here would hide that cause.
  if (sql === "rollback" && !database.inTransaction) return { rows: [], changes: 0 };
  const statement = statements.get(sql) ?? database.prepare(sql);
  if (statements.size < MAX_STATEMENTS) statements.set(sql, statement);
  if (statement.reader) return { rows: statement.all(parameters), changes: 0 };
  return { rows: [], changes: statement.run(parameters).changes };
}

parentPort?.on("message", (query: Query) => {
  if (query === "close") {
    database?.close();
    parentPort?.close();
    return;
  }
  try {
    parentPort?.postMessage(run(query.sql, query.parameters));
  } catch (error) {
    const code = error instanceof Sqlite.SqliteError ? error.code : "UNKNOWN";
    parentPort?.postMessage({ error: messageOf(error), code } satisfies Reply);
  }
});
