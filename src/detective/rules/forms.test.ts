import { expect, test } from "vitest";
import { YES } from "./bet.ts";
import { allRight, field, Night, played, right, wrong } from "./testing/night.ts";

const [q1, q2, q3] = ["q1", "q2", "q3"].map((id) => ({ [id]: right(field(id)) }));
const toDeadline = (night) => night.wait(night.game.timer.endsAt - night.now);

test("a hand-in is final", () => {
  const night = new Night({ at: "STAGE_1/play" });
  night.handIn("a", q1);
  expect([night.handIn("a", allRight(1)), night.edit("a", q2)]).toEqual(["already-handed-in", "already-handed-in"]);
  expect(night.points("t1", 1)).toBe(20);
});

test.each([
  ["an unknown field", { nope: { option: "o1" } }],
  ["another stage's field", { who: { option: "s1" } }],
  ["an unknown option", { q1: { option: "o99" } }],
  ["own words where there are only options", { q1: { text: "the second" } }],
  ["a sure quiz", { sure: YES }],
])("%s does not fit the form", (_, changes) => {
  expect(new Night({ at: "STAGE_1/play" }).edit("a", changes)).toBe("bad-answer");
});

test("a form is not open during its briefing", () => {
  expect(new Night({ at: "STAGE_1/brief" }).edit("a", q1)).toBe("stage-not-open");
});

test("edits made in time count for ten more seconds; then the draft is handed in, timed at the deadline", () => {
  const night = new Night({ at: "STAGE_1/play" });
  night.edit("a", q1);
  const deadline = toDeadline(night).now;
  night.wait(9999).edit("a", q2, { madeAt: deadline - 1 });
  night.edit("a", q3, { madeAt: deadline + 1 });
  night.wait(1);
  expect(night.sees("a").team.handIns[1]).toEqual({ at: deadline, by: "deadline", answers: { ...q1, ...q2 } });
});

test("what comes later is offered to the host, who may count it", () => {
  const night = new Night({ at: "STAGE_1/play" });
  night.edit("a", q1);
  const madeAt = toDeadline(night).now - 1;
  night.wait(60_000).edit("a", q2, { madeAt });
  night.edit("a", q3, { madeAt });
  expect([night.points("t1", 1), night.sees("a").team.late]).toEqual([20, [1]]);
  night.host("settle-late", { team: "t1", stage: 1, accept: true });
  expect([night.points("t1", 1), night.console.controls.offers]).toEqual([60, []]);
});

test("the host unlocks a form with a reason, before publication only", () => {
  const night = new Night({ at: "STAGE_1/play" });
  for (const device of ["a", "b"]) night.handIn(device, q1);
  const unlock = (reason) => night.host("unlock", { team: "t1", stage: 1, reason });
  expect([unlock(" "), unlock("A slip of the thumb"), night.next()]).toEqual(["malformed", "ok", "forms-open"]);
  expect(night.sees("a").draft).toEqual(q1);
  night.wait(60_000).handIn("a", allRight(1));
  expect(night.game.protocol).toContainEqual(
    expect.objectContaining({ action: "unlocked", detail: "A slip of the thumb" }),
  );
  night.next();
  expect([night.points("t1", 1), unlock("Again")]).toEqual([100, "already-published"]);
});

test("paper answers replace a blank form, but not one that the captain handed in", () => {
  const night = new Night({ at: "STAGE_1/play" });
  night.handIn("b", q1);
  night.goTo("BETWEEN_1");
  const enter = (team) => night.host("enter-paper", { team, stage: 1, answers: allRight(1) });
  expect([enter("t1"), enter("t2"), night.points("t1", 1)]).toEqual(["ok", "already-handed-in", 100]);
});

test("paper answers complete the draft of a phone that died", () => {
  const night = new Night({ at: "STAGE_1/play" });
  night.edit("a", { ...q1, q2: wrong(field("q2")) });
  night.host("enter-paper", { team: "t1", stage: 1, answers: { ...q2, ...q3 } });
  expect(night.points("t1", 1)).toBe(60);
});

test.each([
  ["right", { bet: right(field("bet")) }, 100],
  ["wrong", { bet: wrong(field("bet")) }, 0],
  ["right and sure", { bet: right(field("bet")), sure: YES }, 200],
  ["wrong and sure", { bet: wrong(field("bet")), sure: YES }, -100],
  ["blank though sure", { sure: YES }, 0],
])("a bet that is %s scores the same by hand and by the deadline", (_, answers, points) => {
  const night = new Night({ at: "STAGE_3/play" });
  night.handIn("a", answers);
  night.edit("b", answers);
  night.goTo("BETWEEN_3");
  expect([night.points("t1", 3), night.points("t2", 3)]).toEqual([points, points]);
});

test("with the switch off for the evening, nobody can be sure", () => {
  expect(new Night({ at: "STAGE_3/play", settings: { sure: false } }).edit("a", { sure: YES })).toBe("bad-answer");
});

test("the hint is charged once, at the evening's price, and goes to that team alone", () => {
  const night = new Night({ at: "STAGE_2/play", settings: { hintPrice: 70 } });
  const buy = () => night.phone("a", "buy-hint", { term: 1 });
  expect(buy()).toBe("stage-not-open");
  night.goTo("STAGE_3/play");
  expect([buy(), buy(), night.points("t1", 3)]).toEqual(["ok", "ok", -70]);
  expect([night.sees("a").team.hint.text, night.sees("b").team.hint]).toEqual([played.bet.hint, null]);
});

test.each([
  ["23:58", 50],
  ["23.58", 50],
  ["2358", 50],
  ["11:58 pm", 50],
  ["00:03", 50],
  ["12:03 AM", 50],
  ["24:03", 50],
  ["0:04", 0],
  ["23:52", 0],
  ["11:58 am", 0],
  ["around midnight", 0],
])("%s against 23:58 ± 5 earns %i", (text, points) => {
  const fields = played.stages[4].fields.map((each) =>
    each.id === "when" ? { ...each, answer: 23 * 60 + 58, tolerance: 5 } : each,
  );
  const edition = { ...played, stages: { ...played.stages, 4: { ...played.stages[4], fields } } };
  const night = new Night({ edition, at: "STAGE_4/play" });
  night.handIn("a", { when: { text } });
  expect(night.points("t1", 4)).toBe(points);
});

test("a tie goes to the earlier last hand-in; automatic ones count as the deadline, and blank ones come last", () => {
  const play = (tieBreak) => {
    const night = new Night({ teams: 5, at: "STAGE_4/play", settings: { tieBreak } });
    const answers = { who: wrong(field("who")) };
    night.handIn("a", {});
    night.edit("b", answers);
    night.edit("e", answers);
    night.wait(1000).handIn("d", answers);
    night.wait(1000).handIn("c", answers);
    return night
      .wait(1000)
      .goTo("FINAL")
      .screen.board.rows.map((row) => `${row.place} ${row.team} ${row.tieBreak}`);
  };
  expect(play(true)).toEqual(["1 t4 true", "2 t3 true", "3 t2 true", "3 t5 true", "5 t1 true"]);
  expect(play(false)).toEqual([1, 2, 3, 4, 5].map((team) => `1 t${team} false`));
});
