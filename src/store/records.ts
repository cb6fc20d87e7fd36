import { sql } from "kysely";
import type { z } from "zod";
import { Mistake } from "../text/mistake.ts";
import type { Database, Tables } from "./tables.ts";

export interface RecordKind<Value> {
  name: string;
  version: number;
  schema: z.ZodType<Value>;
}

function read<Value>(kind: RecordKind<Value>, row: Tables["records"]): Value {
  if (row.version > kind.version) {
    throw new Mistake({
      ru: "Эти данные записаны более новой версией Storyhall. Обновитесь, чтобы их открыть.",
      en: `The stored ${kind.name} was written by a newer Storyhall. Update to open it.`,
    });
  }
  return kind.schema.parse(JSON.parse(row.data));
}

/** Versioned documents that are replaced whole, such as settings. */
export class Records {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async get<Value>(kind: RecordKind<Value>, id: string): Promise<Value | undefined> {
    const records = this.#db.selectFrom("records").selectAll();
    const row = await records.where("kind", "=", kind.name).where("id", "=", id).executeTakeFirst();
    return row && read(kind, row);
  }

  /** Every record whose id begins with the prefix, in the order of their ids. */
  async list<Value>(kind: RecordKind<Value>, prefix = ""): Promise<{ id: string; value: Value }[]> {
    const records = this.#db.selectFrom("records").selectAll().where("kind", "=", kind.name);
    const rows = await records
      .where(sql`substr(id, 1, ${sql.lit(prefix.length)})`, "=", prefix)
      .orderBy("id")
      .execute();
    return rows.map((row) => ({ id: row.id, value: read(kind, row) }));
  }

  /** Writes only if the id is free. With a revision in the id, this settles which of two editors was first. */
  async create<Value>(kind: RecordKind<Value>, id: string, value: Value): Promise<"created" | "taken"> {
    const row = { kind: kind.name, id, version: kind.version, data: JSON.stringify(value) };
    const insert = this.#db
      .insertInto("records")
      .values(row)
      .onConflict((conflict) => conflict.doNothing());
    return (await insert.executeTakeFirst()).numInsertedOrUpdatedRows ? "created" : "taken";
  }

  async remove(kind: RecordKind<unknown>, id: string): Promise<void> {
    await this.#db.deleteFrom("records").where("kind", "=", kind.name).where("id", "=", id).execute();
  }

  async put<Value>(kind: RecordKind<Value>, id: string, value: Value): Promise<void> {
    const content = { version: kind.version, data: JSON.stringify(value) };
    await this.#db
      .insertInto("records")
      .values({ kind: kind.name, id, ...content })
      .onConflict((conflict) => conflict.columns(["kind", "id"]).doUpdateSet(content))
      .execute();
  }
}
