import { plainText } from "../../../judge/examiner.ts";
import {
  type Example,
  isBlankOrComment,
  MAX_EXAMPLE_LENGTH,
  MAX_EXAMPLES,
  parseExample,
  writeExample,
} from "../../../judge/examples.ts";
import { LANGUAGES } from "../../../text/language.ts";
import type { Path } from "../../case/findings.ts";
import { examplesPath } from "../../case/layout.ts";
import type { Manuscript } from "../../case/manuscript.ts";
import { isRecord, NO, YES } from "../../case/values.ts";

/** The name that a field's files of examples bear, from the path of its rubric. */
export function examplesName(rubric: Path): string {
  return rubric
    .slice(rubric[0] === "map" ? 2 : 1, -1)
    .join(".")
    .toLowerCase();
}

/** The path of every rubric, the last stage's open questions first. */
export function rubricsIn(manuscript: Manuscript): Path[] {
  return [
    ...["motive", "how"].map((field) => ["reconstruction", field, "rubric"]),
    ...["weapon", "where"].map((field) => ["reconstruction", field, "ownWords"]),
    ...manuscript.list(["map", "suspects"]).flatMap((row) => ["motive", "place"].map((it) => [...row, it, "ownWords"])),
  ].filter((path) => isRecord(manuscript.at(path)));
}

export type Row = Example & { line: number };

const unlabelled = (answer: string, facts: number): Example => ({ answer, facts: Array(facts).fill(null) });

/** A line whose marks cannot be read counts as unlabelled, so that labelling it mends it. */
export function rowsOf(text: string, facts: number): Row[] {
  return text.split("\n").flatMap((written, line) => {
    if (isBlankOrComment(written)) return [];
    const example = parseExample(written);
    return { ...(example?.facts.length === facts ? example : unlabelled(example?.answer ?? written, facts)), line };
  });
}

/** Null removes the line. */
export function withLine(text: string, line: number, example: Example | null): string {
  return text
    .split("\n")
    .toSpliced(line, 1, ...(example ? [writeExample(example)] : []))
    .join("\n");
}

function markIn(cell: string): boolean | null {
  const word = cell.trim().toLowerCase();
  if (YES.test(word) || /^[+1]$/.test(word)) return true;
  return NO.test(word) || /^[-0]$/.test(word) ? false : null;
}

/** Bare answers, marked lines, or a spreadsheet's rows with a column for each fact. */
function readPasted(pasted: string, facts: number): Example[] {
  const lines = pasted.split(/\r\n?|\n/).filter((line) => !isBlankOrComment(line));
  const bullet = /^\s*[-–—•*]\s+/;
  const listed = lines.every((line) => bullet.test(line));
  return lines.map((line) => {
    const [answer = "", ...cells] = line.split("\t");
    const marked = listed ? undefined : parseExample(line);
    if (marked) return marked.facts.length === facts ? marked : unlabelled(marked.answer, facts);
    if (cells.length === facts && answer.trim() !== "") return { answer, facts: cells.map(markIn) };
    return unlabelled(line.replace(bullet, ""), facts);
  });
}

/** Skips answers that the file has already, and hands back those for which it has no room. */
export function withPasted(
  text: string,
  pasted: string,
  facts: number,
): { text: string; added: number; left: string[] } {
  const known = new Set(rowsOf(text, facts).map(({ answer }) => plainText(answer)));
  const [added, left]: [string[], string[]] = [[], []];
  for (const example of readPasted(pasted, facts)) {
    const [line, plain] = [writeExample(example), plainText(example.answer)];
    if (known.has(plain) || plain === "") continue;
    const fits = line.length <= MAX_EXAMPLE_LENGTH && known.size < MAX_EXAMPLES;
    (fits ? added : left).push(line);
    if (fits) known.add(plain);
  }
  return { text: `${[text.trimEnd(), ...added].filter(Boolean).join("\n")}\n`, added: added.length, left };
}

/** Keeps the marks in step with a rubric's list of facts. */
export function changeMarks(
  manuscript: Manuscript,
  rubric: Path,
  change: (facts: Example["facts"]) => Example["facts"],
): void {
  for (const file of LANGUAGES.map((language) => examplesPath(examplesName(rubric), language))) {
    const lines = manuscript
      .text(file)
      .split("\n")
      .map((line) => {
        const example = parseExample(line);
        const facts = example ? change(example.facts) : [];
        return example && facts.length > 0 ? writeExample({ ...example, facts }) : (example?.answer ?? line);
      });
    if (lines.some(Boolean)) manuscript.write(file, lines.join("\n"));
  }
}

/** Null deletes them. */
export function moveExamples(manuscript: Manuscript, from: string, to: string | null): void {
  for (const language of LANGUAGES) {
    const text = manuscript.text(examplesPath(from, language));
    manuscript.write(examplesPath(from, language), null);
    if (text !== "" && to !== null) manuscript.write(examplesPath(to, language), text);
  }
}

export function moveSuspectsExamples(manuscript: Manuscript, from: string, to: string | null): void {
  for (const topic of ["motive", "place"]) moveExamples(manuscript, `${from}.${topic}`, to && `${to}.${topic}`);
}
