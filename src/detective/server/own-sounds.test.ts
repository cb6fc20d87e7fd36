import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { CASE, openVenue } from "../../server/testing/venue.ts";
import { namedFiles } from "../../store/file-ledger.ts";
import { hashOfFile } from "../../store/files.ts";
import { mustDecode } from "../../store/record-kind.ts";
import { OWN_SOUND } from "./own-sounds.ts";

const sample = (path) => readFileSync(new URL(path, import.meta.url));
const GONG = sample("../../../content/sound/cues/gong.mp3");

async function setUp() {
  const venue = await openVenue();
  onTestFinished(venue.close);
  const game = await venue.game();
  const put = (body, { id } = game, slot = "winner") =>
    fetch(`${venue.origin}/api/games/${id}/sounds/${slot}?name=ours.txt`, {
      method: "POST",
      headers: { cookie: game.owner.cookie },
      body,
    });
  const get = ({ cookie }, media, { id } = game) =>
    venue.request("GET", `/api/rooms/${id}/assets/${media}`, { cookie });
  return { venue, game, put, get };
}

const winnerOf = (client) => client.until(({ sound }) => sound.own.winner);

test("a host's file is known by its content, reaches the screen and no phone, and can be taken back", async () => {
  const { venue, game, put, get } = await setUp();
  const [screen, phone] = [await game.screen(), await game.team("Owls")];
  await put(GONG);
  const media = await winnerOf(screen);
  const served = await get(screen, media);
  expect([served.headers.get("content-type"), Buffer.from(await served.arrayBuffer()).equals(GONG)]).toEqual([
    "audio/mpeg",
    true,
  ]);
  expect((await get(phone, media)).status).toBe(404);

  await venue.request("DELETE", `/api/games/${game.id}/sounds/winner`, game.owner);
  await screen.until(({ sound }) => !sound.own.winner);
  expect((await get(screen, media)).status).toBe(404);
  expect((await venue.game({ host: game.owner })).host.snapshot.view.sound.own).toEqual({});
});

test.each([
  ["a text", "not a sound"],
  ["an empty file", ""],
  ["a picture", sample("../case/samples/format-1/media/ada.svg")],
])("%s is refused as no sound", async (_, body) => {
  const { game, put } = await setUp();
  const reply = await put(body);
  expect([reply.status, (await reply.json()).code]).toEqual([422, "not-a-sound"]);
  expect((await game.events()).filter(({ type }) => type === "own-sound-set")).toEqual([]);
});

test("a slot that does not exist is not found", async () => {
  const { game, put } = await setUp();
  expect((await put(GONG, game, "constructor")).status).toBe(404);
});

test("the file goes to the host's games that have not started, and to nobody else's", async () => {
  const { venue, game, put } = await setUp();
  const [planned, started] = [await venue.game({ host: game.owner }), await venue.game({ host: game.owner })];
  for (const name of ["Owls", "Foxes"]) await started.team(name);
  await started.goTo("STAGE_1/brief");
  await put(GONG);
  await started.screen();
  const later = await venue.game({ host: game.owner });
  const ids = [await winnerOf(game.host), await winnerOf(await planned.screen()), await winnerOf(later.host)];
  expect(new Set(ids).size).toBe(3);
  expect(later.host.snapshot.view.soundFiles.names).toEqual({ winner: "ours.txt" });
  for (const { host } of [started, await venue.game()]) expect(host.snapshot.view.sound.own).toEqual({});
});

test("the file outlives a swap of the case, a restart and its game", async () => {
  const { venue, game, put, get } = await setUp();
  const { cookie } = game.owner;
  const draft = await (
    await venue.request("POST", "/api/games", { cookie, body: { case: CASE, language: "en" } })
  ).json();
  await put(GONG, draft);
  const swap = await venue.request("PUT", `/api/games/${draft.id}/case`, {
    cookie,
    body: { case: CASE, language: "ru" },
  });
  await venue.restart();
  const media = await winnerOf(await venue.seat(draft.id, "host", cookie));
  expect([swap.status, (await get(game.owner, media, draft)).status]).toEqual([200, 200]);

  for (const { id } of [game, draft]) await venue.request("DELETE", `/api/games/${id}`, { cookie });
  // Backups and the reclaiming of files both go by this.
  expect((await namedFiles(venue.server.store.db)).get(hashOfFile(GONG))).toBe(`own sound ${game.owner.id}/winner`);
});

test("a record of version 1 is read", () => {
  expect(mustDecode(OWN_SOUND, { version: 1, data: String(sample("samples/own-sound-1.json")) })).toEqual({
    hash: "5f70bf18a086007016e948b04aed3b82103a36bea41755b6cddfaf10ace3c6ef",
    type: "audio/mpeg",
    name: "Фанфары.mp3",
  });
});
