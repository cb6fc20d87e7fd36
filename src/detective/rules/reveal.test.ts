import { describe, expect, test } from "vitest";
import { mentions } from "../case/cheater/names.ts";
import { shippedCases } from "../case/library.ts";
import { detective } from "./detective.ts";
import { MAX_PICKS } from "./limits.ts";
import { field, Night, played, right, wrong } from "./testing/night.ts";

const editions = (await shippedCases()).flatMap((each) => each.editions);

/** The case as a game of the first release holds it. */
function unproved({ eliminations: _, unmasked: __, ...edition }) {
  return { ...edition, documents: edition.documents.map(({ quotes: _, ...document }) => document) };
}

function slidesIn(night) {
  const slides = [];
  for (night.goTo("REVEAL/0"); !night.game.position.debrief; night.next()) slides.push(night.screen.show.slide);
  return slides;
}

function goToSlide(night, kind) {
  for (night.goTo("REVEAL/0"); night.screen.show.slide.kind !== kind; ) expect(night.next()).toBe("ok");
  return night.screen.show.slide;
}

describe.each(
  editions.flatMap((edition) => [
    [`${edition.id} in ${edition.language}`, edition],
    [`an older game of ${edition.id} in ${edition.language}`, unproved(edition)],
  ]),
)("%s", (_, edition) => {
  const slides = slidesIn(new Night({ edition }));
  const culprit = edition.suspects.findIndex(({ id }) => id === edition.canon.who);
  const decoy = edition.suspects.findIndex(({ id }) => id === edition.decoy);

  test("strikes off all but the culprit and the decoy, unmasks, and then tells its chapters in order", () => {
    const order = slides.map(({ kind, chapter }) => (kind === "link" ? "clues" : (chapter ?? kind))).join(" ");
    expect(order).toMatch(
      /^lineup (clue )+cleared ((clue )*cleared ){2}(clue )+pause unmasking solvers (truth )+(clues )+(decoy )+(hook )+podium/,
    );
    const { suspects } = slides.find(({ kind }) => kind === "pause");
    expect(suspects.flatMap(({ out }, index) => (out ? [] : index))).toEqual([culprit, decoy].sort());
    expect(slides.flatMap(({ line }) => line?.text ?? [])).toEqual(
      Object.values(edition.reveal).flatMap((lines) => lines.map(({ text }) => text)),
    );
  });

  test("gives no reason that names the culprit before the unmasking", () => {
    const reasons = slides.flatMap(({ reason }) => reason ?? []).join(" ");
    expect(reasons).not.toBe("");
    expect(mentions(edition, reasons)[culprit]).toBe(0);
  });

  test("lights a passage of every clue, and reviews every document of the chain", () => {
    const exhibits = slides.flatMap(({ exhibit, exhibits }) => exhibit ?? exhibits ?? []);
    expect(exhibits.filter(({ lit }) => lit.length === 0)).toEqual([]);
    const titles = (ids) => ids.map((id) => edition.documents.find((document) => document.id === id).title);
    const reviewed = slides.flatMap(({ exhibits }) => (exhibits?.length ? [exhibits.map(({ title }) => title)] : []));
    expect(reviewed.sort()).toEqual(edition.chain.map(({ documents }) => titles(documents)).sort());
  });
});

test.each(editions.map((edition) => [edition.id, edition.language, edition]))(
  "each line of the review of %s in %s is told over its own link",
  (_, __, edition) => {
    const review = slidesIn(new Night({ edition })).filter(
      ({ kind, chapter }) => kind === "link" || chapter === "clues",
    );
    expect(review.map(({ kind, exhibits }) => [kind, exhibits.map(({ title }) => title)])).toEqual(
      edition.chain.map(({ documents }) => [
        "line",
        documents.map((id) => edition.documents.find((document) => document.id === id).title),
      ]),
    );
  },
);

test("the proof's passages are the clues, and each is shown once", () => {
  const lit = slidesIn(new Night()).flatMap(({ exhibit }) => exhibit?.lit ?? []);
  const quoted = played.eliminations.flatMap(({ evidence }) => evidence.map(({ quote }) => quote));
  expect(lit.sort()).toEqual([...new Set(quoted)].sort());
});

test("a case with no chain, no proof and three suspects still has its unmasking", () => {
  const suspects = played.suspects.filter(({ id }) => [played.canon.who, played.decoy, "s1"].includes(id));
  const slides = slidesIn(new Night({ edition: { ...unproved(played), chain: [], suspects } }));
  expect(slides.slice(0, 5).map(({ kind }) => kind)).toEqual(["lineup", "cleared", "pause", "unmasking", "solvers"]);
});

test("no view names the second face before the unmasking, and then the culprit speaks with it", () => {
  const night = new Night({ edition: { ...played, unmasked: "second-face" } });
  const told = () => JSON.stringify([night.screen, night.console, night.sees("a")]).includes("second-face");
  for (; night.screen.show.slide?.kind !== "unmasking"; night.wait(10_000).next({ confirmed: true }))
    expect(told(), night.place).toBe(false);
  expect(night.screen.show.slide.unmasked).toBe("second-face");
  const { name } = night.screen.show.slide.culprit;
  while (night.screen.show.cue?.line.speaker !== name) expect(night.next()).toBe("ok");
  expect(night.screen.show.cue.line.portrait).toBe("second-face");
});

test("the teams who had it are those who named the culprit in the end, and it shows who had bet on them", () => {
  const night = new Night({ teams: 3, at: "STAGE_3/play" });
  const [bet, who] = [field("bet"), field("who")];
  for (const [team, answer] of Object.entries({ a: right, b: wrong, c: right }))
    night.handIn(team, { bet: answer(bet) });
  night.goTo("STAGE_4/play");
  for (const [team, answer] of Object.entries({ a: right, b: right, c: wrong }))
    night.handIn(team, { who: answer(who) });
  expect(goToSlide(night, "solvers")).toMatchObject({
    of: 3,
    teams: [
      { name: "Team a", early: true },
      { name: "Team b", early: false },
    ],
  });
});

function withTheories(teams) {
  const night = new Night({ teams, at: "STAGE_4/play" });
  for (const { captain } of night.game.teams)
    night.handIn(captain, { who: right(field("who")), how: { text: `The cat of ${captain} did it` } });
  const keys = Object.values(night.goTo("GRADING_4").console.marking.sheets).map((sheets) => sheets[4].marks.how.key);
  return [night, keys];
}

test("the host's picks come after the story, in the order picked, and no other answer is shown", () => {
  const [night, [a, , c]] = withTheories(3);
  for (const key of [c, a]) night.host("pick-answer", { key, on: true });
  expect(JSON.stringify(night.screen)).not.toContain("The cat");
  const slides = slidesIn(night);
  const first = slides.findIndex(({ kind }) => kind === "pick");
  expect(slides.slice(first - 1, first + 3)).toMatchObject([
    { chapter: "hook" },
    { pick: { topic: "how", text: "The cat of c did it", teams: [{ name: "Team c" }] } },
    { pick: { text: "The cat of a did it" } },
    { kind: "podium" },
  ]);
  expect(JSON.stringify(slides)).not.toContain("The cat of b");
});

test("picking during the reveal moves no slide, and Back passes over picks that are gone or were not made", () => {
  const [night, [a, b]] = withTheories(3);
  night.host("pick-answer", { key: b, on: true });
  night.host("remove-team", { team: "t2" });
  const podium = goToSlide(night, "podium");
  night.host("pick-answer", { key: a, on: true });
  expect(night.screen.show.slide).toEqual(podium);
  night.host("back", { from: night.place });
  expect(night.screen.show.slide.pick.text).toBe("The cat of a did it");
  night.host("pick-answer", { key: a, on: false });
  expect(night.screen.show.slide).toEqual({ kind: "pick", pick: null });
});

test("only own words can be picked, and only so many", () => {
  const [night, keys] = withTheories(MAX_PICKS + 1);
  const pick = (key) => night.host("pick-answer", { key, on: true });
  expect([pick(night.console.marking.sheets.t1[4].marks.who.key), pick("how|~unsaid")]).toEqual(
    Array(2).fill("unknown-answer"),
  );
  expect(keys.map(pick)).toEqual([...Array(MAX_PICKS).fill("ok"), "too-many-picks"]);
});

function placed(teams, points = (index) => teams - index) {
  const night = new Night({ teams, at: "GRADING_4" });
  for (const [index, { id }] of night.game.teams.entries())
    night.host("correct-points", { team: id, stage: 1, points: points(index), comment: "for the order" });
  const shown = slidesIn(night).flatMap(({ rows, steps, ribbon }) =>
    (rows ?? steps) ? `${(rows ?? steps).map((row) => row?.team.slice(1) ?? "?").join()}${ribbon ? "*" : ""}` : [],
  );
  return shown.join(" ");
}

test.each([
  [22, "21,22 16,17,18,19,20 11,12,13,14,15 10* 9* 8* 7* 6* 5* 4* ?,?,? ?,?,3 ?,2,3 1,2,3"],
  [16, "15,16 11,12,13,14 10* 9* 8* 7* 6* 5* 4* ?,?,? ?,?,3 ?,2,3 1,2,3"],
  [11, "10,11 9* 8* 7* 6* 5* 4* ?,?,? ?,?,3 ?,2,3 1,2,3"],
  [6, "5,6 4* ?,?,? ?,?,3 ?,2,3 1,2,3"],
  [4, "4 ?,?,? ?,?,3 ?,2,3 1,2,3"],
  [3, "?,?,? ?,2,3 1,2,3"],
  [2, "?,? 1,2"],
])("of %i teams the top ten come singly with a ribbon, and the last never does", (teams, slides) => {
  expect(placed(teams)).toBe(slides);
});

test("nor does a team that shares last place", () => {
  expect(placed(7, (index) => Math.max(1, 5 - index))).toBe("6,7 5 4* ?,?,? ?,?,3 ?,2,3 1,2,3");
});

test("the reveal goes back as well as forward, and the screen gets one line of it", () => {
  const night = new Night({ at: "REVEAL/0" });
  expect(night.host("back", { from: "REVEAL/0" })).toBe("out-of-turn");
  goToSlide(night, "line");
  night.next();
  night.host("back", { from: night.place });
  expect(night.screen.show.cue.line.text).toBe(played.reveal.truth[0].text);
  expect(JSON.stringify(night.screen)).not.toContain(played.reveal.truth[1].text);
});

test("a game that was left at its debrief opens there, though the reveal has grown", () => {
  const night = new Night({ at: "REVEAL/0" });
  const moved = { type: "moved", to: { at: "REVEAL", slide: 22, debrief: true } };
  night.game = detective.evolve(night.game, moved, { at: night.now, actor: { role: "host", id: "host" } });
  expect(night.screen.show.slide).toEqual({ kind: "debrief" });
  night.host("back", { from: "REVEAL/22" });
  expect(night.screen.show.slide.named[0].team).toBe("t1");
});
