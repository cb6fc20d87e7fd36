import { expect, test } from "vitest";
import { SERVER } from "../../live/rules.ts";
import { Night } from "./testing/night.ts";

const verdict = (correct, confidence) => ({ ok: true, verdict: { correct, confidence, calibrated: true, reason: "" } });
const waiting = (night) => night.console.marking.queue.map(({ answer }) => answer);
const keyOf = (night, text) => night.console.marking.queue.find(({ answer }) => answer === text).key;
const undo = (night) => night.host("undo-ruling", { number: night.console.marking.lastRuling });
const jobs = (night, kind) => night.jobs.filter((job) => job.kind === kind);

function doubted(texts, options) {
  const night = new Night({ teams: Math.max(2, texts.length), at: "STAGE_4/play", ...options });
  for (const [index, text] of texts.entries()) night.handIn("abcdef"[index], { why: { text } });
  for (const job of night.jobs) night.judge(job, verdict(false, job.answer.endsWith("lol") ? 0.99 : 0.6));
  return night;
}

test("a ruling settles near twins that wait, shows them, and one undo brings them all back", () => {
  const texts = ["She swapped the cello", "she swaped cello", "She never swapped the cello", "she swapped cello lol"];
  const night = doubted(texts);
  night.host("rule", { key: keyOf(night, texts[0]), correct: true, comment: "For you alone" });
  expect(night.console.marking.lastRuled.map(({ answer, twin }) => [answer, twin])).toEqual([
    [texts[0], false],
    [texts[1], true],
  ]);
  // The last was already marked by the judge, and stays so.
  expect([waiting(night), texts.map((_, at) => night.points(`t${at + 1}`, 4))]).toEqual([[texts[2]], [75, 75, 0, 0]]);
  expect([undo(night), waiting(night), night.console.marking.lastRuling]).toEqual(["ok", texts.slice(0, 3), null]);
});

test("several are settled at once, each as asked though they are twins, and a second press changes nothing", () => {
  const texts = ["a forgery", "the forgery", "A grudge", "Her pension"];
  const night = doubted(texts);
  night.host("rule", { key: keyOf(night, "Her pension"), correct: false });
  const rulings = texts.slice(0, 3).map((text, at) => ({ key: keyOf(night, text), correct: at === 0 }));
  for (const _ of [1, 2]) expect(night.host("rule-several", { rulings })).toBe("ok");
  expect([waiting(night), night.points("t1", 4), night.points("t2", 4)]).toEqual([[], 75, 0]);
  undo(night);
  expect(waiting(night)).toEqual(texts.slice(0, 3));
  expect(night.host("rule-several", { rulings: [...rulings, { key: "why|~gone", correct: true }] })).toBe(
    "unknown-answer",
  );
});

test("after a ruling the judge thinks again of what waits, and however sure it is, the host still decides", () => {
  const night = doubted(["A grudge", "An old grudge", "Spite lol"]);
  night.host("rule", { key: keyOf(night, "A grudge"), correct: true });
  const [{ revision, rulings, waiting: asked }] = jobs(night, "reconsider");
  expect([rulings, asked.map(({ answer }) => answer)]).toEqual([
    [{ answer: "A grudge", correct: true }],
    ["An old grudge"],
  ]);
  const outcomes = Object.keys(night.game.marking.judgements).map((key) => [key, verdict(true, 1)]);
  night.do(SERVER, { type: "reconsidered", revision, outcomes });
  expect(night.console.marking.queue).toMatchObject([{ judgement: { correct: true, stands: false } }]);
  expect([night.points("t2", 4), night.points("t3", 4), jobs(night, "reconsider")]).toEqual([0, 0, []]);
  undo(night);
  expect(jobs(night, "reconsider")).toMatchObject([{ rulings: [], waiting: { length: 2 } }]);
});

test("a ruling is owed to the case until it is filed, also if it is undone meanwhile or the night ends", () => {
  const night = doubted(["A grudge"]);
  const filed = ({ key, revision }) => night.do(SERVER, { type: "ruling-filed", key, revision });
  night.host("rule", { key: keyOf(night, "A grudge"), correct: true });
  const [first] = jobs(night, "file");
  undo(night);
  filed(first);
  expect([first.ruling, jobs(night, "file").map(({ ruling }) => ruling)]).toEqual([
    { answer: "A grudge", correct: true },
    [null],
  ]);
  night.goTo("FINAL");
  expect(night.jobs).toMatchObject([{ kind: "file", ruling: { correct: false } }]);
  expect([filed(night.jobs[0]), night.jobs]).toEqual(["ok", []]);
});

test("a rehearsal teaches nothing", () => {
  const night = doubted(["A grudge", "An old grudge"], { rehearsal: true });
  night.host("rule", { key: keyOf(night, "A grudge"), correct: true });
  expect([night.points("t1", 4), night.jobs]).toEqual([75, []]);
});
