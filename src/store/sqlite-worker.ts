import { chmodSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";
import Sqlite from "better-sqlite3";
import { codeOf, messageOf } from "../text/errors.ts";

export interface Opening {
  file: string;
  /** Whether to be the only server on this database. Backups and other commands may still open it. */
  serving: boolean;
}
export type Query = { sql: string; parameters: readonly unknown[] } | "close";
export type Reply = { rows: unknown[]; changes: number } | { error: string; code: string };

const MAX_STATEMENTS = 200;
const MAX_GARBAGE_BYTES = 48 * 2 ** 20;
const { file, serving }: Opening = workerData;
const statements = new Map<string, Sqlite.Statement>();
const inodes = new Map<string, bigint | undefined>();
let database: Sqlite.Database | undefined;
let lock: Sqlite.Database | undefined;

function fault(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}

function inodeOf(path: string): bigint | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
}

/** The system lets go of SQLite's lock however its process ends, so a crash leaves nothing to clear away. */
function takeLock(path: string): Sqlite.Database {
  const held = new Sqlite(`${path}.lock`, { timeout: 0 });
  try {
    held.pragma("journal_mode = MEMORY");
    return held.exec("begin exclusive");
  } catch (error) {
    held.close();
    throw codeOf(error) === "SQLITE_BUSY" ? fault("ALREADY_SERVED", "another server is using it") : error;
  }
}

function open(): Sqlite.Database {
  // It holds password hashes and the judge's key. SQLite gives its other files the mode of this one.
  if (inodeOf(file) === undefined) writeFileSync(file, "", { flag: "a", mode: 0o600 });
  const path = realpathSync(file);
  if (serving) lock ??= takeLock(path);
  for (const part of [path, `${path}-wal`, `${path}-shm`, `${path}.lock`]) {
    const found = statSync(part, { throwIfNoEntry: false });
    if (found?.isFile() && found.uid === process.getuid?.() && found.mode & 0o077) chmodSync(part, 0o600);
  }
  const opened = new Sqlite(path);
  opened.pragma("journal_mode = WAL");
  // An acknowledged answer must outlive a pulled plug, not only a crash.
  opened.pragma("synchronous = FULL");
  opened.pragma("fullfsync = ON");
  // The first read makes the write-ahead log.
  opened.pragma("schema_version");
  for (const part of [path, `${path}-wal`]) inodes.set(part, inodeOf(part));
  return opened;
}

/** A system goes on writing to a file that was deleted while open, and forgets it all at the end. */
function mustBeInPlace(): void {
  for (const [path, inode] of inodes) {
    if (inodeOf(path) !== inode) throw fault("DATABASE_GONE", `${path} has been removed or replaced`);
  }
}

function run(sql: string, parameters: readonly unknown[]): Reply {
  database ??= open();
  // SQLite rolls back by itself when the disk is full; failing again here would hide that cause.
  if (sql === "rollback" && !database.inTransaction) return { rows: [], changes: 0 };
  const statement = statements.get(sql) ?? database.prepare(sql);
  if (statements.size < MAX_STATEMENTS) statements.set(sql, statement);
  if (statement.reader) return { rows: statement.all(parameters), changes: 0 };
  if (sql !== "rollback") mustBeInPlace();
  const { changes } = statement.run(parameters);
  if (sql !== "rollback" && !database.inTransaction) mustBeInPlace();
  return { rows: [], changes };
}

/** Left to itself, this thread would keep hundreds of megabytes of the large documents that have passed through it. */
function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
}

parentPort?.on("message", (query: Query) => {
  if (query === "close") {
    database?.close();
    lock?.close();
    parentPort?.close();
    return;
  }
  try {
    parentPort?.postMessage(run(query.sql, query.parameters));
  } catch (error) {
    parentPort?.postMessage({ error: messageOf(error), code: codeOf(error) } satisfies Reply);
  }
  if (getHeapStatistics().used_heap_size > MAX_GARBAGE_BYTES) setImmediate(collectGarbage);
});
