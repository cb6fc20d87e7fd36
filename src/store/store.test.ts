import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { openStore } from "./store.ts";
import { scratchFolder } from "./testing/folders.ts";
import { noPostgres, startPostgres } from "./testing/postgres.ts";

const AT = Date.UTC(2030, 0, 4, 19) + 0.5;
const NOTE = { name: "note", version: 1, schema: z.string() };
const room = (id, more) => ({
  ...{ id, kind: "game", owner: "ann", code: id.toUpperCase(), created_at: AT, summary: "{}", busy: 0, alive_at: AT },
  ...more,
});
const events = (from, count, data = "{}") =>
  Array.from({ length: count }, (_, index) => ({
    ...{ room: "a", sequence: from + index, version: 1, at: AT, actor: "{}", command: null, data },
  }));

let postgres = null;
beforeAll(async () => {
  postgres = noPostgres ? null : await startPostgres();
});
afterAll(() => postgres?.remove());

describe.each([
  ["SQLite", () => undefined, false],
  ["PostgreSQL", () => postgres.newDatabase(), noPostgres],
])("on %s", (_, newDatabase, missing) => {
  const it = test.skipIf(missing);
  async function opener() {
    const [data, database] = [scratchFolder(), await newDatabase()];
    return async () => {
      const store = await openStore(data, { database });
      onTestFinished(store.close);
      return store;
    };
  }
  const open = async () => (await opener())();

  it("events come back in order and unchanged, however many there are", async () => {
    const { log } = await open();
    const written = events(1, 2500, JSON.stringify("О'Хара 🦉 \u0000 \ud83e'); drop table events; --"));
    await log.create(room("a"), written.slice(0, 1));
    await log.append("a", written.slice(1), null);
    expect(await log.read("a")).toEqual(written);
    expect(await log.read("a", 2499)).toEqual(written.slice(-1));
    expect(await log.lastSequences(["a"])).toEqual([{ id: "a", sequence: 2500 }]);
  });

  it("of two writers at one place, one wins and the other leaves nothing", async () => {
    const reopen = await opener();
    const [first, second] = [await reopen(), await reopen()];
    await first.log.create(room("a"), events(1, 1));
    const digest = (summary) => ({ summary, busy: 1, alive_at: AT });
    const outcomes = await Promise.all([
      first.log.append("a", events(2, 2, "first"), digest("first")),
      second.log.append("a", events(2, 3, "second"), digest("second")),
    ]);
    expect(outcomes.toSorted()).toEqual(["appended", "conflict"]);
    const winner = outcomes[0] === "appended" ? "first" : "second";
    expect(new Set((await first.log.read("a", 1)).map(({ data }) => data))).toEqual(new Set([winner]));
    expect((await first.log.room("id", "a")).summary).toBe(winner);
  });

  it("rooms that write at once each get their own outcome", async () => {
    const { log } = await open();
    const of = (id, from, count) => events(from, count).map((event) => ({ ...event, room: id }));
    for (const id of ["a", "b", "c"]) await log.create(room(id), of(id, 1, 1));
    const outcomes = (...appends) => Promise.all(appends.map((rows) => log.append(rows[0].room, rows, null)));
    expect(await outcomes(of("a", 2, 1), of("b", 2, 1), of("c", 2, 2))).toEqual(["appended", "appended", "appended"]);
    const clashing = [...of("b", 3, 1), ...of("b", 2, 1)];
    expect(await outcomes(of("a", 3, 1), clashing, of("c", 4, 1))).toEqual(["appended", "conflict", "appended"]);
    for (const [id, count] of Object.entries({ a: 3, b: 2, c: 4 }))
      expect(await log.read(id)).toEqual(of(id, 1, count));
  });

  it("a room whose code is taken is not made", async () => {
    const { log } = await open();
    await log.create(room("b", { code: "SAME" }), []);
    expect(await log.create(room("a", { code: "SAME" }), events(1, 1))).toBe("taken");
    expect(await log.read("a")).toEqual([]);
  });

  it("a restart finds the busy rooms, and a node those that nobody keeps alive", async () => {
    const { log } = await open();
    for (const record of [room("a", { busy: 1 }), room("b", { busy: 1 }), room("c")]) await log.create(record, []);
    await log.stampAlive("b", AT + 5000);
    expect((await log.busyRooms("game")).map(({ id }) => id).sort()).toEqual(["a", "b"]);
    expect((await log.busyRooms("game", AT + 2500)).map(({ id }) => id)).toEqual(["a"]);
  });

  it("a job goes to one claimant until the lease runs out", async () => {
    const { log } = await open();
    const claims = await Promise.all([1, 2, 3].map(() => log.claim("a", "job", AT, AT + 10)));
    expect(claims.filter(Boolean)).toHaveLength(1);
    expect(await log.claim("a", "job", AT + 9, AT + 20)).toBe(false);
    expect(await log.claim("a", "job", AT + 10, AT + 20)).toBe(true);
  });

  it("records are listed by a prefix taken literally, and only the first of two creators wins", async () => {
    const { records } = await open();
    expect([await records.create(NOTE, "a_1", "first"), await records.create(NOTE, "a_1", "second")]).toEqual([
      "created",
      "taken",
    ]);
    for (const id of ["ab1", "A_2"]) await records.put(NOTE, id, "other");
    expect(await records.list(NOTE, "a_")).toEqual([{ id: "a_1", value: "first" }]);
  });

  it("a record or a database from a newer release is refused", async () => {
    const reopen = await opener();
    const { db, records } = await reopen();
    await records.put({ ...NOTE, version: 2 }, "a", "from the future");
    await expect(records.get(NOTE, "a")).rejects.toThrow("newer Storyhall");
    await sql`insert into kysely_migration values ('999-future', '2999-01-01T00:00:00.000Z')`.execute(db);
    await expect(reopen()).rejects.toThrow("newer Storyhall");
  });
});

test.skipIf(noPostgres)("nodes that start together on an empty database all come up", async () => {
  const database = await postgres.newDatabase();
  const stores = await Promise.all([1, 2, 3].map(() => openStore(scratchFolder(), { database })));
  expect(await Promise.all(stores.map(({ log }) => log.busyRooms("game")))).toEqual([[], [], []]);
  await Promise.all(stores.map(({ close }) => close()));
});

test.skipIf(noPostgres)("a database that cannot be opened is named without its password", async () => {
  const url = `${await postgres.newDatabase()}missing`.replace("storyhall@", "storyhall:hunter2@");
  const { message } = await openStore(scratchFolder(), { database: url }).catch((error) => error);
  expect(message).toMatch(/^Cannot open the database postgres:\/\/127\.0\.0\.1.*does not exist/);
  expect(message).not.toContain("hunter2");
});

test("a file that is not a database is named and left as it was", async () => {
  const data = scratchFolder();
  const text = "This is somebody's diary. ".repeat(100);
  writeFileSync(join(data, "storyhall.db"), text);
  await expect(openStore(data)).rejects.toThrow(/Cannot open the database .*storyhall\.db \(file is not a database\)/);
  expect(readFileSync(join(data, "storyhall.db"), "utf8")).toBe(text);
});
