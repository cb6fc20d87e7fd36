import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { openVenue } from "../server/testing/venue.ts";
import { backUp } from "../store/backup.ts";
import { restore } from "../store/restore.ts";
import { openStore } from "../store/store.ts";
import { standInS3 } from "../store/testing/bucket.ts";
import { scratchFolder } from "../store/testing/folders.ts";
import { noPostgres, startPostgres } from "../store/testing/postgres.ts";
import { storyhall } from "./testing/program.ts";

const q1 = (option) => ({ q1: { option } });

async function venueWith(options) {
  const venue = await openVenue(options);
  onTestFinished(venue.close);
  return venue;
}

async function runningGame() {
  const venue = await venueWith();
  const game = await venue.game();
  const [owls, foxes] = [await game.team("Owls"), await game.team("Foxes")];
  await game.goTo("STAGE_1/play");
  await owls.until(({ room }) => room.position.step === "play");
  await game.write(owls, "hand-in", q1("o1"));
  return { venue, game, owls, foxes };
}

async function newPostgres() {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  return postgres.newDatabase();
}

test.for([
  ["SQLite", () => undefined],
  ["PostgreSQL", newPostgres],
])("a backup taken while a captain types restores into %s, and the game goes on", async ([name, newDatabase], t) => {
  t.skip(name === "PostgreSQL" && noPostgres);
  const { venue, game, owls, foxes } = await runningGame();
  const archive = join(scratchFolder(), "friday.zip");
  let backup = null;
  void storyhall(["backup", archive, "--data", venue.data]).then((result) => {
    backup = result;
  });
  for (let edits = 0; !backup; edits++) {
    // The clock moves so that the captain stays within her allowance.
    await venue.clock.advance(50);
    expect(await game.write(foxes, "edit", q1(`o${1 + (edits % 2)}`))).toEqual({ ok: true });
  }
  expect(backup).toMatchObject({ status: 0, errors: "" });

  const [data, database] = [scratchFolder(), await newDatabase()];
  const flags = ["--data", data, ...(database ? ["--database", database] : [])];
  expect(await storyhall(["restore", archive, ...flags])).toMatchObject({ status: 0, errors: "" });
  const copy = await venueWith({ data, database });
  const restored = await copy.server.store.log.read(game.id);
  expect(restored).toEqual((await venue.server.store.log.read(game.id)).slice(0, restored.length));
  const { team, materials } = (await copy.seat(game.id, "player", owls.cookie)).snapshot.view;
  expect(team.handIns[1].answers).toEqual(q1("o1"));
  const portrait = `/api/rooms/${game.id}/assets/${materials.suspects[0].portrait}`;
  expect(await (await copy.request("GET", portrait, { cookie: owls.cookie })).text()).toContain("<svg");
  expect(await game.write(await copy.seat(game.id, "player", foxes.cookie), "hand-in", q1("o2"))).toEqual({ ok: true });
});

test("a damaged or cut-off archive restores nothing, and no archive overwrites a database in use", async () => {
  const { venue } = await runningGame();
  const archive = join(scratchFolder(), "friday.zip");
  await backUp(venue.server.store, archive);
  await expect(restore(venue.server.store, archive)).rejects.toThrow("This database is in use");

  const whole = readFileSync(archive);
  const flipped = Buffer.from(whole);
  flipped[whole.indexOf("tables/events.jsonl") + 500] ^= 1;
  const empty = await openStore(scratchFolder());
  onTestFinished(empty.close);
  for (const bytes of [whole.subarray(0, whole.length / 2), flipped, "not an archive"]) {
    writeFileSync(archive, bytes);
    await expect(restore(empty, archive)).rejects.toThrow(/^Cannot restore .*friday\.zip: .*The database is as it was/);
    expect(await empty.db.selectFrom("accounts").selectAll().execute()).toEqual([]);
  }
});

test("a backup restores whatever line separators its text holds, and takes no text for a file's name", async () => {
  const { venue, game } = await runningGame();
  await venue.account("Ann\u2028Lee\u2029\u0085");
  await game.must(game.host, { type: "announce", text: `"hash":"${"a".repeat(64)}"` });
  const archive = join(scratchFolder(), "friday.zip");
  expect((await backUp(venue.server.store, archive)).missing).toEqual([]);
  const copy = await openStore(scratchFolder());
  onTestFinished(copy.close);
  await restore(copy, archive);
  expect(await copy.db.selectFrom("accounts").select("name").execute()).toContainEqual({
    name: "Ann\u2028Lee\u2029\u0085",
  });
});

test("a record far longer than the pieces that an archive is read in comes back whole", async () => {
  const [store, copy] = [await openStore(scratchFolder()), await openStore(scratchFolder())];
  for (const { close } of [store, copy]) onTestFinished(close);
  const [kind, text] = [{ name: "note", version: 1, schema: z.string() }, "ё🦉a".repeat(200_000)];
  await store.records.put(kind, "long", text);
  const archive = join(scratchFolder(), "friday.zip");
  await backUp(store, archive);
  await restore(copy, archive);
  expect(await copy.records.get(kind, "long")).toBe(text);
});

test("a deleted game's files leave the next backup", async () => {
  const { venue, game } = await runningGame();
  await venue.request("DELETE", `/api/games/${game.id}`, game.owner);
  const contents = await backUp(venue.server.store, join(scratchFolder(), "friday.zip"));
  expect(contents).toMatchObject({ rows: { rooms: 0, events: 0 }, files: 0, missing: [] });
});

test("a missing and a damaged file are named by backup and by restore, which save all the rest", async () => {
  const { venue, game } = await runningGame();
  const folder = join(venue.data, "files");
  const [absent, damaged, ...whole] = readdirSync(folder).filter((name) => name.length === 64);
  rmSync(join(folder, absent));
  writeFileSync(join(folder, damaged), "rot");
  const [archive, data] = [join(scratchFolder(), "friday.zip"), scratchFolder()];
  for (const args of [
    ["backup", archive, "--data", venue.data],
    ["restore", archive, "--data", data],
  ]) {
    const { status, out, errors } = await storyhall([...args, "--json"]);
    expect([status, JSON.parse(out).files]).toEqual([1, whole.length]);
    for (const hash of [absent, damaged]) expect(errors).toContain(`${hash}, named by detective room ${game.code}`);
  }
  const copy = await venueWith({ data });
  expect((await copy.seat(game.id, "host", game.owner.cookie)).snapshot.view.teams).toHaveLength(2);
});

test.each([
  ["the right", ["--files", "s3://quiz/friday"], 0, /^$/],
  ["no", [], 1, /pictures and clips are missing[\s\S]*--files/],
  ["a wrong", ["--files", "s3://quiz/monday"], 1, /looked for in s3:\/\/quiz\/monday/],
  ["an unknown", ["--files", "s3://quizz"], 1, /NoSuchBucket/],
])("a backup of a server with a bucket, given %s --files", async (_, flags, status, errors) => {
  const { env } = await standInS3();
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(vi.unstubAllEnvs);
  const venue = await venueWith({ files: "s3://quiz/friday" });
  await venue.game();
  const [archive, database] = [join(scratchFolder(), "friday.zip"), `sqlite:${join(venue.data, "storyhall.db")}`];
  const result = await storyhall(["backup", archive, "--data", scratchFolder(), "--database", database, ...flags]);
  expect([result, existsSync(archive)]).toMatchObject([{ status, errors: expect.stringMatching(errors) }, true]);
});
