import { describe, expect, test } from "vitest";
import { YES } from "./bet.ts";
import { allRight, field, fieldsOf, Night, right, wrong } from "./testing/night.ts";

const [q1, q2, q3, q4] = ["q1", "q2", "q3", "q4"].map((id) => ({ [id]: right(field(id)) }));
const miss = (id) => ({ [id]: wrong(field(id)) });
const pastDeadline = (night) => night.wait(night.game.timer.endsAt - night.now + 10_000);
const merge = (night, extra) => night.host("merge-teams", { from: "t2", into: "t1", ...extra });
const form = (night, stage = 1) => night.sees("a").team.handIns[stage]?.answers;
const quiz = () => new Night({ teams: 3, at: "STAGE_1/play" });

describe("paper answers", () => {
  const paper = (night, answers, extra) => night.host("enter-paper", { team: "t1", stage: 1, answers, ...extra });

  test("join the captain's two, though 0:00 passes before Save", () => {
    const night = quiz();
    night.edit("a", { ...q1, ...q2 });
    expect(paper(pastDeadline(night), { ...q3, ...q4 }, { shown: "" })).toBe("ok");
    expect(form(night)).toEqual({ ...q1, ...q2, ...q3, ...q4 });
  });

  test("replace or clear an answer only once the host has been shown it", () => {
    const night = quiz();
    night.edit("a", { ...q1, ...q2 });
    const answers = { ...miss("q1"), q2: null };
    expect(paper(night, answers, { shown: "" })).toBe("drops-answers");
    const { shown, forms } = night.preview("enter-paper", { team: "t1", stage: 1, answers });
    expect(forms).toMatchObject([{ dropped: { ...q1, ...q2 }, gained: miss("q1") }]);
    expect([paper(night, answers, { shown }), form(night)]).toEqual(["ok", miss("q1")]);
  });

  test("leave late answers on offer, and so does a phone that returns after them", () => {
    const night = quiz();
    pastDeadline(night).edit("a", q1);
    paper(night, q2);
    night.edit("a", q3);
    expect(night.console.controls.offers).toMatchObject([{ answers: { ...q1, ...q3 } }]);
    night.host("settle-late", { team: "t1", stage: 1, accept: true });
    expect(form(night)).toEqual({ ...q1, ...q2, ...q3 });
  });
});

test("the host's word on late answers holds only for those that were on show", () => {
  const night = quiz();
  pastDeadline(night).edit("a", q1);
  const [{ id }] = night.console.controls.offers;
  night.edit("a", q2);
  expect(night.host("settle-late", { team: "t1", stage: 1, offer: id, accept: false })).toBe("not-owed");
});

describe("a merge", () => {
  test("fills a form that is in from the duplicate's draft", () => {
    const night = quiz();
    night.handIn("a", q1);
    night.edit("b", { ...miss("q1"), ...q2 });
    const { shown, forms } = night.preview("merge-teams", { from: "t2", into: "t1" });
    expect(forms).toEqual([
      { stage: 1, open: false, answers: { ...q1, ...q2 }, gained: q2, dropped: miss("q1"), points: null },
    ]);
    expect([merge(night, { shown }), form(night)]).toEqual(["ok", { ...q1, ...q2 }]);
  });

  test("after publication shows what it does to the points", () => {
    const night = quiz();
    night.edit("a", q1);
    night.edit("b", q2);
    expect(night.goTo("BETWEEN_1").preview("merge-teams", { from: "t2", into: "t1" }).forms[0].points).toEqual([
      20, 40,
    ]);
  });

  test("is refused if it would drop an answer that came after the preview", () => {
    const night = quiz();
    night.edit("a", q1);
    const { shown } = night.preview("merge-teams", { from: "t2", into: "t1" });
    night.edit("b", miss("q1"));
    expect(merge(night, { shown })).toBe("drops-answers");
  });

  test("moves late answers, and takes those that the duplicate's phone sends afterwards", () => {
    const night = quiz();
    night.handIn("a", q1);
    pastDeadline(night).edit("b", q2);
    merge(night);
    night.edit("b", q3);
    expect(night.console.controls.offers).toMatchObject([{ team: "t1", answers: { ...q2, ...q3 } }]);
  });

  test("moves extra time, and opens a form that only the deadline had closed", () => {
    const night = quiz();
    night.edit("a", q1);
    night.host("extend-team", { team: "t2", stage: 1 });
    const { deadline } = night.sees("b").team;
    merge(pastDeadline(night));
    expect([night.sees("a").team.deadline, night.edit("a", q2)]).toEqual([deadline, "ok"]);
    expect(form(night.wait(120_000))).toEqual({ ...q1, ...q2 });
  });

  test.each([
    [undefined, 100],
    [true, 50],
  ])("leaves an open bet open, and charges the duplicate's hint only if the host says so (%s)", (hint, points) => {
    const night = new Night({ teams: 3, at: "STAGE_3/play" });
    night.phone("b", "buy-hint", { term: 1 });
    night.handIn("b", { ...miss("bet"), sure: YES });
    merge(night, { hint });
    expect([form(night, 3), night.sees("a").draft]).toEqual([undefined, { ...miss("bet"), sure: YES }]);
    night.handIn("a", { bet: right(field("bet")) });
    expect(night.points("t1", 3)).toBe(points);
  });

  test("lends no “sure” to a bet that the captain chose before seeing the duplicate's", () => {
    const night = new Night({ teams: 3, at: "STAGE_3/play" });
    night.edit("b", { ...allRight(3), sure: YES });
    merge(night);
    night.edit("a", miss("bet"));
    expect(night.goTo("BETWEEN_3").points("t1", 3)).toBe(0);
  });

  test("charges the hint when the duplicate's bet is the one that counts", () => {
    const night = new Night({ teams: 3, at: "STAGE_3/play" });
    night.phone("b", "buy-hint", { term: 1 });
    night.handIn("b", allRight(3));
    merge(night.goTo("BETWEEN_3"));
    expect(night.points("t1", 3)).toBe(50);
  });

  test("gives every player a nickname of their own", () => {
    const night = quiz();
    for (const [device, captain] of ["ca", "db"].map((pair) => [`mate ${pair[0]}`, pair[1]])) {
      night.join(device, captain);
      night.phone(device, "set-nickname", { nickname: "Masha" });
    }
    merge(night);
    expect(night.sees("a").team.members.map(({ nickname }) => nickname)).toEqual([
      "Player 1",
      "Masha",
      "Player 2",
      "Masha 2",
    ]);
  });

  test("is not undone by a hand-in that the captain made before seeing it", () => {
    const night = quiz();
    night.edit("b", q2);
    merge(night);
    night.handIn("a", q1);
    expect(form(night)).toEqual({ ...q1, ...q2 });
  });
});

test.each([
  ["merged", (night) => merge(night)],
  ["removed", (night) => night.host("remove-teams", { teams: ["t2"] })],
  ["left", (night) => night.phone("b", "leave-team")],
])("the stage locks when the last team with an open form is %s", (_, takeAway) => {
  const night = new Night({ at: "STAGE_1/play" });
  night.handIn("a", q1);
  takeAway(night);
  expect(night.place).toBe("STAGE_1/locked");
});

describe("a dispute", () => {
  function disputed() {
    const night = quiz();
    night.edit("b", miss("q1"));
    night.goTo("BETWEEN_1").phone("b", "dispute", { field: "q1", note: "We heard so" });
    return night;
  }
  const seen = (night) => [
    night.console.marking.queue.flatMap(({ disputes }) => disputes),
    night.sees("b").results[0].fields[0].dispute,
  ];

  test("stays in the queue through a paper entry and a merge that keep its answer", () => {
    const night = disputed();
    night.host("enter-paper", { team: "t2", stage: 1, answers: q2 });
    merge(night);
    expect(seen(night)).toEqual([[{ team: "t1", note: "We heard so" }], { settled: false }]);
  });

  test("closes on the phone too when its answer is replaced, and the new answer may be disputed", () => {
    const night = disputed();
    const other = field("q1").options.findLast(({ id }) => id !== field("q1").answer).id;
    night.host("enter-paper", { team: "t1", stage: 1, answers: { q1: { option: other } } });
    merge(night);
    expect(seen(night)).toEqual([[], { settled: true, replaced: true }]);
    expect(night.phone("b", "dispute", { field: "q1", note: "" })).toBe("ok");
    expect(seen(night)).toEqual([[{ team: "t1", note: "" }], { settled: false }]);
  });
});

describe("a replaced captain's queued answers", () => {
  const seven = Object.fromEntries(Object.entries(allRight(2)).slice(0, 7));
  function takenOver() {
    const night = new Night({ at: "STAGE_2/play" });
    night.join("mate", "a");
    night.wait(60_000).phone("mate", "take-captaincy", { term: 1 });
    expect(night.edit("a", seven, { term: 1 })).toBe("ok");
    return night;
  }

  test("change nothing by themselves, and are offered to the new captain", () => {
    const night = takenOver();
    const { team, draft } = night.sees("mate");
    expect([draft, team.offers, night.console.controls.offers]).toMatchObject([
      {},
      [{ device: "a", answers: seven }],
      [],
    ]);
    const take = { stage: 2, term: 2, madeAt: night.now, offer: team.offers[0].id, take: Object.keys(seven) };
    expect([night.phone("a", "settle-offer", take), night.phone("mate", "settle-offer", take)]).toEqual([
      "not-captain",
      "ok",
    ]);
    expect([night.sees("mate").draft, night.sees("mate").team.offers]).toEqual([seven, []]);
  });

  test("pass to the host if the form goes in without them", () => {
    const night = takenOver();
    const [first] = fieldsOf(2);
    night.handIn("mate", { [first.id]: right(first) });
    expect(Object.keys(night.console.controls.offers[0].answers)).toEqual(Object.keys(seven).slice(1));
  });
});

test("time can be taken off the room and off a team's extra time, but never down to nothing", () => {
  const night = quiz();
  const left = () => (Math.max(night.game.timer.endsAt, night.sees("a").team.deadline) - night.now) / 60_000;
  const cut = (type, extra) => night.host(type, { stage: 1, minutes: -1, ...extra });
  night.wait(night.game.timer.endsAt - night.now - 120_000).host("extend-team", { stage: 1, team: "t1" });
  expect([cut("add-time"), left(), cut("add-time")]).toEqual(["ok", 3, "too-little-time"]);
  for (const minutes of [2, 1, 1]) expect([cut("extend-team", { team: "t1" }), left()]).toEqual(["ok", minutes]);
});
