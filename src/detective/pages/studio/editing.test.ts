import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkCase } from "../../case/check/check.ts";
import { isText } from "../../case/layout.ts";
import { Manuscript } from "../../case/manuscript.ts";
import { readCase } from "../../case/read.ts";
import { sample, swap, textOf } from "../../case/testing/sample.ts";
import { parseBeats, writeBeats } from "./beats.ts";
import { rename, renameUnknown } from "./renames.ts";

const paths = sample().files.map(([path]) => path);
const media = Object.fromEntries(paths.filter((path) => !isText(path)).map((path) => [path, {}]));
const open = (folder = sample()) =>
  new Manuscript(Object.fromEntries(paths.filter(isText).map((path) => [path, textOf(path, folder)])));
const saved = (manuscript) => ({ texts: manuscript.texts(), media });

test("with every id and unknown renamed, the case still holds and players see the same", () => {
  const manuscript = open();
  const named = manuscript.everywhere().filter((path) => path.length > 1 && path.at(-1) === "id");
  for (const path of named) rename(manuscript, path.slice(0, -1), `new-${manuscript.id(path)}`);
  for (const [, name] of manuscript.list(["unknowns"])) renameUnknown(manuscript, name, `new-${name}`);
  expect(manuscript.string(["documents", 6, "constraints", 0, "rule"])).toBe(
    "where = new-starboard and new-nora.place = new-port -> who != new-nora",
  );
  const { check, editions } = checkCase(saved(manuscript));
  expect([check.ok, check.findings]).toEqual([true, []]);
  expect(JSON.parse(JSON.stringify(editions).replaceAll('"name":"new-', '"name":"'))).toEqual(
    readCase(sample()).editions,
  );
});

describe("case.yaml", () => {
  test("gives back whatever is typed into a field", () => {
    const pieces = [
      "no",
      "23.40",
      "007",
      "null",
      "~",
      "true",
      "Ё",
      "\n",
      "  ",
      "word ".repeat(22),
      ...`:#,-'"{}[]&*!|>%@\\\t `,
    ];
    const typed = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1 });
    const survives = (text) => {
      const manuscript = new Manuscript({ "case.yaml": "title: {ru: a, en: b}\ntagline:\n  ru: 12\n  en: 'd'\n" });
      const fields = ["title", "tagline"].flatMap((key) => ["ru", "en"].map((language) => [[key], language]));
      for (const field of fields) manuscript.reword(...field, text);
      const reopened = new Manuscript(manuscript.texts());
      expect(fields.map((field) => reopened.wording(...field))).toEqual(Array(4).fill(text));
    };
    fc.assert(fc.property(typed, survives), {
      seed: 6,
      numRuns: Number(process.env.FUZZ_RUNS ?? 200),
      examples: [["Find:\nthe motive"]],
    });
  });

  test("changes a value that an alias shares in one place only", () => {
    const shared = [swap("role: {ru: Кок", "role: &role {ru: Кок"), swap("{ru: Певица, en: The singer}", "*role")];
    const manuscript = open(sample({ "case.yaml": shared }));
    manuscript.reword(["suspects", 0, "role"], "en", "The chef");
    const { suspects } = readCase(saved(manuscript)).editions[1];
    expect(suspects.map(({ role }) => role)).toEqual(["The chef", "The engineer", "The cook"]);
  });

  test("is left exactly as typed while it is broken", () => {
    const manuscript = new Manuscript({ "case.yaml": "title: [unclosed" });
    manuscript.set(["id"], "other");
    expect([manuscript.readable, manuscript.text("case.yaml")]).toEqual([false, "title: [unclosed"]);
  });
});

test("the form of a story keeps every line of any script", () => {
  const line = fc.constantFrom(
    ...["~ Rain.", "nora: No: never.", "ada (sad): Oh.", "image a.svg", "voice b.mp3", "# note", "", "wait 1"],
  );
  const keepsAll = (lines) => {
    const source = lines.map((it) => `${it}\n`).join("");
    const written = writeBeats(parseBeats(source));
    expect(written.split("\n").sort()).toEqual(source.split("\n").sort());
    expect(parseBeats(written)).toEqual(parseBeats(source));
  };
  fc.assert(fc.property(fc.array(line), keepsAll), { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
});
