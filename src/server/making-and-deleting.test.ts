import { afterEach, beforeEach, expect, test } from "vitest";
import { openClub } from "../tabletop/server/testing/club.ts";
import { CASE } from "./testing/venue.ts";

const DAY = 86_400_000;

let club = null;
beforeEach(async () => {
  club = await openClub();
});
afterEach(() => club.close());

const rowsOf = (table) => club.server.store.db.selectFrom(table).selectAll().execute();
const denied = (client) => client.until(() => client.snapshot.connection === "denied");

test("a request that is sent again under its key makes nothing new, also at once or after a restart", async () => {
  const owner = await club.account("Owner", "owner");
  const post = async (path, body, key) =>
    (await (await club.request("POST", path, { ...owner, body, headers: { "idempotency-key": key } })).json()).id;
  const shows = `/api/campaigns/${await post("/api/campaigns", { demo: "en" }, "demo")}/shows`;
  for (const [path, body] of [
    ["/api/games", { case: CASE, language: "en" }],
    ["/api/campaigns", { name: "Mine" }],
    [shows, {}],
    ["/api/drafts", { title: "A draft", languages: ["en"] }],
    ["/api/orders", { theme: "A lighthouse", setting: "", difficulty: "medium", date: "" }],
  ]) {
    const listed = async () => (await club.api("GET", path, undefined, owner)).body.map(({ id }) => id).sort();
    const before = await listed();
    const tries = await Promise.all([post(path, body, "first"), post(path, body, "first")]);
    await club.restart();
    // The client finds out by one failed request that its connection is gone.
    await listed().catch(() => {});
    tries.push(await post(path, body, "first"));
    const another = await post(path, body, "second");
    expect([new Set(tries).size, await listed()], path).toEqual([1, [...before, tries[0], another].sort()]);
  }
});

test("deleting a running game sends everyone away and leaves nothing of it", async () => {
  const game = await club.game({ host: club.master });
  const seats = [game.host, await game.team("Owls"), await game.team("Foxes"), await game.screen()];
  await game.goTo("STAGE_1/play");
  await club.must("DELETE", `/api/games/${game.id}`);
  await Promise.all(seats.map(denied));
  await club.clock.advance(3600_000);
  const purposes = (await rowsOf("tokens")).map(({ purpose }) => purpose);
  expect([await rowsOf("rooms"), await rowsOf("events"), purposes]).toEqual([[], [], ["session"]]);
  expect((await club.request("GET", `/api/join/${game.code}`)).status).toBe(404);
  expect((await club.api("DELETE", `/api/games/${game.id}`)).status).toBe(404);
});

test("a rehearsal deletes itself after a week, once nobody is in it, and a real game never does", async () => {
  const make = (rehearsal) => club.must("POST", "/api/games", { case: CASE, language: "en", rehearsal });
  const [real, left, attended] = [await make(false), await make(true), await make(true)];
  await club.seat(attended.id, "host", club.master.cookie);
  const ids = async () => (await club.must("GET", "/api/games")).map(({ id }) => id).sort();
  await club.clock.advance(7 * DAY - 1);
  expect(await ids()).toEqual([real.id, left.id, attended.id].sort());
  await club.clock.advance(3600_000);
  expect(await ids()).toEqual([real.id, attended.id].sort());
});

test("deleting an unfinished show keeps its saves, and deleting a campaign takes its ended shows", async () => {
  const campaign = await club.demo();
  const [unfinished, ended] = [await club.launch(campaign), await club.launch(campaign)];
  await unfinished.save("Friday");
  await ended.do({ type: "end", discard: true });
  await club.must("DELETE", `/api/shows/${unfinished.id}`);
  await denied(unfinished.panel);
  expect(await club.must("GET", "/api/campaigns")).toMatchObject([{ unfinished: [], saves: 1 }]);
  await club.must("DELETE", `/api/campaigns/${campaign}`);
  expect(await rowsOf("rooms")).toEqual([]);
});
