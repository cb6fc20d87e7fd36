import { isNode, isSeq, LineCounter, parseDocument } from "yaml";
import { messageOf } from "../text/errors.ts";
import { type Code, message } from "../text/message.ts";
import { type AnswerRow, rowsOfTable } from "./answer-table.ts";

function rowOfLine(text: string, line: number): AnswerRow {
  try {
    return { line, value: JSON.parse(text) };
  } catch (error) {
    return { line, problem: message("answerFile.bad-line", { reason: messageOf(error) }) };
  }
}

/** JSON is also YAML, whose parser knows the line of each item and of each fault. */
function rowsOfList(text: string): AnswerRow[] {
  const lineCounter = new LineCounter();
  const { contents, errors } = parseDocument(text, { schema: "json", lineCounter, prettyErrors: false });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const [error] = errors;
  if (error)
    return [{ line: lineAt(error.pos[0]), problem: message("answerFile.bad-list", { reason: error.message }) }];
  return (isSeq(contents) ? contents.items : []).map((item) => ({
    line: lineAt(isNode(item) ? item.range?.[0] : 0),
    value: item.toJSON(),
  }));
}

/** Splits JSON Lines, one JSON list or a table into rows. Comment lines and a Markdown fence are passed over. */
export function rowsOf(typed: string): AnswerRow[] {
  // Joining files leaves their byte-order marks at the starts of lines, and `trim` takes those too.
  const lines = typed.split("\n").map((line) => line.trim().replace(/^(```|#|\/\/).*/, ""));
  const start = lines.findIndex(Boolean);
  const first = lines[start] ?? "";
  // A file in another form would fail on every line, where one word of advice serves better.
  const advise = (code: Code): AnswerRow[] => [{ line: start + 1, problem: message(code) }];
  if (first === "{") return advise("answerFile.spread");
  if (first.startsWith("[")) return rowsOfList(lines.join("\n"));
  if (lines.some((line) => line.startsWith('{"')) || first.startsWith("{") || first === "") {
    return lines.flatMap((text, at) => (text === "" ? [] : rowOfLine(text, at + 1)));
  }
  return rowsOfTable(typed.replace(/^```\w*$/gm, "")) ?? advise("answerFile.unknown-form");
}
