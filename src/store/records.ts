import { type Expression, type ExpressionBuilder, type SqlBool, sql } from "kysely";
import {
  type Decoded,
  decode,
  decodeSummary,
  type Encoded,
  encode,
  jsonOf,
  mustDecode,
  type RecordKind,
  type Undecoded,
} from "./record-kind.ts";
import type { Database, Tables } from "./tables.ts";

export type { RecordKind };

/** What is known of a record without reading it. */
export type Head = Pick<Tables["records"], "id" | "owner" | "slug" | "revision"> & { changedAt: number };

interface Filter extends Partial<Pick<Head, "id" | "owner" | "revision">> {
  slug?: string;
  /** How the id begins. */
  prefix?: string;
  /** The replaced versions, instead of the current ones. */
  replaced?: boolean;
}

type Kind = RecordKind<unknown>;

const ROWS_PER_INSERT = 500;
const HEAD = ["id", "owner", "slug", "revision", "changed_at as changedAt"] as const;
const BYTES = sql<number>`octet_length(data)`;
/** Data that has been cut or changed behind the store's back is no longer what its summary says. */
const SUMMARY = sql<string | null>`case when bytes = ${BYTES} then summary end`;

function matching(kind: Kind, { prefix = "", replaced = false, ...columns }: Filter) {
  return (where: ExpressionBuilder<Tables, "records">): Expression<SqlBool> =>
    where
      .and({ kind: kind.name, ...columns })
      .and("replaced", replaced ? ">" : "=", 0)
      .and(sql`substr(id, 1, ${sql.lit(prefix.length)})`, "=", prefix);
}

/** Stored JSON documents, each with an owner and a revision. Every write is safe between nodes. */
export class Records {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** In the order of their ids, and the versions of one record newest first. */
  heads(kind: Kind, filter: Filter): Promise<Head[]> {
    return this.#select(kind, filter).execute();
  }

  head(kind: Kind, filter: Filter): Promise<Head | undefined> {
    return this.#select(kind, filter).executeTakeFirst();
  }

  /** A record with its JSON as text. */
  read(kind: Kind, filter: Filter): Promise<(Head & Undecoded) | undefined> {
    return this.#select(kind, filter).select(["version", "data"]).executeTakeFirst();
  }

  /** Throws if the record cannot be read. */
  async get<Value>(kind: RecordKind<Value>, id: string): Promise<Value | undefined> {
    const row = await this.read(kind, { id });
    return row && mustDecode(kind, row);
  }

  /** Reads every record whose id begins with the prefix, so it is for small ones. */
  async list<Value>(kind: RecordKind<Value>, prefix = ""): Promise<(Head & Decoded<Value>)[]> {
    const rows = await this.#select(kind, { prefix }).select(["version", "data"]).execute();
    return rows.map(({ version, data, ...head }) => ({ ...head, ...decode(kind, { version, data }) }));
  }

  /** A record whose summary is missing or damaged is read by `summarize`, and gets a new one. */
  async summaries<Value, Summary>(
    kind: RecordKind<Value, Summary>,
    filter: Filter,
    summarize = async (row: Head & Undecoded): Promise<Decoded<Summary>> => decodeSummary(kind, row),
  ): Promise<(Head & Decoded<Summary>)[]> {
    const rows = await this.#select(kind, filter)
      .select(["version", SUMMARY.as("summary")])
      .execute();
    const listed: (Head & Decoded<Summary>)[] = [];
    for (const { version, summary, ...head } of rows) {
      const value = summary === null ? undefined : kind.summary?.safeParse(jsonOf(summary)).data;
      if (value !== undefined) {
        listed.push({ ...head, value, problem: version > kind.version ? "newer" : null });
        continue;
      }
      const row = await this.read(kind, {
        ...filter,
        id: head.id,
        ...(filter.replaced && { revision: head.revision }),
      });
      if (!row) continue;
      const made = await summarize(row);
      listed.push({ ...head, ...made });
      if (made.problem) continue;
      const update = this.#db.updateTable("records").set({ summary: JSON.stringify(made.value), bytes: BYTES });
      await update.where(matching(kind, { ...filter, id: row.id, revision: row.revision })).execute();
    }
    return listed;
  }

  /** Writes revision 1, if no record of the kind has the id or the slug. */
  async insert(
    kind: Kind,
    id: string,
    content: Encoded,
    { owner = "", slug = null, changedAt = 0 }: Partial<Pick<Head, "owner" | "slug" | "changedAt">> = {},
  ): Promise<"created" | "taken"> {
    const head = { kind: kind.name, id, replaced: 0, owner, slug, revision: 1, changed_at: changedAt };
    const insert = this.#db
      .insertInto("records")
      .values({ ...head, version: kind.version, ...content })
      .onConflict((conflict) => conflict.doNothing());
    return (await insert.executeTakeFirst()).numInsertedOrUpdatedRows ? "created" : "taken";
  }

  create<Value>(kind: RecordKind<Value>, id: string, value: Value, owner = ""): Promise<"created" | "taken"> {
    return this.insert(kind, id, encode(kind, value), { owner });
  }

  /** Writes whatever is there, and keeps no version: for settings and caches, where the last write wins. */
  put<Value>(kind: RecordKind<Value>, id: string, value: Value): Promise<void> {
    return this.putAll(kind, [[id, value]]);
  }

  /** In few statements, since a transaction holds SQLite's one connection until it ends. */
  async putAll<Value>(kind: RecordKind<Value>, values: [id: string, value: Value][]): Promise<void> {
    const head = { kind: kind.name, replaced: 0, owner: "", revision: 1, changed_at: 0, version: kind.version };
    const columns = ["version", "data", "bytes", "summary", "files"];
    const content = Object.fromEntries(columns.map((column) => [column, sql.ref(`excluded.${column}`)]));
    for (let start = 0; start < values.length; start += ROWS_PER_INSERT) {
      const some = values.slice(start, start + ROWS_PER_INSERT);
      await this.#db
        .insertInto("records")
        .values(some.map(([id, value]) => ({ ...head, id, ...encode(kind, value) })))
        .onConflict((conflict) =>
          conflict.columns(["kind", "id", "replaced"]).doUpdateSet({ ...content, revision: sql`records.revision + 1` }),
        )
        .execute();
    }
  }

  /**
   * Writes over the revision that the caller has seen, and returns the new one, or null if that is no longer the
   * latest. A repeat gets the first answer. With `keep: false` the replaced version is not kept.
   */
  save(
    kind: Kind,
    { id, revision: seen }: Pick<Head, "id" | "revision">,
    content: Encoded & { version?: number },
    { changedAt = 0, keep = true } = {},
  ): Promise<number | null> {
    return this.#db.transaction().execute(async (db) => {
      const rows = db.selectFrom("records");
      const current = matching(kind, { id });
      const isSeen = sql<SqlBool>`revision = cast(${seen} as bigint)`;
      const old = keep && kind.keeps && (await rows.selectAll().where(current).where(isSeen).executeTakeFirst());
      const next = { version: kind.version, ...content, revision: sql<number>`revision + 1`, changed_at: changedAt };
      const written = await db.updateTable("records").set(next).where(current).where(isSeen).executeTakeFirst();
      if (!written.numUpdatedRows) {
        const same = rows.select("revision").where(current).where("data", "=", content.data);
        return (await same.executeTakeFirst())?.revision ?? null;
      }
      if (old) {
        const replaced = matching(kind, { id, replaced: true });
        const latest = rows.select("replaced").where(replaced).orderBy("replaced", "desc");
        const kept = { ...old, replaced: seen, slug: null };
        await db.insertInto("records").values(kept).execute();
        const older = db.deleteFrom("records").where(replaced);
        await older.where("replaced", "not in", latest.limit(kind.keeps ?? 0)).execute();
      }
      return seen + 1;
    });
  }

  /** Saves a replaced version again. What that replaces is kept in its turn, so this too can be taken back. */
  async bringBack(
    kind: Kind,
    seen: Pick<Head, "id" | "revision">,
    revision: number,
    changedAt = 0,
  ): Promise<number | null> {
    const old = await this.#db
      .selectFrom("records")
      .select(["version", "data", "bytes", "summary", "files"])
      .where(matching(kind, { id: seen.id, revision, replaced: true }))
      .executeTakeFirst();
    return old ? this.save(kind, seen, old, { changedAt }) : null;
  }

  /** Removes a record with its replaced versions. False if it is absent, or has moved on from the revision `seen`. */
  remove(kind: Kind, id: string, seen?: number): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      const current = db.deleteFrom("records").where(matching(kind, { id, ...(seen && { revision: seen }) }));
      if (!(await current.executeTakeFirst()).numDeletedRows) return false;
      await db.deleteFrom("records").where("kind", "=", kind.name).where("id", "=", id).execute();
      return true;
    });
  }

  async removeAll(kind: Kind, prefix: string): Promise<void> {
    const rows = this.#db.deleteFrom("records");
    for (const replaced of [false, true]) await rows.where(matching(kind, { prefix, replaced })).execute();
  }

  #select(kind: Kind, filter: Filter) {
    const rows = this.#db.selectFrom("records").select(HEAD).where(matching(kind, filter));
    return rows.orderBy("id").orderBy("replaced", "desc");
  }
}
