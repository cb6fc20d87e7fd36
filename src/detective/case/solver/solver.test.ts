import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Problem, say } from "../../../text/message.ts";
import { readCase } from "../read.ts";
import { sample } from "../testing/sample.ts";
import { formatTime } from "../time.ts";
import { prove } from "./proof.ts";
import { puzzleOf } from "./puzzle.ts";
import { Reasoner } from "./reasoner.ts";
import { parseRule } from "./rule.ts";

const { file: base } = readCase(sample());

/** Minutes count from the canon's 23:52. Rules name -10 to 10, so ±11 stand for all earlier and later ones. */
const MINUTES = Array.from({ length: 23 }, (_, index) => index - 11);
const TOLERANCE = 2;
const DOMAINS = {
  who: ["nora", "felix", "ada"],
  weapon: ["extinguisher", "spanner", "pin"],
  where: ["port", "starboard", "stern"],
  cap: ["port", "starboard"],
};
const CANON = { who: "felix", weapon: "extinguisher", where: "starboard", cap: "starboard", when: 0 };
const WORLDS = Object.entries({ ...DOMAINS, when: MINUTES }).reduce(
  (worlds, [name, values]) => worlds.flatMap((world) => values.map((value) => ({ ...world, [name]: value }))),
  [{}],
);
const clock = (minute) => formatTime(23 * 60 + 52 + minute);

/** A rule as an author writes it, with a meaning of its own that owes nothing to the parser or the solver. */
const written = (text, holds) => ({ text, holds });
const SIGNS = { "<": (a, b) => a < b, "<=": (a, b) => a <= b, ">": (a, b) => a > b, ">=": (a, b) => a >= b };
const EQUALS = { "=": (a, b) => a === b, "!=": (a, b) => a !== b };
const JOINTS = { and: (a, b) => a && b, or: (a, b) => a || b, "->": (a, b) => !a || b };
const oneOf = (table) => fc.constantFrom(...Object.entries(table));
const simple = fc.oneof(
  {
    weight: 3,
    arbitrary: oneOf(DOMAINS).chain(([name, values]) =>
      fc
        .tuple(oneOf(EQUALS), fc.constantFrom(...values))
        .map(([[sign, is], value]) => written(`${name} ${sign} ${value}`, (world) => is(world[name], value))),
    ),
  },
  oneOf(DOMAINS).chain(([name, values]) =>
    fc
      .subarray(values, { minLength: 1 })
      .map((some) => written(`${name} not in [${some}]`, (world) => !some.includes(world[name]))),
  ),
  {
    weight: 2,
    arbitrary: fc
      .tuple(
        oneOf({ ...SIGNS, ...EQUALS }),
        fc.oneof(fc.integer({ min: -10, max: 10 }), fc.constantFrom(-3, -2, 0, 2, 3)),
      )
      .map(([[sign, is], minute]) => written(`when ${sign} ${clock(minute)}`, ({ when }) => is(when, minute))),
  },
  oneOf(EQUALS).map(([sign, is]) => written(`where ${sign} cap`, ({ where, cap }) => is(where, cap))),
);
const negated = ({ text, holds }) => written(`not (${text})`, (world) => !holds(world));
const joined = (part) =>
  fc
    .tuple(part, oneOf(JOINTS), part)
    .map(([a, [word, join], b]) => written(`(${a.text}) ${word} (${b.text})`, (it) => join(a.holds(it), b.holds(it))));
const rule = fc.oneof({ weight: 4, arbitrary: simple }, joined(simple), joined(joined(simple)));

/** Most cases are made true of the canon, or nearly all would be contradictions. */
const smallCase = fc
  .tuple(
    fc.array(fc.tuple(fc.integer({ min: 1, max: 4 }), fc.array(rule, { maxLength: 6, size: "max" })), {
      minLength: 2,
      maxLength: 9,
      size: "max",
    }),
    fc.constantFrom(0, 0, 0, 1, 2),
  )
  .map(([documents, liars]) =>
    documents.map(([stage, rules], index) => ({
      id: `d${index}`,
      stage,
      rules: rules.map((it) => (it.holds(CANON) || index < liars ? it : negated(it))),
    })),
  );

function solve(documents) {
  const file = {
    ...base,
    map: { ...base.map, suspects: {} },
    documents: documents.map(({ id, stage, rules }) => ({
      id,
      stage,
      constraints: rules.map(({ text }) => ({ rule: text })),
    })),
  };
  const findings = [];
  const report = (code, path) => findings.push({ code, path });
  const puzzle = puzzleOf(file, report);
  return { findings, proof: prove(file, puzzle, new Reasoner(puzzle), report) };
}

const worldsOf = (rules) => WORLDS.filter((world) => rules.every(({ holds }) => holds(world)));
const rulesOf = (documents) => documents.flatMap(({ rules }) => rules);
const isRight = (name) => (world) =>
  name === "when" ? Math.abs(world.when) <= TOLERANCE : world[name] === CANON[name];

test("the solver agrees with brute force on random small cases", () => {
  const seen = { contradictory: 0, wrong: 0, open: 0, unique: 0 };
  const agrees = (documents) => {
    const { proof, findings } = solve(documents);
    const found = (code) => findings.filter((it) => it.code === code);
    const left = (stage) => worldsOf(rulesOf(documents.filter((it) => it.stage <= stage)));
    expect(proof.suspects).toEqual(
      [1, 2, 3, 4].map(left).map((worlds) => DOMAINS.who.filter((id) => worlds.some(({ who }) => who === id))),
    );

    const final = left(4);
    const clash = found("SOLVER_CONTRADICTION").map(({ path }) => documents[path[1]].rules[path[3]]);
    if (final.length === 0) {
      expect(worldsOf(clash)).toEqual([]);
      for (const spared of clash.keys()) expect(worldsOf(clash.toSpliced(spared, 1))).not.toEqual([]);
      return void seen.contradictory++;
    }
    const fields = ["who", "weapon", "where", "when"].map(isRight);
    const forced = fields.filter((right) => final.every(right));
    const wrong = fields.filter((right) => !final.some(right));
    expect([clash, proof.fields.forced, found("SOLVER_CANON").length, found("SOLVER_OPEN").length]).toEqual([
      [],
      forced.length,
      wrong.length,
      4 - forced.length - wrong.length,
    ]);
    if (wrong.length > 0) return void seen.wrong++;

    const needed = documents.filter((document) => {
      const rest = worldsOf(rulesOf(documents.filter((other) => other !== document)));
      return forced.some((right) => !rest.every(right));
    });
    expect([proof.unique, proof.essential]).toEqual([forced.length === 4, needed.map(({ id }) => id)]);
    seen[proof.unique ? "unique" : "open"]++;
  };
  fc.assert(fc.property(smallCase, agrees), { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 80) });
  for (const [outcome, count] of Object.entries(seen)) expect(count, outcome).toBeGreaterThan(1);
});

describe("a rule", () => {
  const suspectsBy = (text) => solve([{ id: "d", stage: 1, rules: [{ text }] }]).proof.suspects[0];

  test.each([
    ["who = nora or who = ada and who = felix", ["nora"]],
    ["not who = nora and who != ada", ["felix"]],
    ["who != nora -> who != ada -> who = nora", ["nora", "ada"]],
    ["WHO≠Nora AND who == 'ada'", ["ada"]],
    ["who in [nora,ada]→who=ada", ["felix", "ada"]],
    ["when > 23:55 and when < 00:05 and who = ada", ["ada"]],
  ])("%s", (text, left) => expect(suspectsBy(text)).toEqual(left));

  test.each([
    ["who =", "expected a value, but the rule ends"],
    ["who nora", 'expected =, != or in, found "nora"'],
    ["(who = nora", "expected ), but the rule ends"],
    ["who = nora & where = port", 'expected and, or, -> or the end, found "&"'],
    ["nora.plase = port", "nora.place"],
    ["who = norah", '"norah" is not one of nora, felix, ada'],
    ["who < nora", "compares only times"],
    ["when = late", '"late" is not a time'],
    ["(".repeat(1001), "1000 characters"],
  ])("%s is refused with the reason", (text, reason) => {
    const found = [];
    const file = { ...base, documents: [{ id: "d", stage: 1, constraints: [{ rule: text }] }] };
    expect(puzzleOf(file, (code, path, said) => found.push([code, path.join("."), say(said, "en")]))).toBeNull();
    expect(found).toEqual([["CASE_RULE", "documents.0.constraints.0.rule", expect.stringContaining(reason)]]);
  });

  test("any text is parsed or refused as a bad rule", () => {
    const words = [
      "who",
      "nora",
      "=",
      "!=",
      "in",
      "not",
      "and",
      "or",
      "->",
      "(",
      ")",
      "[",
      "]",
      ",",
      "<",
      "'",
      '"',
      " ",
    ];
    const text = fc.string({ unit: fc.oneof(fc.constantFrom(...words), fc.string({ unit: "binary", maxLength: 1 })) });
    const survives = (typed) => {
      try {
        parseRule(typed);
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
    };
    fc.assert(fc.property(text, survives), {
      seed: 6,
      numRuns: Number(process.env.FUZZ_RUNS ?? 1000),
      examples: [["(".repeat(1000)], ["constructor"]],
    });
  });
});
