import { expect, test } from "vitest";
import { allRight, field, fieldsOf, Night, played, right, wrong } from "./testing/night.ts";

const verdict = (correct, confidence, calibrated = true) => ({
  ok: true,
  verdict: { correct, confidence, calibrated, reason: "quotes the canon" },
});
const why = (text) => ({ why: { text } });
const queueOf = (night) => night.console.marking.queue;

function withAnswers(...texts) {
  const night = new Night({ teams: Math.max(2, texts.length), at: "STAGE_4/play" });
  for (const [index, text] of texts.entries()) night.handIn("abcdef"[index], why(text));
  return night;
}

test.each([
  ["at the threshold", verdict(true, 0.9), 75, 0],
  ["just below it", verdict(true, 0.899), 0, 1],
  ["of an uncalibrated judge", verdict(true, 1, false), 0, 1],
  ["that never came", { ok: false, cause: "timeout" }, 0, 1],
])("a verdict %s", (_, outcome, points, queued) => {
  const night = withAnswers("For the money");
  night.judge(night.jobs[0], outcome);
  expect([night.points("t1", 4), queueOf(night).length, night.jobs]).toEqual([points, queued, []]);
});

test("equal answers are one job and one item, and a ruling settles later ones too", () => {
  const night = new Night({ teams: 3, at: "STAGE_4/play" });
  night.handIn("a", why("For the money."));
  night.handIn("b", why("  for THE money"));
  expect([night.jobs.length, queueOf(night).map(({ teams }) => teams)]).toEqual([1, [["t1", "t2"]]]);
  night.host("rule", { key: queueOf(night)[0].key, correct: true });
  night.handIn("c", why("For the money!"));
  expect([night.jobs.map(({ kind }) => kind), night.table.map(({ total }) => total)]).toEqual([["file"], [75, 75, 75]]);
});

test("the host's word beats a verdict that arrives later, and can be undone once", () => {
  const night = withAnswers("For the money");
  const [job] = night.jobs;
  night.host("rule", { key: job.key, correct: true });
  expect([night.judge(job, verdict(false, 1)), night.points("t1", 4)]).toEqual(["not-owed", 75]);
  const undo = () => night.host("undo-ruling", { number: 1 });
  expect([undo(), undo(), queueOf(night).length]).toEqual(["ok", "nothing-to-undo", 1]);
});

test("a draft is judged privately after fifteen seconds of rest, so its hand-in needs no wait", () => {
  const night = new Night({ at: "STAGE_4/play" });
  night.edit("a", why("For the money"));
  expect(night.wait(14_999).jobs).toEqual([]);
  const before = [night.sees("a"), queueOf(night)];
  night.judge(night.wait(1).jobs[0], verdict(true, 0.99));
  expect([night.sees("a"), queueOf(night)]).toEqual(before);
  night.handIn("a", why("For the money"));
  expect([night.jobs, night.points("t1", 4)]).toEqual([[], 75]);
});

test("a failure on a draft is tried again at the hand-in, and later when the host asks", () => {
  const night = new Night({ at: "STAGE_4/play" });
  const fail = () => night.judge(night.jobs[0], { ok: false, cause: "not-ready" });
  night.edit("a", why("For the money"));
  night.wait(15_000);
  fail();
  expect(night.jobs).toEqual([]);
  night.handIn("a", why("For the money"));
  fail();
  expect(night.jobs).toEqual([]);
  night.host("retry-judge");
  expect(night.jobs).toHaveLength(1);
});

test("scores wait for the queue, but not for a dispute", () => {
  const own = fieldsOf(2).find(({ rubric }) => rubric);
  const night = new Night({ at: "STAGE_1/play" });
  night.handIn("a", { q1: wrong(field("q1")) });
  night.goTo("STAGE_2/play").phone("a", "dispute", { field: "q1", note: "" });
  for (const device of ["a", "b"]) night.handIn(device, { [own.id]: { text: "A grudge" } });
  expect(night.next()).toBe("queue-not-empty");
  night.judge(night.jobs[0], verdict(true, 0.95));
  expect([night.next(), queueOf(night).length]).toEqual(["ok", 1]);
  const result = night.sees("a").results[1].fields.find((each) => each.field === own.id);
  expect(result).toMatchObject({ mark: { state: "right", by: "ai", points: 10 }, truth: null });
});

test("a published field is disputed once; the ruling rescores equal answers and returns with its comment", () => {
  const night = new Night({ teams: 3, at: "STAGE_1/play" });
  for (const device of ["a", "b", "c"]) night.handIn(device, { q1: wrong(field("q1")) });
  const dispute = (device) => night.phone(device, "dispute", { field: "q1", note: "Both are true" });
  expect(dispute("a")).toBe("not-published");
  night.next();
  expect([dispute("a"), dispute("a"), dispute("b")]).toEqual(["ok", "already-disputed", "ok"]);
  expect(queueOf(night).map(({ disputes }) => disputes.length)).toEqual([2]);
  night.host("rule", { key: queueOf(night)[0].key, correct: true, comment: "Fair point" });
  expect(night.table.map(({ total }) => total)).toEqual([20, 20, 20]);
  expect(["a", "c"].map((device) => night.sees(device).results[0].fields[0].comment)).toEqual(["Fair point", null]);
});

test("an open dispute holds back FINAL", () => {
  const night = new Night({ at: "STAGE_4/play" });
  night.handIn("a", { who: wrong(field("who")) });
  night.goTo("DEBRIEF").phone("a", "dispute", { field: "who", note: "" });
  expect(night.next({ confirmed: true })).toBe("queue-not-empty");
});

test("voiding a question rescores everyone, and a correction adds to its stage", () => {
  const night = new Night({ at: "STAGE_1/play" });
  for (const device of ["a", "b"]) night.handIn(device, allRight(1));
  night.host("set-void", { field: "q1", void: true });
  night.host("correct-points", { team: "t2", stage: 1, points: -5, comment: "Shouting" });
  expect(night.goTo("BETWEEN_1").screen.board.rows.map(({ total }) => total)).toEqual([80, 75]);
});

test("the host is shown the automatic ✗ marks that could change the top three, and no others", () => {
  const night = new Night({ teams: 5, at: "STAGE_4/play" });
  const who = { who: right(field("who")) };
  for (const device of ["a", "b", "c"]) night.handIn(device, who);
  night.handIn("d", { where: right(field("where")), ...why("Fourth, and close") });
  night.handIn("e", why("Last, and far"));
  for (const job of night.jobs) night.judge(job, verdict(false, 0.99));
  expect(night.goTo("GRADING_4").console.marking.secondLook.map(({ answer }) => answer)).toEqual(["Fourth, and close"]);
});

test("until the places are out, who the culprit is changes nothing that a phone or the screen gets", () => {
  const seenWhenCulpritIs = (who) => {
    const withCulprit = (stage) => ({
      ...played.stages[stage],
      fields: played.stages[stage].fields.map((each) => {
        if (each.id === "s1.alibi") return { ...each, sealed: true, answer: who === "s1" ? "o1" : "o2" };
        return ["bet", "who"].includes(each.id) ? { ...each, answer: who } : each;
      }),
    });
    const edition = {
      ...played,
      canon: { ...played.canon, who },
      stages: { ...played.stages, 2: withCulprit(2), 3: withCulprit(3), 4: withCulprit(4) },
    };
    const night = new Night({ edition });
    const seen = [];
    const look = (place) => {
      night.goTo(place);
      const probes = ["s1.alibi", "bet", "who"].map((id) => night.phone("a", "dispute", { field: id, note: "" }));
      seen.push(night.sees("a"), night.screen, probes);
    };
    night.goTo("STAGE_2/play").handIn("a", { "s1.alibi": { option: "o1" } });
    look("BETWEEN_2");
    night.goTo("STAGE_3/play").handIn("a", { bet: { option: "s1" }, sure: { option: "yes" } });
    for (const place of ["STAGE_3/scored", "BETWEEN_3"]) look(place);
    night.goTo("STAGE_4/play").handIn("a", { who: { option: "s1" } });
    for (const place of ["GRADING_4", "REVEAL/0"]) look(place);
    return {
      seen,
      total: night
        .goTo("DEBRIEF")
        .sees("a")
        .board.rows.find(({ team }) => team === "t1").total,
    };
  };
  const [lucky, unlucky] = ["s1", "s2"].map(seenWhenCulpritIs);
  expect(lucky.seen).toEqual(unlucky.seen);
  expect([lucky.total, unlucky.total]).toEqual([310, -100]);
});
