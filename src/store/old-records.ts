import { randomUUID } from "node:crypto";
import { z } from "zod";
import { hashesIn } from "./file-ledger.ts";
import { jsonOf } from "./record-kind.ts";
import type { Database, Tables } from "./tables.ts";

// Part of migration 003, and of restoring a backup of format 1 or 2. Like a migration, it never changes.

type Row = Tables["records"];
export type OldRecord = Pick<Row, "kind" | "id" | "version" | "data">;

const revision = z.coerce.number().int().min(1).max(1e9).catch(1);
const time = z.number().catch(0);
const person = z.object({ id: z.string().regex(/^[\w-]+$/) }).catch({ id: "" });
const fields = z.object({
  author: person,
  host: person,
  revision,
  editedAt: time,
  changedAt: time,
  campaign: z.unknown().optional(),
});

/** What the key and the JSON used to say, as columns. */
function columnsOf({ kind, id: key, version, data }: OldRecord): Partial<Row> {
  const json = fields.safeParse(jsonOf(data)).data ?? fields.parse({});
  const [owner = "", id = key, last] = key.split("/");
  switch (kind) {
    case "case draft": {
      const number = revision.parse(last);
      return { id, owner, revision: number, replaced: number, changed_at: json.changedAt };
    }
    case "campaign": {
      const bare = version === 1 && json.campaign ? JSON.stringify(json.campaign) : data;
      return { id, owner, revision: json.revision, changed_at: json.editedAt, data: bare };
    }
    case "game save":
      return { revision: 2 };
    case "overwritten game save":
      return { kind: "game save", replaced: 1 };
    // Old games record only the id that is written in the case, so that id becomes its identity.
    case "library case":
      return { slug: key, owner: json.author.id };
    case "case order":
      return { owner: json.host.id };
    default:
      return {};
  }
}

/** Fills today's table from rows of the old one, readable or not, and returns their number. */
export async function carryOver(db: Database, rows: AsyncIterable<OldRecord>): Promise<number> {
  let count = 0;
  for await (const old of rows) {
    const row = { replaced: 0, owner: "", revision: 1, changed_at: 0, bytes: 0, ...old, ...columnsOf(old) };
    const insert = db.insertInto("records").onConflict((conflict) => conflict.doNothing());
    const files = hashesIn(row.data);
    const { numInsertedOrUpdatedRows: isMoved } = await insert.values({ ...row, files }).executeTakeFirst();
    // Two owners' keys may have held one id.
    if (!isMoved) await insert.values({ ...row, files, id: randomUUID() }).execute();
    count += 1;
  }
  const drafts = db.selectFrom("records").where("kind", "=", "case draft").groupBy("id");
  for (const { id, newest } of await drafts.select(({ fn }) => ["id", fn.max("revision").as("newest")]).execute()) {
    const update = db.updateTable("records").set({ replaced: 0 });
    await update.where((where) => where.and({ kind: "case draft", id, replaced: newest })).execute();
  }
  return count;
}
