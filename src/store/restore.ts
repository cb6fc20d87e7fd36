import type { Readable } from "node:stream";
import { buffer, json } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { z } from "zod";
import { messageOf } from "../text/errors.ts";
import { message, Problem } from "../text/message.ts";
import { BACKUP_FORMAT, type Contents, MANIFEST, TABLES, type Table, takeStock } from "./backup.ts";
import { namedFiles } from "./file-ledger.ts";
import { hashOfFile } from "./files.ts";
import { carryOver } from "./old-records.ts";
import type { Store } from "./store.ts";
import type { Database, Tables } from "./tables.ts";

const ROWS_PER_INSERT = 500;
/** Up to this format, records had no revisions. */
const LAST_WITH_OLD_RECORDS = 2;

const manifest = z.object({ rows: z.record(z.enum(TABLES), z.number()) });

interface Archive {
  names: string[];
  /** Throws if the entry is absent or damaged. */
  verify(name: string): Promise<void>;
  open(name: string): Promise<Readable>;
  close(): void;
}

/** Read an entry at a time, since a backup may be far larger than memory. */
async function openArchive(path: string): Promise<Archive> {
  const zip = await yauzl.openPromise(path, { autoClose: false });
  const found = new Map<string, yauzl.Entry>();
  for await (const entry of zip.eachEntry()) found.set(entry.fileName, entry);
  // Unpacked and zipped again, a backup gains a wrapping folder.
  const root = [...found.keys()].find((name) => name.split("/").at(-1) === MANIFEST)?.slice(0, -MANIFEST.length) ?? "";
  const entryOf = (name: string): yauzl.Entry => {
    const entry = found.get(root + name);
    if (!entry) throw new Problem("backup.lacks", { name });
    return entry;
  };
  return {
    names: [...found.keys()].filter((name) => name.startsWith(root)).map((name) => name.slice(root.length)),
    open: (name) => zip.openReadStreamPromise(entryOf(name)),
    async verify(name) {
      // yauzl checks no checksum, and a changed byte could still be valid JSON.
      let sum = 0;
      for await (const chunk of await zip.openReadStreamPromise(entryOf(name))) sum = crc32(chunk, sum);
      if (sum !== entryOf(name).crc32) throw new Problem("backup.damaged", { name });
    },
    close: () => zip.close(),
  };
}

/** Not readline, which from Node 24 also ends a line at U+2028, a character that JSON leaves as it is. */
async function* rowsIn<Row>(stream: Readable): AsyncGenerator<Row> {
  let line = "";
  for await (const chunk of stream.setEncoding("utf8")) {
    const [first, ...rest] = chunk.split("\n");
    line += first;
    for (const next of rest) {
      yield JSON.parse(line);
      line = next;
    }
  }
}

async function loadTable(db: Database, table: Table, lines: Readable, format: number): Promise<number> {
  if (table === "records" && format <= LAST_WITH_OLD_RECORDS) return carryOver(db, rowsIn(lines));
  let count = 0;
  const rows: Tables[Table][] = [];
  const flush = async (): Promise<void> => {
    count += rows.length;
    if (rows.length > 0) await db.insertInto(table).values(rows.splice(0)).execute();
  };
  for await (const row of rowsIn<Tables[Table]>(lines)) {
    // One record may be megabytes long.
    if (rows.push(row) === ROWS_PER_INSERT || table === "records") await flush();
  }
  await flush();
  return count;
}

/** Returns the rows of each table, and the number of files that were whole. */
async function load({ db, files }: Store, archive: Archive): Promise<Pick<Contents, "rows" | "files">> {
  await archive.verify(MANIFEST);
  const written = await json(await archive.open(MANIFEST));
  const { format } = z.object({ format: z.number() }).parse(written);
  if (format > BACKUP_FORMAT) throw new Problem("backup.newer");
  const { rows } = manifest.parse(written);
  for (const table of TABLES) await archive.verify(`tables/${table}.jsonl`);
  let whole = 0;
  for (const name of archive.names.filter((name) => /^files\/[0-9a-f]{64}$/.test(name))) {
    // A damaged picture must not keep the games out. It is reported with the other missing files.
    const bytes = await archive
      .open(name)
      .then(buffer)
      .catch(() => null);
    if (!bytes || `files/${hashOfFile(bytes)}` !== name) continue;
    await files.put(bytes);
    whole += 1;
  }
  await db.transaction().execute(async (all) => {
    for (const table of TABLES) {
      const count = await loadTable(all, table, await archive.open(`tables/${table}.jsonl`), format);
      if (count !== rows[table]) throw new Problem("backup.short", { found: count, rows: rows[table], table });
    }
  });
  return { rows, files: whole };
}

/** Fills an empty store from a backup: with all of its rows, or with none. */
export async function restore(store: Store, path: string): Promise<Contents> {
  for (const table of ["accounts", "rooms", "records"] as const) {
    if (await store.db.selectFrom(table).select("id").limit(1).executeTakeFirst()) throw new Problem("backup.in-use");
  }
  let archive: Archive | undefined;
  let loaded: Awaited<ReturnType<typeof load>>;
  try {
    archive = await openArchive(path);
    loaded = await load(store, archive);
  } catch (error) {
    const fault = error instanceof Problem ? error : messageOf(error).replace(/\.$/, "");
    const cause = error instanceof z.ZodError ? message("backup.damaged", { name: MANIFEST }) : fault;
    throw new Problem("backup.cannot-restore", { path, cause });
  } finally {
    archive?.close();
  }
  const { whole: _, ...gaps } = await takeStock(store.files, await namedFiles(store.db));
  return { ...loaded, ...gaps };
}
