import { expect, test } from "vitest";
import { MAX_EXAMPLES } from "../../../judge/examples.ts";
import { Manuscript } from "../../case/manuscript.ts";
import { readCase } from "../../case/read.ts";
import { starterCase } from "../../case/starter.ts";
import { teachingsOf } from "../../case/teachings.ts";
import { caseFolder } from "../../case/testing/sample.ts";
import { changeMarks, rowsOf, withLine, withPasted } from "./examples.ts";
import { rename } from "./renames.ts";

const starter = await starterCase({ id: "mine", languages: ["en"] });
const withFiles = (files) => ({
  ...caseFolder(Object.entries({ ...starter.texts, ...files }).map(([path, text]) => [path, Buffer.from(text)])),
  media: starter.media,
});

test.each([
  ["bare lines", "poison\r\n\r\n a  knife ", 2, "?? poison\n?? a knife\n"],
  ["marked lines", "+- poison\n+ a knife", 2, "+- poison\n?? a knife\n"],
  ["a spreadsheet", "poison\tДа\t0\nknife\tFALSE\t", 2, "+- poison\n-? knife\n"],
  ["a bulleted list", "- poison\n- a knife", 1, "? poison\n? a knife\n"],
  ["marks of one fact", "+ poison\n- a knife", 1, "+ poison\n- a knife\n"],
  ["repeats", "poison\nPoison!", 1, "? poison\n"],
])("pasting %s", (_, pasted, facts, text) => {
  expect(withPasted("", pasted, facts).text).toBe(text);
});

test("what does not fit is handed back", () => {
  const full = Array.from({ length: MAX_EXAMPLES - 1 }, (_, at) => `+ ${at}`).join("\n");
  const { added, left } = withPasted(full, `${"a".repeat(600)}\nlast\nover`, 1);
  expect([added, left]).toEqual([1, [`? ${"a".repeat(600)}`, "? over"]]);
});

test("labelling a broken line mends it, and comments stay", () => {
  const text = "# Mine\npoison\n+ a knife\n";
  const [row] = rowsOf(text, 1);
  expect(withLine(text, row.line, { ...row, facts: [true] })).toBe("# Mine\n+ poison\n+ a knife\n");
});

test("marks follow their facts, and examples follow a renamed suspect", () => {
  const manuscript = new Manuscript({
    "case.yaml": "suspects: [{id: ann}]",
    "examples/ann.motive.ru.answers": "# a\n+- яд",
  });
  changeMarks(manuscript, ["map", "suspects", "ann", "motive", "ownWords"], (marks) => [...marks.slice(1), null]);
  rename(manuscript, ["suspects", 0], "bea");
  expect(Object.entries(manuscript.texts()).slice(1)).toEqual([["examples/bea.motive.ru.answers", "# a\n-? яд"]]);
});

test("a file as Notepad saves it teaches like a clean one, and a bad line or name is reported at its place", () => {
  const facts = teachingsOf(starter).find(({ name }) => name === "how").teaching.points.length;
  const marks = "+".repeat(facts);
  const saved = withFiles({ "Examples/How.EN.answers.txt": `\uFEFF${marks} poison\r\n` });
  expect(teachingsOf(saved).find(({ name }) => name === "how").teaching.examples).toEqual([
    { answer: "poison", facts: Array(facts).fill(true) },
  ]);
  const bad = withFiles({
    "examples/how.en.answers": `${marks} poison\n${marks}- knife`,
    "examples/why.en.answers": "+ a",
  });
  expect(readCase(bad).findings).toMatchObject([
    { code: "CASE_EXAMPLES", severity: "error", file: "examples/how.en.answers", line: 2 },
    { code: "CASE_EXAMPLES", severity: "warning", file: "examples/why.en.answers" },
  ]);
});
