import { expect, test } from "vitest";
import { truthOf } from "./answers.ts";
import { allRight, field, fieldsOf, Night, played, right, wrong } from "./testing/night.ts";

function edition(change) {
  const stages = Object.entries(played.stages).map(([number, stage]) => [
    number,
    { ...stage, fields: stage.fields.map(({ safe: _, ...each }) => ({ ...each, ...change(each) })) },
  ]);
  return { ...played, stages: Object.fromEntries(stages) };
}

function scored(stage, forms, change = () => ({})) {
  const night = new Night({ teams: forms.length, at: `STAGE_${stage}/play`, edition: edition(change) });
  for (const [index, form] of forms.entries()) night.handIn("abcdef"[index], form);
  night.goTo(`STAGE_${stage}/scored`);
  const at = (beat) => {
    expect(night.host("step-round", { stage, beat })).toBe("ok");
    return night.screen.round;
  };
  return [night, at];
}

test("a question shows how the room answered, and only on its second beat what was right", () => {
  const q1 = field("q1");
  const [night, at] = scored(1, [{ q1: right(q1) }, { q1: wrong(q1) }, { q1: wrong(q1) }, {}]);
  expect(night.screen.round).toBeNull();
  const bars = (lit) =>
    q1.options.map(({ id, text }) => ({
      text,
      teams: { [q1.answer]: 1, [wrong(q1).option]: 2 }[id] ?? 0,
      correct: lit && id === q1.answer,
    }));
  expect(at(1)).toMatchObject({ number: 1, of: 5, teams: 4, tallies: [{ bars: bars(false), answer: null }] });
  expect(night.sees("a").rightAnswers).toEqual({});
  expect(at(2).tallies).toMatchObject([{ bars: bars(true), answer: { text: truthOf(q1), reason: null, teams: 1 } }]);
  expect(night.sees("a").rightAnswers).toEqual({ q1: { text: truthOf(q1), reason: null } });
});

test("Next skips what is left of the round, and the phones then hold all its answers", () => {
  const [night, at] = scored(1, [{}, {}]);
  at(3);
  expect([night.next(), night.place, night.screen.round]).toEqual(["ok", "BETWEEN_1", null]);
  expect(Object.keys(night.sees("a").rightAnswers)).toEqual(fieldsOf(1).map(({ id }) => id));
  expect(night.host("step-round", { stage: 1, beat: 4 })).toBe("out-of-turn");
  expect(Object.keys(night.goTo("STAGE_2/locked").sees("a").rightAnswers)).toHaveLength(5);
});

test("a reason shows only where the case marks it safe", () => {
  const [night, at] = scored(1, [{}, {}], ({ id }) => id === "q2" && { safe: true });
  expect([at(2), at(4)].map(({ tallies }) => tallies[0].answer.reason)).toEqual([null, field("q2").clue.text]);
  expect(JSON.stringify(night.sees("a"))).not.toContain(field("q1").clue.text);
});

test("the map goes suspect by suspect, counts near times as right, and shows nobody's own words", () => {
  const own = fieldsOf(2).find(({ rubric }) => rubric);
  const time = fieldsOf(2).find(({ kind, suspect }) => kind === "time" && suspect === own.suspect);
  const near = right({ ...time, answer: time.answer + 1 });
  const forms = [{ [own.id]: { text: "a rude word" }, [time.id]: near }, { [time.id]: { text: "a rude hour" } }];
  const [night, at] = scored(2, forms);
  const index = played.suspects.findIndex(({ id }) => id === own.suspect);
  const { suspect, tallies } = at(2 * (index + 1));
  expect(suspect.name).toBe(played.suspects[index].name);
  expect(tallies.find(({ id }) => id === own.id).bars.at(-1)).toEqual({ text: null, teams: 1, correct: false });
  expect(tallies.find(({ id }) => id === time.id).bars).toEqual([
    { text: near.text, teams: 1, correct: true },
    { text: null, teams: 1, correct: false },
  ]);
  expect(JSON.stringify(night.screen)).not.toContain("a rude");
});

test("a sealed field stays sealed, and a voided one has no right answer", () => {
  const sealed = ({ id, suspect }) => ({ safe: true, sealed: id === "s1.alibi" || suspect === "s2" });
  const [night, at] = scored(2, [allRight(2), {}], sealed);
  night.host("set-void", { field: "s1.time", void: true });
  expect(at(2).tallies.filter(({ state }) => state !== "open")).toMatchObject([
    { id: "s1.alibi", state: "sealed", bars: [], answer: null },
    { id: "s1.time", state: "void", bars: [], answer: null },
  ]);
  expect([at(3).suspect.name, at(3).of]).toEqual([played.suspects[2].name, 4]);
  const shown = Object.keys(night.goTo("GRADING_4").sees("a").rightAnswers);
  expect(shown.filter((id) => !/^(q|s[345])/.test(id))).toEqual(["s1.motive", "s1.place"]);
});

test("there is no round before the scores are out, past its last beat, or after the bet", () => {
  const step = (at, stage, beat) => new Night({ at }).host("step-round", { stage, beat });
  const tried = [step("STAGE_1/locked", 1, 1), step("STAGE_1/scored", 1, 11), step("STAGE_3/scored", 3, 1)];
  expect([...tried, step("STAGE_2/scored", 1, 1)]).toEqual(Array(4).fill("out-of-turn"));
});
