import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "../../store/testing/folders.ts";
import { Failure } from "../failure.ts";
import { LearningScheduler } from "../learning-scheduler.ts";
import { dot } from "../logistic.ts";
import { atOnce, Ridge } from "../ridge.ts";
import { loadFactHead } from "./fact-head.ts";
import { WIDTH } from "./inference.ts";
import { Learner } from "./learner.ts";
import { LessonCache } from "./lesson-cache.ts";
import { AnswerReader } from "./reader.ts";

const FIELD = { lang: "en", question: "How?", reference: "Poison", points: ["It was poison"] };

/** A model that sees nothing, so that all is learnt from the wording. */
function blind() {
  const state = () => new Float32Array(WIDTH);
  return vi.fn(async () => ({ logits: [0, 0, 0], premise: state, hypothesis: state }));
}
const learnerOf = (infer, folder = scratchFolder()) => new Learner(infer, loadFactHead(), new LessonCache(folder));
const examplesOf = (count, label = (at) => at % 2 === 0) =>
  Array.from({ length: count }, (_, at) => ({ answer: `${at % 2 ? "dagger" : "poison"} ${at}`, facts: [label(at)] }));

test("a held-out score is what a fit without that row gives", () => {
  const rows = [
    [1, 0],
    [0.5, 2],
    [-1, 1],
    [3, -2],
  ].map((row) => Float64Array.from(row));
  const targets = [1, -1, -1, 1];
  const without = atOnce(Ridge.of(rows.slice(1), dot, 0.3)).coefficients(targets.slice(1));
  const expected = dot(
    without,
    Float64Array.from(rows.slice(1), (row) => dot(row, rows[0])),
  );
  expect(atOnce(Ridge.of(rows, dot, 0.3)).heldOut(targets, [0, 1, 2, 3])[0]).toBeCloseTo(expected);
});

test.each([
  ["many clear examples", examplesOf(200), true],
  ["a few clear ones", examplesOf(60), false],
  [
    "one example many times",
    examplesOf(200).map(({ facts }) => ({ answer: facts[0] ? "Poison!" : "dagger", facts })),
    false,
  ],
  ["right answers only", examplesOf(200, () => true), false],
  ["labels that the wording does not explain", examplesOf(200, (at) => (at * 7919) % 11 < 5), false],
  ["labels of which one in twelve is wrong", examplesOf(200, (at) => (at % 2 === 0) !== at % 25 < 2), false],
])("whether %s earn the right to mark", async (_, examples, earns) => {
  const { lesson } = await learnerOf(blind()).learnt({ ...FIELD, examples });
  expect([lesson.curve !== undefined, lesson.automatic > 0.9]).toEqual([earns, earns]);
});

test("narrow examples earn no right to mark an answer in other words", async () => {
  const reader = new AnswerReader(blind(), new LessonCache(scratchFolder()));
  const read = (answer) => reader.read({ ...FIELD, examples: examplesOf(200), answer });
  expect((await read("poison 1000")).curve).toBeDefined();
  expect((await read("whatever it was, never poison")).curve).toBeUndefined();
});

test("hosts' rulings alone can teach a field", async () => {
  const rulings = examplesOf(200).map(({ answer, facts }) => ({ answer, correct: facts[0] }));
  expect((await learnerOf(blind()).learnt({ ...FIELD, rulings })).lesson.automatic).toBeGreaterThan(0.9);
});

test("a lesson outlives the process, a new example costs one reading, and a damaged cache costs only time", async () => {
  const [folder, infer] = [scratchFolder(), blind()];
  const readingsFor = async (count) => {
    infer.mockClear();
    const { lesson } = await learnerOf(infer, folder).learnt({ ...FIELD, examples: examplesOf(count) });
    expect(lesson.facts[0].heldOut).toHaveLength(count);
    return infer.mock.calls.length;
  };
  expect([await readingsFor(20), await readingsFor(20), await readingsFor(21)]).toEqual([20, 0, 1]);
  for (const name of await readdir(folder)) await writeFile(join(folder, name), "{");
  expect(await readingsFor(20)).toBe(20);
});

test("a lesson that its asker has replaced is given up, unless an answer waits for it", async () => {
  const steps = [];
  const scheduler = new LearningScheduler(async ({ examples: { length } }) => {
    steps.push(length);
    const progress = steps.filter((step) => step === length).length / 5;
    return progress < 1 ? { progress } : { forecast: { automatic: length, chances: [] } };
  });
  const [dropped, awaited, latest] = [1, 2, 3].map((count) => ({ ...FIELD, examples: examplesOf(count) }));
  for (const teaching of [dropped, awaited, latest]) scheduler.learn(teaching, "studio");
  await Promise.all([scheduler.learnt(awaited), scheduler.learnt(latest)]);
  expect(steps).toEqual([1, 2, 3, 2, 3, 2, 3, 2, 3, 2, 3]);
  expect(scheduler.learn(latest, "studio")).toMatchObject({ state: "learnt", forecast: { automatic: 3 } });
});

test("a lesson that fails says why", async () => {
  const scheduler = new LearningScheduler(() => Promise.reject(new Failure("truncated", "judgeFault.too-long")));
  await scheduler.learnt(FIELD);
  expect(scheduler.learn(FIELD, "studio")).toEqual({ state: "failed", cause: "truncated" });
});
