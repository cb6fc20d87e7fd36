import type { RecordKind } from "../../store/records.ts";
import type { Database, Tables } from "../../store/tables.ts";

/** Records as they lie in the database, for lists in which one bad record must be a row and not the end of the list. */
export type Row = Tables["records"];
export type Unreadable = "damaged" | "newer";

export function rowAt(db: Database, { name }: RecordKind<unknown>, id: string): Promise<Row | undefined> {
  return db.selectFrom("records").selectAll().where("kind", "=", name).where("id", "=", id).executeTakeFirst();
}

/** Those whose ids are `folder/…`, by the rest of the id. */
export async function rowsUnder(db: Database, { name }: RecordKind<unknown>, folder: string): Promise<[string, Row][]> {
  const prefix = `${folder}/`;
  const rows = await db
    .selectFrom("records")
    .selectAll()
    .where("kind", "=", name)
    .where("id", "like", `${prefix}%`)
    .execute();
  // LIKE takes "_" for any letter, and on SQLite it ignores case.
  return rows.filter(({ id }) => id.startsWith(prefix)).map((row) => [row.id.slice(prefix.length), row]);
}

export function jsonOf({ data }: Row): unknown {
  try {
    return JSON.parse(data);
  } catch {
    return null;
  }
}

export function readRow<Value extends object>(
  kind: RecordKind<Value>,
  row: Row,
  json = jsonOf(row),
): Value | Unreadable {
  return row.version > kind.version ? "newer" : (kind.schema.safeParse(json).data ?? "damaged");
}
