import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { LIMITS } from "../campaign/limits.ts";
import { lightsOf } from "../rules/lights.ts";
import { tabletop } from "../rules/tabletop.ts";
import { AN_EVENING, change, fighter, go, keep, MAP, party, reveal, WEST } from "../rules/testing/keep.ts";
import { WEEK } from "../rules/testing/play.ts";
import { openClub } from "./testing/club.ts";
import { picture } from "./testing/pictures.ts";

const club = await openClub();
afterAll(() => club.close());

test("the presentation receives nothing hidden, in frames or as files, until the GM shows it", async () => {
  const contents = keep();
  const pictured = {
    "crypt-map": contents.scenes[0],
    "yard-map": contents.scenes[1],
    "vampire-face": contents.npcs[1],
  };
  const bytes = await picture(MAP, "#444");
  for (const [file, item] of Object.entries(pictured)) item.picture = file;
  const files = Object.keys(pictured);
  const campaign = await club.campaign(contents, Object.fromEntries(files.map((file) => [file, bytes])));
  const show = await club.launch(campaign);
  let wire = "";
  const tv = await show.tv({
    onFrame(text) {
      wire += text;
    },
  });
  const status = async (path) => (await club.request("GET", path, tv)).status;
  const fetches = () => Promise.all(files.map((file) => status(`/api/rooms/${show.id}/assets/${file}`)));
  const secrets = ["Orlok", "vampire-face", "Spiked pit", "Loose stone", "Chest", "Goblin 1", "Ambush", "midnight"];
  const told = () => secrets.filter((secret) => wire.includes(secret));

  await show.do(
    reveal(WEST),
    party(true),
    change("lurker", { at: [333, 444] }),
    { type: "summon", npc: "goblin", at: [75, 75], hidden: true },
    { type: "pin", marker: { id: "spot", at: [9, 9], label: "Ambush", shown: false } },
    { type: "combatants", rows: [fighter("lurker", "Count Orlok", 20), fighter("ada", "Ada", 3)] },
  );
  await club.must("POST", `/api/shows/${show.id}/rolls`, { notation: "d20+987654", secret: true });
  await club.must("POST", `/api/shows/${show.id}/rolls`, { notation: "d4", secret: false });
  await show.save("Before the ambush");
  await tv.until((view) => view.overlay.rolls.length);
  expect(told()).toEqual([]);
  expect(await fetches()).toEqual([200, 404, 404]);
  for (const path of ["", "/saves", "/files/yard-map"])
    expect(await status(`/api/campaigns/${campaign}${path}`)).toBe(401);

  await show.do(
    ...show.view.pieces.tokens.map(({ id }) => change(id, { hidden: false })),
    { type: "stroke", stroke: { shape: "all", reveal: true } },
    { type: "trap", id: "pit", state: "triggered" },
    ...["spot", "lever"].map((id) => ({ type: "marker", id, change: { shown: true } })),
    { type: "arrange", change: { materials: ["letter"] } },
  );
  await tv.until((view) => view.overlay.materials.length);
  expect([told(), await fetches()]).toEqual([secrets, [200, 404, 200]]);

  await show.do(go("gate"), { type: "cutscene", line: 0 });
  expect(await tv.until((view) => view.overlay.line)).toMatchObject({ text: "The gate creaks." });
  expect(wire).not.toMatch(/987654|abbot|mirrors|nephew|Nobody leaves|Lower crypt|oak-door|1125/);
});

test("a stroke travels alone, however many came before", async () => {
  const contents = keep();
  contents.scenes[0].strokes = Array.from({ length: 2000 }, () => reveal(WEST).stroke);
  const show = await club.launch(await club.campaign(contents));
  const frames = [];
  const tv = await show.tv({ onFrame: (text) => frames.push(text) });
  await show.do(reveal(WEST));
  await tv.until(({ darkness }) => darkness.length === 2001);
  expect(frames.find((text) => text.startsWith("[")).length).toBeLessThan(300);
});

test("a show of a large campaign, whose scenes are parsed one by one, is whole after a restart", async () => {
  const contents = keep();
  contents.scenes[0].strokes = Array.from({ length: 4000 }, () => reveal(WEST).stroke);
  contents.scenes[1].walls = Array.from({ length: 50 }, (_, x) => [
    [x, 0],
    [x, 1],
  ]);
  const show = await club.launch(await club.campaign(contents));
  await show.do(go("gate"), { type: "cutscene", line: 0 });
  show.panel.close();
  await club.restart();
  const { state } = await club.server.games.tabletop.shows.own(club.master, show.id);
  expect(JSON.stringify(contents).length).toBeGreaterThan(2 ** 17);
  expect(JSON.parse(JSON.stringify(state.campaign))).toEqual(contents);
  expect((await club.join(show.id)).view.card).toEqual(show.view.card);
});

test("a large campaign has the lights and texts of a small one, also once a door opens", async () => {
  const contents = keep();
  const [{ id, from }] = contents.scenes[0].doors;
  const lamp = (id, at) => ({ id, at, range: 200, color: "#ffd9a0", power: 1 });
  contents.scenes[0].lights = [lamp("far", [100, 100]), lamp("near", [from[0] - 40, from[1] + 20])];
  contents.scenes[0].notes = "The abbot lies. ".repeat(100);
  contents.materials[0].text = "Come at midnight. ".repeat(100);
  const small = await club.launch(await club.campaign(contents));
  contents.scenes[1].strokes = Array.from({ length: 4000 }, () => reveal(WEST).stroke);
  const large = await club.launch(await club.campaign(contents));
  const shut = small.view.ground.lights;
  expect(large.view.ground.lights).toEqual(shut);
  expect(large.view.card.notes).toBe(contents.scenes[0].notes);

  await large.do({ type: "door", id, open: true }, { type: "arrange", change: { materials: ["letter"] } });
  const tv = await large.tv();
  expect((await tv.until((view) => view.overlay)).materials).toEqual([contents.materials[0]]);
  contents.scenes[0].doors[0].open = true;
  expect(large.view.ground.lights).toEqual(lightsOf(contents.scenes[0], {}));
  expect(large.view.ground.lights[1]).not.toEqual(shut[1]);
});

test.each([
  ["strokes", Array(LIMITS.strokes).fill({ shape: "all", reveal: true })],
  ["points", [{ shape: "brush", reveal: true, radius: 5, points: Array(LIMITS.drawnPoints).fill([1, 1]) }]],
])("a scene with too many %s stops a launch by its name, and can still be edited", async (_, strokes) => {
  const contents = keep();
  Object.assign(contents.scenes[1], { tokens: [], strokes: [...strokes, reveal(WEST).stroke] });
  const path = `/api/campaigns/${await club.campaign(contents)}`;
  expect(await club.api("POST", `${path}/shows`, {})).toMatchObject({
    status: 413,
    body: { code: "scene-too-large", message: expect.stringContaining("Yard") },
  });
  const { revision, campaign } = await club.must("GET", path);
  campaign.scenes[1].strokes.pop();
  await club.must("PUT", path, { revision, campaign });
  expect((await club.api("POST", `${path}/shows`, {})).status).toBe(200);
});

test("notes on figures come apart from the view, as they were at the launch, and never to the TV", async () => {
  const campaign = await club.campaign(keep());
  const show = await club.launch(campaign);
  await club.must("PUT", `/api/campaigns/${campaign}`, { revision: 1, campaign: { ...keep(), npcs: [] } });
  const path = `/api/shows/${show.id}/notes`;
  expect(await club.must("GET", path)).toEqual([{ id: "vampire", notes: "Fears mirrors" }]);
  expect(JSON.stringify(show.view)).not.toContain("mirrors");
  expect((await club.request("GET", path, await show.tv())).status).toBe(401);
});

test("a show keeps the campaign that it began with", async () => {
  const campaign = await club.campaign(keep());
  const show = await club.launch(campaign, { players: ["bo", "nobody"] });
  await club.must("PUT", `/api/campaigns/${campaign}`, { revision: 1, campaign: { ...keep(), cards: [] } });
  await show.do(go("gate"));
  expect([show.view.card.title, show.view.show.players]).toEqual(["Yard", ["bo"]]);
});

test("a show that was cut off is offered for resuming, its clocks stopped, until it is ended", async () => {
  const campaign = await club.campaign(keep());
  const { id, do: order, panel } = await club.launch(campaign);
  await order(...AN_EVENING);
  await club.clock.advance(4000);
  panel.close();
  await club.restart(WEEK);
  const unfinished = () => club.must("GET", `/api/campaigns/${campaign}/shows`);
  expect(await unfinished()).toMatchObject([{ id, cardTitle: "Upper crypt" }]);
  const show = await club.join(id);
  expect(show.view.show).toMatchObject({ timer: { leftMs: 596_000, since: null }, canUndo: true, changed: true });
  expect(show.view.pieces.tokens[0]).toMatchObject({ at: [325, 125], stretch: null });
  await show.do({ type: "end", discard: true });
  expect(await unfinished()).toEqual([]);
});

function replaySample(version) {
  const lines = readFileSync(new URL(`../rules/samples/show-${version}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  const replay = (show, { at, event }) =>
    tabletop.evolve(show, tabletop.upcast(version, JSON.stringify(event)), { at });
  return lines.map((line) => JSON.parse(line)).reduce(replay, null);
}

test("the log of a show of the second version opens, with a turn undone", () => {
  expect(replaySample(2).table.initiative).toMatchObject({ round: 1, turn: "Bear" });
});

test("the log of a show of the first version opens", () => {
  const show = replaySample(1);
  const { table } = JSON.parse(readFileSync(new URL("../rules/samples/save-1.json", import.meta.url), "utf8"));
  expect([show.saved.table, show.ended]).toEqual([table, true]);
});
