import { chmodSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { storyhall } from "../cli/testing/program.ts";
import { scratchFolder } from "../store/testing/folders.ts";
import { CASE, openVenue } from "./testing/venue.ts";

async function venueWith(options) {
  const venue = await openVenue(options);
  onTestFinished(venue.close);
  return venue;
}

test("a second server on the same data refuses to start, and the first goes on", async () => {
  const venue = await venueWith();
  const second = await storyhall([
    "serve",
    "--data",
    venue.data,
    "--host",
    "127.0.0.1",
    "--port",
    "0",
    "--judge",
    "none",
  ]);
  expect(second).toMatchObject({
    status: 1,
    errors: expect.stringMatching(/another server is using it.*its own --data/),
  });
  expect((await venue.request("GET", "/healthz")).status).toBe(200);
});

test.skipIf(process.platform === "win32").each([
  ["the data folder", (data) => rmSync(data, { recursive: true })],
  ["the write-ahead log", (data) => rmSync(join(data, "storyhall.db-wal"))],
])("with %s removed, nothing is acknowledged and the server says that it is ill", async (_, remove) => {
  const venue = await venueWith();
  const game = await venue.game();
  remove(venue.data);
  void game.host.send({ type: "announce", text: "Last orders" });
  expect(await game.host.until(() => game.host.snapshot.trouble)).toBe("storage-failed");
  const health = await venue.request("GET", "/healthz");
  const created = await venue.request("POST", "/api/games", { ...game.owner, body: { case: CASE, language: "en" } });
  expect([health.status, await health.json(), created.status]).toEqual([503, { ok: false }, 507]);
});

test.skipIf(process.platform === "win32")("only its owner can read the database, new or old", async () => {
  const data = scratchFolder();
  chmodSync(data, 0o755);
  const modes = () => ["", "-wal", "-shm"].map((part) => statSync(join(data, `storyhall.db${part}`)).mode & 0o777);
  const venue = await venueWith({ data });
  expect(modes()).toEqual([0o600, 0o600, 0o600]);
  chmodSync(join(data, "storyhall.db"), 0o644);
  await venue.restart();
  expect(modes()).toEqual([0o600, 0o600, 0o600]);
});

test("a month on, the files of a deleted game are gone, and all that is in use is whole", async () => {
  const venue = await venueWith();
  const owner = await venue.account("Owner", "owner");
  const post = async (path, body) => (await venue.request("POST", path, { ...owner, body })).json();
  const stored = () => readdirSync(join(venue.data, "files")).sort();
  await post("/api/games", { case: CASE, language: "ru" });
  await post("/api/campaigns", { demo: "en" });
  await post(`/api/drafts/${(await post("/api/drafts", { copy: "midnight-reading" })).id}/publish`, {});
  await post("/api/drafts", { title: "Half written", languages: ["en"] });
  const inUse = stored();
  const { id } = await post("/api/games", { case: "giant-pumpkin", language: "en" });
  const all = stored();
  await venue.request("DELETE", `/api/games/${id}`, owner);
  await venue.clock.advance(29 * 86_400_000);
  expect(stored()).toEqual(all);
  await venue.clock.advance(2 * 86_400_000);
  expect([stored(), all.length > inUse.length]).toEqual([inUse, true]);
});

test("a start clears the uploads and half-stored files that a crash left long ago", async () => {
  const venue = await venueWith();
  for (const path of ["scratch/upload", "files/picture.partial"]) {
    writeFileSync(join(venue.data, path), "");
    utimesSync(join(venue.data, path), 0, 0);
  }
  await venue.restart();
  expect(["scratch", "files"].flatMap((folder) => readdirSync(join(venue.data, folder)))).toEqual([]);
});
