import { expect, test } from "vitest";
import { phaseOf } from "./position.ts";
import { allRight, field, Night, played, right } from "./testing/night.ts";

const MINUTE = 60_000;

test("the evening passes through its phases in order", () => {
  const night = new Night().goTo("ARCHIVED");
  const phases = night.game.protocol.flatMap(({ position }) => (position ? [phaseOf(position)] : []));
  expect([...new Set(phases)].join(" ")).toBe(
    "LOBBY STAGE_1 BETWEEN_1 STAGE_2 BETWEEN_2 STAGE_3 BETWEEN_3 STAGE_4 GRADING_4 REVEAL FINAL ARCHIVED",
  );
});

test("a second console's step from the same place skips nothing", () => {
  const night = new Night({ at: "STAGE_1/brief" });
  const answers = [1, 2].map(() => night.host("next", { from: "STAGE_1/brief" }));
  expect([...answers, night.place]).toEqual(["ok", "stale-step", "STAGE_1/play"]);
});

test("the host may override sound and screen, but never the two teams", () => {
  expect(new Night({ teams: 1 }).next({ confirmed: true })).toBe("too-few-teams");
  const night = new Night();
  night.host("confirm-sound", { heard: true });
  expect(night.next()).toBe("checklist-open");
  night.presence.people.set("screen", { role: "screen", online: true });
  expect(night.next()).toBe("ok");
  expect(new Night({ at: "STAGE_1/brief" }).game.protocol.at(-1).action).toBe("checklist-overridden");
});

test("the rules freeze at the start, while the announcement of the next game does not", () => {
  const night = new Night();
  const change = (changed) => night.host("change-settings", { settings: { ...night.game.settings, ...changed } });
  expect(change({ hintPrice: 70 })).toBe("ok");
  night.goTo("STAGE_1/brief");
  expect([change({ hintPrice: 10 }), change({ nextGame: "Friday" })]).toEqual(["rules-frozen", "ok"]);
});

test("a stage locks at 0:00, later by what the host added or paused", () => {
  const night = new Night({ at: "STAGE_1/play", settings: { minutes: { 1: 5, 2: 5, 3: 5, 4: 5 } } });
  night.host("add-time", { stage: 1 });
  night.wait(MINUTE).host("set-paused", { stage: 1, paused: true });
  night.wait(30 * MINUTE).host("set-paused", { stage: 1, paused: false });
  expect(night.wait(6 * MINUTE - 1).place).toBe("STAGE_1/play");
  expect(night.wait(1).place).toBe("STAGE_1/locked");
});

test("a stage locks when the last team hands in", () => {
  const night = new Night({ at: "STAGE_1/play" });
  night.handIn("a", {});
  expect(night.place).toBe("STAGE_1/play");
  night.handIn("b", {});
  expect([night.place, night.next()]).toEqual(["STAGE_1/locked", "ok"]);
});

test("after an outage the stage is paused with the time that it had", () => {
  const night = new Night({ at: "STAGE_2/play" }).wait(MINUTE);
  const left = night.game.timer.endsAt - night.now;
  night.outage(90 * MINUTE);
  expect(night.wait(MINUTE).place).toBe("STAGE_2/play");
  night.host("set-paused", { stage: 2, paused: false });
  expect(night.game.timer.endsAt - night.now).toBe(left);
});

test("one team's extra time keeps its form open and holds back the scores", () => {
  const night = new Night({ at: "STAGE_1/play" });
  night.host("extend-team", { stage: 1, team: "t1" });
  night.wait(night.game.timer.endsAt - night.now + MINUTE);
  expect([night.place, night.next()]).toEqual(["STAGE_1/locked", "forms-open"]);
  night.handIn("a", allRight(1));
  night.handIn("b", allRight(1));
  expect([night.points("t1", 1), night.points("t2", 1), night.next()]).toEqual([100, 0, "ok"]);
});

test("the rules come up with the first briefing, give way to its story, and never cover a clock", () => {
  const night = new Night();
  const shown = () => night.screen.show.rules;
  expect([shown(), night.host("show-rules", { on: true }), shown()]).toEqual([false, "ok", true]);
  night.host("show-rules", { on: false });
  night.goTo("STAGE_1/brief");
  expect([shown(), night.host("play-line", { story: "briefing", line: 0 }), shown()]).toEqual([true, "ok", false]);
  night.host("show-rules", { on: true });
  expect([shown(), night.screen.show.cue]).toEqual([true, null]);
  night.goTo("STAGE_1/play");
  expect([shown(), night.host("show-rules", { on: true })]).toEqual([false, "out-of-turn"]);
});

test.each([1, 2, 3])("a break after stage %i counts down everywhere, and waits for the host", (stage) => {
  const night = new Night({ at: `STAGE_${stage}/scored` });
  expect(night.host("set-break", { stage, minutes: 10 })).toBe("out-of-turn");
  night.goTo(`BETWEEN_${stage}`).host("set-break", { stage, minutes: 10 });
  const ends = () => [night.screen, night.sees("a")].map(({ room }) => room.breakEndsAt);
  expect(ends()).toEqual(Array(2).fill(night.now + 10 * MINUTE));
  expect(night.wait(11 * MINUTE).place).toBe(`BETWEEN_${stage}`);
  night.next();
  expect(ends()).toEqual([null, null]);
});

test("each of 60 teams has a look of its own, which it keeps when others come and go", () => {
  const night = new Night({ teams: 60 });
  const before = night.screen.roster;
  night.host("remove-team", { team: "t7" });
  night.register("late");
  const after = night.screen.roster;
  expect(after.map(({ look }) => look).sort((a, b) => a - b)).toEqual([...Array(60).keys()]);
  expect(after.slice(0, -1)).toEqual(before.filter(({ id }) => id !== "t7"));
});

test("a briefing moves on once for each line heard, however many screens report it", () => {
  const night = new Night({ at: "STAGE_1/brief" });
  night.host("play-line", { story: "briefing", line: 0 });
  const { take } = night.screen.show.cue;
  for (const id of ["left", "right"]) night.do({ role: "screen", id }, { type: "line-heard", take });
  expect(night.screen.show.cue.line.text).toBe(played.stages[1].briefing[1].text);
  expect(night.goTo("STAGE_1/play").screen.show.cue).not.toBeNull();
});

test("the interlude plays by itself while the host marks", () => {
  const night = new Night({ at: "STAGE_2/locked" });
  expect(night.screen.show.cue.line.text).toBe(played.interlude[0].text);
  expect(night.wait(10 * MINUTE).screen.show.cue).toBeNull();
});

test("FINAL needs a confirmation, and after it only a note can be added", () => {
  const night = new Night({ at: "STAGE_1/play" });
  night.handIn("a", { q1: right(field("q1")) });
  expect(night.goTo("DEBRIEF").next()).toBe("needs-confirmation");
  night.next({ confirmed: true });
  expect(night.host("correct-points", { team: "t1", stage: 1, points: 5, comment: "late" })).toBe("game-over");
  expect(night.host("note-error", { text: "q2 was unfair" })).toBe("ok");
  expect(night.game.protocol.at(-1)).toEqual({
    at: night.now,
    host: "Host",
    action: "error-noted",
    detail: "q2 was unfair",
  });
  expect(night.points("t1", 1)).toBe(20);
});
