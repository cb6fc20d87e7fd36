import { randomUUID } from "node:crypto";
import { type ColumnDefinitionBuilder, type Kysely, type Migration, Migrator } from "kysely";
import { Problem } from "../text/message.ts";
import { carryOver, type OldRecord } from "./old-records.ts";
import type { Database } from "./tables.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("rooms")
    .addColumn("id", "text", key)
    .addColumn("kind", "text", required)
    .addColumn("owner", "text", required)
    .addColumn("code", "text", (column) => column.notNull().unique())
    .addColumn("created_at", "double precision", required)
    .addColumn("summary", "text", required)
    .addColumn("busy", "integer", required)
    .addColumn("alive_at", "double precision", required)
    .execute();
  await schema.createIndex("rooms_by_owner").on("rooms").columns(["owner", "kind"]).execute();
  await schema.createIndex("rooms_by_business").on("rooms").column("busy").execute();
  await schema
    .createTable("events")
    .addColumn("room", "text", required)
    .addColumn("sequence", "integer", required)
    .addColumn("version", "integer", required)
    .addColumn("at", "double precision", required)
    .addColumn("actor", "text", required)
    .addColumn("command", "text")
    .addColumn("data", "text", required)
    .addPrimaryKeyConstraint("events_in_order", ["room", "sequence"])
    .execute();
  await schema
    .createTable("accounts")
    .addColumn("id", "text", key)
    .addColumn("name", "text", required)
    .addColumn("login", "text", (column) => column.notNull().unique())
    .addColumn("role", "text", required)
    .addColumn("password", "text")
    .addColumn("created_at", "double precision", required)
    .execute();
  await schema
    .createTable("tokens")
    .addColumn("hash", "text", key)
    .addColumn("purpose", "text", required)
    .addColumn("subject", "text", required)
    .addColumn("expires_at", "double precision", required)
    .execute();
  await schema
    .createTable("records")
    .addColumn("kind", "text", required)
    .addColumn("id", "text", required)
    .addColumn("version", "integer", required)
    .addColumn("data", "text", required)
    .addPrimaryKeyConstraint("records_by_id", ["kind", "id"])
    .execute();
  await schema
    .createTable("leases")
    .addColumn("room", "text", required)
    .addColumn("job", "text", required)
    .addColumn("until", "double precision", required)
    .addPrimaryKeyConstraint("leases_by_job", ["room", "job"])
    .execute();
}

async function addDevicesAndFiles(db: Kysely<{ identity: { id: string } }>): Promise<void> {
  const { schema } = db;
  await schema.alterTable("tokens").addColumn("browser", "text").execute();
  await schema.alterTable("tokens").addColumn("paired_at", "double precision").execute();
  await schema
    .createTable("files")
    .addColumn("hash", "text", key)
    .addColumn("unnamed_since", "double precision")
    .execute();
  await schema.createTable("identity").addColumn("id", "text", key).execute();
  await db.insertInto("identity").values({ id: randomUUID() }).execute();
}

async function addRevisions(db: Database): Promise<void> {
  const { schema } = db;
  await schema.alterTable("records").renameTo("old_records").execute();
  await schema
    .createTable("records")
    .addColumn("kind", "text", required)
    .addColumn("id", "text", required)
    .addColumn("replaced", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("owner", "text", (column) => column.notNull().defaultTo(""))
    .addColumn("slug", "text")
    .addColumn("revision", "integer", (column) => column.notNull().defaultTo(1))
    .addColumn("changed_at", "double precision", (column) => column.notNull().defaultTo(0))
    .addColumn("version", "integer", required)
    .addColumn("summary", "text")
    .addColumn("bytes", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("files", "text", (column) => column.notNull().defaultTo(""))
    // Last, because SQLite reads through a long column to reach those after it.
    .addColumn("data", "text", required)
    .addPrimaryKeyConstraint("records_by_key", ["kind", "id", "replaced"])
    .addUniqueConstraint("records_by_slug", ["kind", "slug"])
    .execute();
  async function* oneAtATime(): AsyncGenerator<OldRecord> {
    const rows = db.withTables<{ old_records: OldRecord }>().selectFrom("old_records");
    for (const key of await rows.select(["kind", "id"]).execute()) {
      const row = rows.selectAll().where((where) => where.and(key));
      yield* await row.execute();
    }
  }
  await carryOver(db, oneAtATime());
  await schema.dropTable("old_records").execute();
}

/** Add to the end; never change one that has been released. */
const MIGRATIONS: Record<string, Migration> = {
  "001-tables": { up: createTables },
  "002-devices-and-files": { up: addDevicesAndFiles },
  "003-revisions": { up: addRevisions },
};

export async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Problem("store.newer");
  }
  if (error) throw error;
}
