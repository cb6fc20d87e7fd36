import { access, constants, mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type Dialect, Kysely } from "kysely";
import { messageOf } from "../text/errors.ts";
import { Mistake } from "../text/mistake.ts";
import { openBucket } from "./bucket.ts";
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
  close(): Promise<void>;
}

interface Connection {
  /** For messages: it holds no password. */
  name: string;
  dialect: Dialect;
  peers?: Peers & { close(): Promise<void> };
}

function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return messageOf(error).split("\n")[0] ?? "";
}

async function connect(data: string, url = join(data, "storyhall.db")): Promise<Connection> {
  const scheme = /^([a-z][a-z0-9+]+):/i.exec(url)?.[1]?.toLowerCase();
  if (scheme === "postgres" || scheme === "postgresql") {
    const { connectPostgres } = await import("./postgres.ts");
    return { name: url.replace(/\/\/.*@/, "//").replace(/\?.*/, ""), ...connectPostgres(url) };
  }
  if (scheme !== undefined && scheme !== "sqlite") {
    throw new Mistake(
      `A "${scheme}:" database is not supported. Give postgres://… or sqlite:PATH, or leave --database out.`,
    );
  }
  const file = resolve(url.replace(/^sqlite:(\/\/)?/i, ""));
  return { name: file, dialect: sqliteDialect(file) };
}

export async function openStore(data: string, databaseUrl?: string, bucketUrl?: string): Promise<Store> {
  const folder = resolve(data, "files");
  const files = new Files(folder, bucketUrl === undefined ? undefined : openBucket(bucketUrl, process.env));
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await Promise.all([data, folder].map((path) => access(path, constants.W_OK)));
  } catch (error) {
    throw new Mistake(`Cannot write to the data folder ${data} (${causeOf(error)}). Choose another with --data.`);
  }
  const { name, dialect, peers } = await connect(resolve(data), databaseUrl);
  const db = new Kysely<Tables>({ dialect });
  const close = async (): Promise<void> => {
    await peers?.close();
    await db.destroy();
  };
  try {
    await migrate(db);
  } catch (error) {
    await close();
    throw error instanceof Mistake ? error : new Mistake(`Cannot open the database ${name} (${causeOf(error)}).`);
  }
  return { db, log: new EventLog(db, peers ?? null), records: new Records(db), files, close };
}
