import { mkdtemp, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { z } from "zod";
import { messageOf } from "../text/errors.ts";
import { message, Problem } from "../text/message.ts";
import { withZip, type Zip, type ZipEntry } from "./archive.ts";
import { BACKUP_FORMAT, type Contents, MANIFEST, TABLES, type Table, takeStock } from "./backup.ts";
import { namedFiles } from "./file-ledger.ts";
import type { Files } from "./files.ts";
import { carryOver } from "./old-records.ts";
import type { Store } from "./store.ts";
import type { Database, Tables } from "./tables.ts";

const ROWS_PER_INSERT = 500;
/** Up to this format, records had no revisions. */
const LAST_WITH_OLD_RECORDS = 2;

const NO_LIMITS = { maxFiles: Number.POSITIVE_INFINITY, maxBytes: Number.POSITIVE_INFINITY };

const manifest = z.object({ rows: z.record(z.enum(TABLES), z.number()) });

function contentOf(zip: Zip, name: string): Readable {
  const entry = zip.find(name);
  if (!entry) throw new Problem("backup.lacks", { name });
  return Readable.from(entry.chunks(), { objectMode: false });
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

/** Returns the hashes of the files that were whole. */
async function loadFiles(files: Files, entries: ZipEntry[]): Promise<string[]> {
  const scratch = await mkdtemp(join(files.folder, "restoring-"));
  const whole: string[] = [];
  try {
    for (const entry of entries.filter(({ path }) => /^files\/[0-9a-f]{64}$/.test(path))) {
      // A damaged picture must not keep the games out. It is reported with the other missing files.
      const path = await entry
        .unpack(scratch)
        .catch((error) => (error instanceof Problem ? null : Promise.reject(error)));
      if (path === null) continue;
      const hash = await files.putFile(path);
      if (entry.path.endsWith(hash)) whole.push(hash);
      await rm(path);
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return whole;
}

async function load({ db, files }: Store, zip: Zip): Promise<{ rows: Contents["rows"]; whole: string[] }> {
  const written = await json(contentOf(zip, MANIFEST));
  const { format } = z.object({ format: z.number() }).parse(written);
  if (format > BACKUP_FORMAT) throw new Problem("backup.newer");
  const { rows } = manifest.parse(written);
  const whole = await loadFiles(files, zip.entries);
  await db.transaction().execute(async (all) => {
    for (const table of TABLES) {
      const count = await loadTable(all, table, contentOf(zip, `tables/${table}.jsonl`), format);
      if (count !== rows[table]) throw new Problem("backup.short", { found: count, rows: rows[table], table });
    }
  });
  return { rows, whole };
}

/** Fills an empty store from a backup: with all of its rows, or with none. */
export async function restore(store: Store, path: string): Promise<Contents> {
  for (const table of ["accounts", "rooms", "records"] as const) {
    if (await store.db.selectFrom(table).select("id").limit(1).executeTakeFirst()) throw new Problem("backup.in-use");
  }
  const earlier = new Set(await readdir(store.files.folder));
  const { rows, whole } = await withZip(path, NO_LIMITS, (zip) => load(store, zip)).catch((error: unknown) => {
    const fault = error instanceof Problem ? error : messageOf(error).replace(/\.?$/, ".");
    const cause = error instanceof z.ZodError ? message("zip.damaged", { name: MANIFEST }) : fault;
    throw new Problem("backup.cannot-restore", { path, cause });
  });
  const unchecked = await namedFiles(store.db);
  // A file that lay in the folder before was not replaced, and may have rotted.
  for (const hash of whole) if (!earlier.has(hash)) unchecked.delete(hash);
  const { whole: _, ...gaps } = await takeStock(store.files, unchecked);
  return { rows, files: whole.length, ...gaps };
}
