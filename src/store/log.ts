import { createHash } from "node:crypto";
import type { CompiledQuery } from "kysely";
import { codeOf } from "../text/errors.ts";
import type { Peers } from "./peers.ts";
import type { Database, Tables } from "./tables.ts";

export type RoomRecord = Tables["rooms"];
export type StoredEvent = Tables["events"];
/** What lists and restarts need to know of a room without replaying it. */
export type Digest = Pick<RoomRecord, "summary" | "busy" | "alive_at">;

const ROWS_PER_INSERT = 1000;
const POSTGRES_DUPLICATE = "23505";

export function isDuplicate(error: unknown): boolean {
  return ["SQLITE_CONSTRAINT_PRIMARYKEY", "SQLITE_CONSTRAINT_UNIQUE", POSTGRES_DUPLICATE].includes(codeOf(error));
}

async function insert(db: Database, events: StoredEvent[]): Promise<void> {
  for (let start = 0; start < events.length; start += ROWS_PER_INSERT) {
    await db
      .insertInto("events")
      .values(events.slice(start, start + ROWS_PER_INSERT))
      .execute();
  }
}

interface Append {
  events: StoredEvent[];
  resolve(): void;
  reject(error: unknown): void;
}

/** Rooms and their events. A write that has returned is on the disk. */
export class EventLog {
  /** Null where this process is the only writer. */
  readonly peers: Peers | null;
  readonly #db: Database;
  /** Nearly every commit is one event, and building its query would cost more than running it. */
  #insertOne: CompiledQuery | undefined;
  readonly #waiting: Append[] = [];
  #flushing = false;

  constructor(db: Database, peers: Peers | null) {
    this.peers = peers;
    this.#db = db;
  }

  async create(room: RoomRecord, events: StoredEvent[]): Promise<"created" | "taken"> {
    try {
      await this.#db.transaction().execute(async (db) => {
        await db.insertInto("rooms").values(room).execute();
        await insert(db, events);
      });
      return "created";
    } catch (error) {
      if (isDuplicate(error)) return "taken";
      throw error;
    }
  }

  /** Appends all of the events or none. "conflict" means that another writer took their sequence numbers. */
  async append(room: string, events: StoredEvent[], digest: Digest | null): Promise<"appended" | "conflict"> {
    try {
      if (digest) {
        await this.#db.transaction().execute(async (db) => {
          await insert(db, events);
          await db.updateTable("rooms").set(digest).where("id", "=", room).execute();
        });
      } else {
        await (this.peers ? this.#insert(events) : this.#insertWithOthers(events));
      }
      this.peers?.tell("commits", { room, sequence: events.at(-1)?.sequence });
      return "appended";
    } catch (error) {
      if (isDuplicate(error)) return "conflict";
      throw error;
    }
  }

  /** Deletes a room with its log and its devices' tokens. */
  async remove(room: string): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      await db.deleteFrom("rooms").where("id", "=", room).execute();
      await db.deleteFrom("events").where("room", "=", room).execute();
      await db.deleteFrom("tokens").where("subject", "=", room).execute();
    });
  }

  read(room: string, after = 0): Promise<StoredEvent[]> {
    const events = this.#db.selectFrom("events").selectAll().where("room", "=", room);
    return events.where("sequence", ">", after).orderBy("sequence").execute();
  }

  async stampAlive(room: string, at: number): Promise<void> {
    await this.#db.updateTable("rooms").set({ alive_at: at }).where("id", "=", room).execute();
  }

  room(by: "id" | "code", value: string): Promise<RoomRecord | undefined> {
    return this.#db.selectFrom("rooms").selectAll().where(by, "=", value).executeTakeFirst();
  }

  roomsOf(owner: string, kind: string): Promise<RoomRecord[]> {
    const rooms = this.#db.selectFrom("rooms").selectAll().where("owner", "=", owner).where("kind", "=", kind);
    return rooms.orderBy("created_at", "desc").execute();
  }

  busyRooms(kind: string, silentSince = Number.MAX_SAFE_INTEGER): Promise<RoomRecord[]> {
    const rooms = this.#db.selectFrom("rooms").selectAll().where("kind", "=", kind).where("busy", "=", 1);
    return rooms.where("alive_at", "<", silentSince).execute();
  }

  async lastSequences(rooms: string[]): Promise<{ id: string; sequence: number | null }[]> {
    if (rooms.length === 0) return [];
    return this.#db
      .selectFrom("rooms")
      .select((query) => [
        "id",
        query
          .selectFrom("events")
          .select("sequence")
          .whereRef("room", "=", "rooms.id")
          .orderBy("sequence", "desc")
          .limit(1)
          .as("sequence"),
      ])
      .where("id", "in", rooms)
      .execute();
  }

  /** True for the one node that gets the job. Nobody gives a lease back; it runs out. */
  async claim(room: string, key: string, now: number, until: number): Promise<boolean> {
    const job = createHash("sha256").update(key).digest("base64url");
    await this.#db.deleteFrom("leases").where("until", "<=", now).execute();
    const lease = this.#db
      .insertInto("leases")
      .values({ room, job, until })
      .onConflict((conflict) => conflict.doNothing());
    return Boolean((await lease.executeTakeFirst()).numInsertedOrUpdatedRows);
  }

  /** All of the events or none. */
  #insert(events: StoredEvent[]): Promise<unknown> {
    if (events.length > ROWS_PER_INSERT) return this.#db.transaction().execute((db) => insert(db, events));
    const [only] = events;
    if (!only || events.length > 1) return insert(this.#db, events);
    const { room, sequence, version, at, actor, command, data } = only;
    const row = { room, sequence, version, at, actor, command, data };
    this.#insertOne ??= this.#db.insertInto("events").values(row).compile();
    return this.#db.executeQuery({ ...this.#insertOne, parameters: Object.values(row) });
  }

  /** SQLite has one writer, so the rooms that are waiting for it share the next fsync. */
  #insertWithOthers(events: StoredEvent[]): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ events, resolve, reject });
      if (!this.#flushing) void this.#flush();
    });
  }

  async #flush(): Promise<void> {
    this.#flushing = true;
    while (this.#waiting.length > 0) {
      const group = this.#waiting.splice(0);
      try {
        await this.#insert(group.flatMap(({ events }) => events));
        for (const { resolve } of group) resolve();
      } catch (error) {
        // One room's conflict must not fail the others.
        for (const { events, resolve, reject } of group) {
          if (group.length === 1) reject(error);
          else await this.#insert(events).then(resolve, reject);
        }
      }
    }
    this.#flushing = false;
  }
}
