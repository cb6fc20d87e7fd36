import { afterEach, expect, test, vi } from "vitest";
import { part } from "../../live/rules.ts";
import { CASE, openVenue } from "../../server/testing/venue.ts";
import { editionOf, findCase } from "../case/library.ts";
import { detective } from "../rules/detective.ts";
import { slidesOf } from "../rules/reveal.ts";
import { playNight } from "./rehearsal/night.ts";
import { leaksIn, secretsOf } from "./testing/secrets.ts";

const source = await findCase(CASE);
const venues = [];
afterEach(async () => {
  vi.restoreAllMocks();
  for (const venue of venues.splice(0)) await venue.close();
});

async function recordNight(language) {
  const venue = await openVenue();
  venues.push(venue);
  const played = editionOf(source, language);
  const wire = [];
  const { session } = await venue.account("Host");
  const night = await playNight({
    origin: venue.origin,
    session,
    case: played,
    teams: 4,
    phones: 2,
    seed: 3,
    record: (line) => wire.push(line),
  });
  const secrets = secretsOf(played);
  const leaks = [
    ...new Set(wire.flatMap((line) => leaksIn(line.text, line, secrets).map((what) => `${line.to}: ${what}`))),
  ];
  return { wire, leaks, secrets, night };
}

test.each(["ru", "en"])(
  "through a whole night in %s, no frame, page, script or asset tells a secret early",
  async (language) => {
    const { wire, leaks, secrets, night } = await recordNight(language);
    expect(leaks).toEqual([]);

    const all = wire.map(({ text }) => text).join("\n");
    const neverSent = secrets.filter(
      ({ what, from, needle }) => /^the (document|reveal)/.test(what) && from < Infinity && !all.includes(needle),
    );
    expect(neverSent, "the recording must hold what was sent in its time").toEqual([]);
    for (const kind of ["<!doctype html>", "<svg", "react.transitional.element"]) expect(all).toContain(kind);

    const { teams } = night.view;
    const codesSeenBy = (to) =>
      teams.filter(({ code }) => wire.some((line) => line.to === to && line.text.includes(code))).length;
    expect([codesSeenBy("phone"), codesSeenBy("screen")]).toEqual([1, 0]);
    for (const slide of ["round", "clue", "cleared", "pause", "unmasking", "solvers", "pick"])
      expect(all, "the bots must rehearse every slide").toContain(slide === "round" ? '"tallies"' : `"${slide}"`);
    expect(all).not.toMatch(/media\/[\w.-]+\.(svg|mp3)/);
  },
);

test("the check finds a secret that is planted in a view", async () => {
  const honest = detective.view;
  vi.spyOn(detective, "view").mockImplementation((audience) => ({
    ...honest(audience),
    planted(game) {
      const planted = audience === "screen" ? game.case.canon.how : game.case.documents.at(-1).text;
      return part(`planted ${audience}`, { planted }, () => planted);
    },
  }));
  const { leaks } = await recordNight("en");
  expect(leaks.sort()).toEqual([expect.stringMatching(/^phone: the document/), "screen: the canon"]);
});

test("an asset is served only to an audience whose view names it", async () => {
  const venue = await openVenue();
  venues.push(venue);
  const game = await venue.game();
  const [captain, guest] = [await game.team("Owls"), await game.phone()];
  await game.team("Foxes");
  const picture = game.case.documents.find(({ image, stage }) => image && stage > 1);
  const statuses = () =>
    Promise.all(
      [game.owner, captain, guest, {}].map(
        async ({ cookie }) =>
          (await venue.request("GET", `/api/rooms/${game.id}/assets/${picture.image.file}`, { cookie })).status,
      ),
    );
  await game.goTo(`STAGE_${picture.stage}/brief`);
  expect(await statuses()).toEqual([200, 404, 404, 404]);
  await game.goTo(`STAGE_${picture.stage}/play`);
  expect(await statuses()).toEqual([200, 200, 404, 404]);
});

test("the culprit's second face and the reveal's voices are neither named nor served before their slide", async () => {
  const venue = await openVenue();
  venues.push(venue);
  const game = await venue.game();
  const [captain, , screen] = [await game.team("Owls"), await game.team("Foxes"), await game.screen()];
  const [{ case: copy }] = await game.events();
  const status = async (asset, { cookie }) =>
    (await venue.request("GET", `/api/rooms/${game.id}/assets/${asset}`, { cookie })).status;
  const reach = (asset, ...seats) => Promise.all(seats.map((seat) => status(asset, seat)));
  const slides = slidesOf(copy, 2);
  const unmasking = slides.findIndex(({ kind }) => kind === "unmasking");
  const story = slides.findIndex(({ kind }) => kind === "line");
  const { voice } = copy.reveal.truth[0];

  await game.goTo(`REVEAL/${unmasking - 1}`);
  expect(await reach(copy.unmasked, game.owner, screen, captain)).toEqual([404, 404, 404]);
  await game.goTo(`REVEAL/${unmasking}`);
  expect(await reach(copy.unmasked, game.owner, screen, captain)).toEqual([200, 200, 404]);
  await game.goTo(`REVEAL/${story - 1}`);
  expect(await reach(voice, screen, captain)).toEqual([404, 404]);
  await game.goTo(`REVEAL/${story}`);
  expect(await reach(voice, screen, captain)).toEqual([200, 404]);
});
