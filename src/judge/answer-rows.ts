import { isNode, isSeq, LineCounter, parseDocument } from "yaml";

/** One answer's place in its file, with its value or with why it has none. */
export type Row = { line: number } & ({ value: unknown } | { problem: string });

const ADVICE = {
  table:
    "this is a table, not JSON. Convert it first, for example with Miller: mlr -S --icsv --ojsonl cat FILE.csv (add --ifs semicolon or --ifs tab if need be)",
  workbook:
    "this is a workbook or an archive, not JSON. Save it as CSV, then convert it: mlr -S --icsv --ojsonl cat FILE.csv",
  spread: "an object is spread over several lines. Put each on one line (jq -c . FILE), or all in one [ ] list",
};

/** A file in another form would fail on every line, where one word of advice serves better. */
function adviceFor(firstLine: string): string | undefined {
  if (firstLine.startsWith("PK\x03\x04")) return ADVICE.workbook;
  if (firstLine === "{") return ADVICE.spread;
  return /^[^{]*[,;\t]/.test(firstLine) ? ADVICE.table : undefined;
}

function rowOfLine(text: string, line: number): Row {
  try {
    return { line, value: JSON.parse(text) };
  } catch (error) {
    return { line, problem: `each line must hold one whole JSON object (${error instanceof Error && error.message})` };
  }
}

/** JSON is also YAML, whose parser knows the line of each item and of each fault. */
function rowsOfList(text: string): Row[] {
  const lineCounter = new LineCounter();
  const { contents, errors } = parseDocument(text, { schema: "json", lineCounter, prettyErrors: false });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const [error] = errors;
  if (error) return [{ line: lineAt(error.pos[0]), problem: `the list is not valid JSON (${error.message})` }];
  return (isSeq(contents) ? contents.items : []).map((item) => ({
    line: lineAt(isNode(item) ? item.range?.[0] : 0),
    value: item.toJSON(),
  }));
}

/** Splits JSON Lines, or one JSON list, into rows. Comment lines and a Markdown fence are passed over. */
export function rowsOf(typed: string): Row[] {
  // Joining files leaves their byte-order marks at the starts of lines, and `trim` takes those too.
  const lines = typed.split("\n").map((line) => line.trim().replace(/^(```|#|\/\/).*/, ""));
  const start = lines.findIndex(Boolean);
  const first = lines[start] ?? "";
  if (first.startsWith("[")) return rowsOfList(lines.join("\n"));
  const advice = adviceFor(first);
  if (advice) return [{ line: start + 1, problem: advice }];
  return lines.flatMap((text, at) => (text === "" ? [] : rowOfLine(text, at + 1)));
}
