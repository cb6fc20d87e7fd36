import { CsvError, parse } from "csv-parse/sync";
import { isScalar, isSeq, parseDocument } from "yaml";
import { type Message, message } from "../text/message.ts";

/** One answer's line in its file, with its value or with why it has none. */
export type AnswerRow = { line: number } & ({ value: unknown } | { problem: Message });

/** The row of headings, which may lie under a title. The sign next to "answer" separates the cells. */
const HEADINGS = /([,;\t])[" ]*answer[" ]*(?:\1|$)|^[" ]*answer[" ]*([,;\t])/i;
/** A list's columns may repeat or be numbered: `points 1`, `points_2`. */
const LIST_COLUMN = /^(reference|points|decoys)[\W_]*\d*$/;

function itemsOf(key: string, cell: string): unknown[] {
  // Scripts export a whole list into one cell, as ["a", "b"] or ['a', 'b'].
  const list = /^\[\s*(["'].*)?\]$/s.test(cell) && parseDocument(cell, { schema: "failsafe" });
  if (list && list.errors.length === 0 && isSeq(list.contents) && list.contents.items.every(isScalar))
    return list.toJSON();
  return (key === "reference" ? [cell] : cell.split("\n")).filter(Boolean);
}

function rowOf(headings: string[], cells: string[], line: number): AnswerRow {
  if (cells.slice(headings.length).some(Boolean)) return { line, problem: message("answerFile.extra-cells") };
  const texts = new Map<string, string>();
  const lists = new Map<string, unknown[]>();
  for (const [at, cell] of cells.entries()) {
    const heading = headings[at];
    const key = LIST_COLUMN.exec(heading ?? "")?.[1];
    if (key) lists.set(key, [...(lists.get(key) ?? []), ...itemsOf(key, cell)]);
    else if (heading) texts.set(heading, cell);
  }
  return { line, value: Object.fromEntries([...texts, ...lists]) };
}

/** A sheet saved with commas, semicolons or tabs. Undefined if no row of it holds the headings. */
export function rowsOfTable(text: string): AnswerRow[] | undefined {
  const lines = text.split("\n");
  const top = lines.findIndex((line) => HEADINGS.test(line));
  const [, before, after] = HEADINGS.exec(lines[top] ?? "") ?? [];
  if (top < 0) return undefined;
  const records: { cells: string[]; line: number }[] = [];
  let line = top + 1;
  try {
    parse(lines.slice(top).join("\n"), {
      delimiter: before ?? after,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      on_record(cells, { lines: read }) {
        records.push({ cells: cells.map((cell) => cell.trim()), line });
        line = top + read + 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return [{ line, problem: message("answerFile.open-quote") }];
  }
  const [head, ...body] = records.filter(({ cells }) => cells.some(Boolean));
  const headings = head?.cells.map((cell) => cell.toLowerCase()) ?? [];
  const twice = headings.find((name, at) => name && !LIST_COLUMN.test(name) && headings.indexOf(name) < at);
  if (twice) return [{ line: top + 1, problem: message("answerFile.column-twice", { heading: twice }) }];
  return body.map((record) => rowOf(headings, record.cells, record.line));
}
