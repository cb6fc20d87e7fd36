import { readdir } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { readLabelled } from "../../../judge/answer-file.ts";
import { lessonKey } from "../../../judge/embedded/learner.ts";
import { SHIPPED_LESSONS } from "../../../judge/embedded/lesson-cache.ts";
import { figuresOf } from "../../../judge/evaluation.ts";
import { wordsIn } from "../../../judge/likeness.ts";
import { useRealJudge } from "../../../judge/testing/real-model.ts";
import { ownWordsFields } from "../fields.ts";
import { shippedCases } from "../library.ts";
import { teachingsOf } from "../teachings.ts";

const shipped = await Promise.all(
  (await shippedCases()).map(async ({ id, folder, editions }) => {
    const teachings = teachingsOf(folder);
    const fields = {};
    for (const { name, teaching } of teachings) fields[name] = { ...fields[name], [teaching.lang]: teaching };
    const file = fileURLToPath(new URL(`../../../../content/judge/rooms/${id}.jsonl`, import.meta.url));
    return { id, editions, teachings, fields, room: await readLabelled(file, fields) };
  }),
);
const bare = (text) => wordsIn(text).join(" ");

test("the shipped lessons are those of the shipped examples, so no shipped case waits to be learnt", async () => {
  const wanted = shipped.flatMap(({ teachings }) => teachings.map(({ teaching }) => `${lessonKey(teaching)}.json`));
  expect((await readdir(SHIPPED_LESSONS)).sort()).toEqual(wanted.sort());
});

test.each(shipped)("in $id, the judge was taught no bot's line and no test answer", ({ editions, teachings, room }) => {
  const bots = editions.flatMap(ownWordsFields).map(({ rubric }) => Object.values(rubric.examples).flat());
  for (const [at, { teaching }] of teachings.entries()) {
    const taught = new Set(teaching.examples.map(({ answer }) => bare(answer)).filter(Boolean));
    const tested = room.filter(({ question }) => question === teaching.question).map(({ answer }) => answer);
    expect([taught.size > 250, tested.length > 0]).toEqual([true, true]);
    expect([...bots[at], ...tested].filter((answer) => taught.has(bare(answer)))).toEqual([]);
  }
});

describe("the real model", () => {
  const judge = useRealJudge();
  const how = shipped.find(({ id }) => id === "farewell-symphony").fields.how.ru;
  const motive = shipped.find(({ id }) => id === "giant-pumpkin").fields.motive.en;

  test.each([
    ["Столкнули в люк, а часы в системе перевели", [false, false]],
    ["задушила его тем зелёным чехлом и спокойно ушла", [true, false]],
    ["убила одним ударом, а свой подсвечник оставила в ячейке у Бруно", [false, true]],
    ["придушила чехлом, ну и подсвечник свой Бруно подсунула", [true, true]],
  ])("decides each fact of %j, and gives just those as its reason", async (answer, found) => {
    const { verdict } = await judge.mark({ ...how, answer });
    const [has, lacks] = verdict.reason.split("Не хватает");
    expect([verdict.found, verdict.correct]).toEqual([found, !found.includes(false)]);
    expect(how.points.map((fact) => has.includes(fact.slice(0, -1)))).toEqual(found);
    expect(how.points.map((fact) => !lacks?.includes(fact.slice(0, -1)))).toEqual(found);
  });

  test("a ruling sways an answer in nearly its words, and leaves another alone", async () => {
    const rulings = [{ answer: "owed him the entire allotment dynasty, paid in mockery", correct: true }];
    const chance = async (answer, teaching) => {
      const { verdict } = await judge.mark({ ...teaching, answer });
      return verdict.correct ? verdict.confidence : 1 - verdict.confidence;
    };
    const [near, far] = [
      "he owed him the entire allotment dynasty and paid in mockery",
      "something about the apple tree",
    ];
    expect(await chance(near, { ...motive, rulings })).toBeGreaterThan(0.2 + (await chance(near, motive)));
    expect(await chance(far, { ...motive, rulings })).toBeCloseTo(await chance(far, motive), 2);
  });

  // A sample, with room for chance: the whole sets are measured by `judge eval --case`.
  test("marks most of a room by itself, and seldom wrongly", async () => {
    const trials = [];
    for (const row of shipped.flatMap(({ room }) => room).filter((_, at) => at % 10 === 0)) {
      trials.push({ ...row, outcome: await judge.mark(row) });
    }
    const { automatic, precision } = figuresOf(trials);
    expect(automatic.value).toBeGreaterThan(0.8);
    expect(precision.value).toBeGreaterThan(0.96);
  }, 300_000);
});
