import { expect, test } from "vitest";
import { allRight, Night } from "../../rules/testing/night.ts";
import { cueBetween, lastSecondsAt, musicAt, musicLevelOf } from "./score.ts";

const momentOf = (night) => ({ view: night.screen, now: night.now });
const untilLeft = (night, ms) => night.wait(night.game.timer.endsAt - ms - night.now);

function cueOf(night, act) {
  const before = momentOf(night);
  act();
  return cueBetween(before, momentOf(night));
}

test("each step up to the reveal has its music and its cue", () => {
  const night = new Night();
  expect(musicAt(momentOf(night)).slot).toBe("lobby");
  const heard = ["STAGE_1/brief", "STAGE_1/play", "STAGE_1/locked", "STAGE_1/scored", "BETWEEN_1"].map((place) => [
    cueOf(night, () => night.goTo(place)),
    musicAt(momentOf(night)).slot,
    musicLevelOf(night.screen),
  ]);
  expect(heard).toEqual([
    [null, "thinking", 0.5],
    ["stage-opens", "thinking", 1],
    ["time-up", "break", 1],
    [null, "break", 1],
    ["board", "break", 1],
  ]);
  night.goTo("STAGE_4/locked").wait(10_000);
  expect([cueOf(night, () => night.goTo("GRADING_4")), musicAt(momentOf(night)).slot]).toEqual([null, "break"]);
});

test("the reveal is silent under its two pauses, and turns to the podium's music with the winner", () => {
  const night = new Night({ teams: 6, at: "GRADING_4" });
  const heard = new Set();
  while (!night.game.position.debrief) {
    const cue = cueOf(night, () => night.next());
    const { kind } = night.screen.show.slide;
    if (kind !== "link") heard.add(`${kind}: ${cue} over ${musicAt(momentOf(night))?.slot ?? "silence"}`);
  }
  expect([...heard]).toEqual([
    "lineup: null over reveal",
    "clue: clue over reveal",
    "cleared: cleared over reveal",
    "pause: suspense over silence",
    "unmasking: unmasking over reveal",
    "solvers: null over reveal",
    "line: null over reveal",
    "places: place over reveal",
    "podium: suspense over silence",
    "podium: place over reveal",
    "podium: winner over podium",
    "debrief: null over podium",
  ]);
  while (night.game.position.slide > 0)
    expect(cueOf(night, () => night.host("back", { from: night.place }))).toBeNull();
  expect(musicAt(momentOf(night.goTo("FINAL"))).slot).toBe("podium");
});

test("a round sounds each right answer, but not on the way back", () => {
  const night = new Night({ at: "STAGE_1/scored" });
  const cues = [1, 2, 3, 2, 1, 0].map((beat) => cueOf(night, () => night.host("step-round", { stage: 1, beat })));
  expect(cues).toEqual([null, "right-answer", null, null, null, null]);
});

test("the last minute has its cue and its music, and gives way to thinking when time is added", () => {
  const night = untilLeft(new Night({ at: "STAGE_1/play" }), 60_050);
  expect(musicAt(momentOf(night)).slot).toBe("thinking");
  expect([50, 50].map((ms) => cueOf(night, () => night.wait(ms)))).toEqual(["minute-left", null]);
  expect(musicAt(momentOf(untilLeft(night, 45_000)))).toEqual({ slot: "last-minute", offset: 15 });
  night.host("add-time", { stage: 1, minutes: 2 });
  expect(musicAt(momentOf(night)).slot).toBe("thinking");
  expect(cueOf(untilLeft(night, 60_050), () => night.wait(50))).toBe("minute-left");
});

test("time that is cut to well under a minute is not announced as a minute", () => {
  const night = untilLeft(new Night({ at: "STAGE_1/play" }), 100_000);
  expect(cueOf(night, () => night.host("add-time", { stage: 1, minutes: -1 }))).toBeNull();
  expect(musicAt(momentOf(night))).toEqual({ slot: "last-minute", offset: 20 });
});

test("a pause silences the music and the last seconds, which then go on from where they stood", () => {
  const night = untilLeft(new Night({ at: "STAGE_1/play" }), 10_001);
  expect([lastSecondsAt(momentOf(night)), lastSecondsAt(momentOf(night.wait(3001)))]).toEqual([null, 3]);
  night.host("set-paused", { stage: 1, paused: true });
  expect([musicAt(momentOf(night.wait(60_000))), lastSecondsAt(momentOf(night))]).toEqual([null, null]);
  expect(cueOf(night, () => night.host("set-paused", { stage: 1, paused: false }))).toBeNull();
  expect([musicAt(momentOf(night)).offset, lastSecondsAt(momentOf(night))]).toEqual([53, 3]);
});

test.each([
  ["the clock runs out", (night) => night.wait(5000)],
  ["the host closes the forms", (night) => night.next()],
  ["all have handed in", (night) => ["a", "b"].map((captain) => night.handIn(captain, allRight(1)))],
])("time is up when %s", (_, close) => {
  const night = untilLeft(new Night({ at: "STAGE_1/play" }), 5000);
  expect([cueOf(night, () => close(night)), lastSecondsAt(momentOf(night))]).toEqual(["time-up", null]);
});

test("a step that reaches the screen late has no cue, and its music is joined where it is", () => {
  const night = new Night({ at: "STAGE_1/play" });
  expect(cueOf(night, () => night.goTo("STAGE_1/locked").wait(20_000))).toBeNull();
  expect(musicAt(momentOf(night))).toEqual({ slot: "break", offset: 20 });
});
