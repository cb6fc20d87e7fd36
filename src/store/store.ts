import { access, constants, mkdir, statfs } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type Dialect, Kysely } from "kysely";
import { codeOf, messageOf } from "../text/errors.ts";
import { type Message, message, Problem } from "../text/message.ts";
import { openBucket } from "./bucket.ts";
import { FileLedger } from "./file-ledger.ts";
import { Files } from "./files.ts";
import { EventLog } from "./log.ts";
import { migrate } from "./migrations.ts";
import type { Peers } from "./peers.ts";
import { Records } from "./records.ts";
import { sqliteDialect } from "./sqlite.ts";
import type { Database, Tables } from "./tables.ts";

export interface Store {
  db: Database;
  log: EventLog;
  records: Records;
  files: Files;
  /** Throws if a write would fail now. */
  check(): Promise<void>;
  close(): Promise<void>;
}

interface Options {
  database?: string | undefined;
  /** A bucket's URL. */
  files?: string | undefined;
  /** Refuses a SQLite database that another server has open. */
  serving?: boolean;
}

interface Connection {
  /** For messages: it holds no password. */
  name: string;
  dialect: Dialect;
  adviceOn(error: unknown): Message | undefined;
  peers?: Peers & { close(): Promise<void> };
}

function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return messageOf(error).split("\n")[0] ?? "";
}

function adviceOnSqlite(error: unknown): Message | undefined {
  return codeOf(error) === "ALREADY_SERVED" ? message("store.already-served") : undefined;
}

async function connect(data: string, options: Options): Promise<Connection> {
  const { database: url = join(data, "storyhall.db"), serving = false } = options;
  const scheme = /^([a-z][a-z0-9+]+):/i.exec(url)?.[1]?.toLowerCase();
  if (scheme === "postgres" || scheme === "postgresql") {
    const { adviceOn, connectPostgres } = await import("./postgres.ts");
    return { name: url.replace(/\/\/.*@/, "//").replace(/\?.*/, ""), adviceOn, ...connectPostgres(url) };
  }
  if (scheme !== undefined && scheme !== "sqlite") throw new Problem("store.unsupported", { scheme });
  const file = resolve(url.replace(/^sqlite:(\/\/)?/i, ""));
  return { name: file, adviceOn: adviceOnSqlite, dialect: sqliteDialect({ file, serving }) };
}

export async function openStore(data: string, options: Options = {}): Promise<Store> {
  const folder = resolve(data, "files");
  const bucket = options.files === undefined ? undefined : openBucket(options.files, process.env);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await Promise.all([data, folder].map((path) => access(path, constants.W_OK)));
  } catch (error) {
    throw new Problem("store.folder-unwritable", { data, cause: causeOf(error) });
  }
  const { name, dialect, peers, adviceOn } = await connect(resolve(data), options);
  const db = new Kysely<Tables>({ dialect });
  const close = async (): Promise<void> => {
    await peers?.close();
    await db.destroy();
  };
  try {
    await migrate(db);
  } catch (error) {
    await close();
    if (error instanceof Problem) throw error;
    const [first, second] = [new Problem("store.cannot-open", { name, cause: causeOf(error) }), adviceOn(error)];
    throw second ? new Problem("text.two", { first, second }) : first;
  }
  const check = async (): Promise<void> => {
    // It changes no row, but takes the way of every write.
    await db.deleteFrom("leases").where("room", "=", "").execute();
    if ((await statfs(folder)).bavail === 0) throw new Error(`The disk of ${data} is full`);
  };
  const files = new Files(folder, new FileLedger(db), bucket);
  return { db, log: new EventLog(db, peers ?? null), records: new Records(db), files, check, close };
}
