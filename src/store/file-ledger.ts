import type { Database } from "./tables.ts";

/** Stored data names a file as a `hash`, or as the `thumbnail` beside one. In a user's text the quotes would be escaped. */
const NAMING = /"(?:hash|thumbnail)":"([0-9a-f]{64})"/g;

export function hashesIn(data: string): string {
  return [...new Set(Array.from(data.matchAll(NAMING), ([, hash]) => hash))].join(" ");
}

/** Every file that a record, a kept version or a room names, with the first that does. It reads a little at a time. */
export async function namedFiles(db: Database): Promise<Map<string, string>> {
  const named = new Map<string, string>();
  const note = (hashes: string, where: string): void => {
    for (const hash of hashes.split(" ")) if (hash && !named.has(hash)) named.set(hash, where);
  };
  const records = db.selectFrom("records").select(["kind", "id", "files"]).where("files", "!=", "");
  for (const { kind, id, files } of await records.execute()) note(files, `${kind} ${id}`);
  for (const { id, kind, code } of await db.selectFrom("rooms").select(["id", "kind", "code"]).execute()) {
    const rows = db.selectFrom("events").select("data").where("room", "=", id).where("data", "like", '%"hash":"%');
    for (const { data } of await rows.execute()) note(hashesIn(data), `${kind} room ${code}`);
  }
  return named;
}

/** The files that one database has put or named. No other file is ever reclaimed in its name. */
export class FileLedger {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async identity(): Promise<string> {
    return (await this.#db.selectFrom("identity").select("id").executeTakeFirstOrThrow()).id;
  }

  async named(): Promise<string[]> {
    return [...(await namedFiles(this.#db)).keys()];
  }

  /** Counts the file as in use. True if it was not so counted before. */
  async keep(hash: string): Promise<boolean> {
    const entry = this.#db
      .insertInto("files")
      .values({ hash })
      .onConflict((conflict) =>
        conflict.column("hash").doUpdateSet({ unnamed_since: null }).where("files.unnamed_since", "is not", null),
      );
    return Boolean((await entry.executeTakeFirst()).numInsertedOrUpdatedRows);
  }

  /** Notes which files are named now, and returns those that have not been since before a moment. */
  async review(named: string[], now: number, before: number): Promise<string[]> {
    const rows = await this.#db.selectFrom("files").selectAll().execute();
    const since = new Map(rows.map(({ hash, unnamed_since }) => [hash, unnamed_since]));
    for (const hash of named) {
      if (since.get(hash) !== null) await this.keep(hash);
      since.delete(hash);
    }
    for (const [hash, at] of since) {
      if (at === null)
        await this.#db.updateTable("files").set({ unnamed_since: now }).where("hash", "=", hash).execute();
    }
    return [...since].filter(([, at]) => at !== null && at <= before).map(([hash]) => hash);
  }

  /** False if the file has been put again since the review. */
  async strikeOff(hash: string): Promise<boolean> {
    const entry = this.#db.deleteFrom("files").where("hash", "=", hash).where("unnamed_since", "is not", null);
    return (await entry.executeTakeFirst()).numDeletedRows > 0n;
  }

  async holds(hash: string): Promise<boolean> {
    return Boolean(await this.#db.selectFrom("files").select("hash").where("hash", "=", hash).executeTakeFirst());
  }
}
