import writeXlsxFile from "write-excel-file/node";
import type { Language } from "../../text/language.ts";
import { translator } from "../../text/translator.ts";
import { STAGES } from "../case/case.ts";
import { describeEntry } from "../locales/protocol.ts";
import type { Game } from "../rules/game.ts";
import { stagesOpened } from "../rules/position.ts";
import { isInScope, publicScope, scoringOf, tableOf } from "../rules/scores.ts";

type Cell = string | number;

const words = translator("exports");

/** Before the reveal, the heading of each column that sealed points bear on says whether it holds them. */
export function resultRows(game: Game, language: Language, sealed: "show" | "hide"): Cell[][] {
  const scope = publicScope(game.position);
  const secret = STAGES.filter(
    (stage) =>
      stage <= stagesOpened(game.position) &&
      game.case.stages[stage].fields.some((field) => !isInScope(scope, stage, field)),
  );
  const heading = (column: string, isSecret = secret.length > 0): string =>
    isSecret ? words(sealed === "show" ? "with" : "without", { column }, language) : column;
  const stages = STAGES.map((stage) => heading(words("stage", { stage }, language), secret.includes(stage)));
  const [place, total] = [heading(words("place", {}, language)), heading(words("total", {}, language))];
  return [
    [place, words("team", {}, language), ...stages, total, words("tieBreak", {}, language)],
    ...tableOf(scoringOf(game), sealed === "show" ? "all" : scope).map((row) => [
      row.place,
      row.name,
      ...row.stages.map((points) => points ?? ""),
      row.total,
      row.tieBreak ? "✓" : "",
    ]),
  ];
}

export function protocolRows(game: Game, language: Language): Cell[][] {
  return [
    (["time", "host", "action", "team", "subject", "detail"] as const).map((column) => words(column, {}, language)),
    ...game.protocol.map((entry) => {
      const { action, subject } = describeEntry(entry, game.case, language);
      return [
        new Date(entry.at).toISOString(),
        entry.host ?? "",
        action,
        entry.team ?? "",
        subject,
        entry.detail ?? "",
      ];
    }),
  ];
}

function csvCell(cell: Cell): string {
  if (typeof cell === "number") return String(cell);
  // A spreadsheet would run a team's name as a formula.
  const text = /^\s*[=+\-@＝＋－＠]/.test(cell) ? `'${cell}` : cell;
  return `"${text.replaceAll('"', '""')}"`;
}

/** The byte-order mark tells Excel that this is UTF-8, and it splits a line only at its own language's separator. */
export function toCsv(rows: Cell[][], language: Language): string {
  return `\uFEFF${rows.map((row) => `${row.map(csvCell).join(words("separator", {}, language))}\r\n`).join("")}`;
}

export function toXlsx(rows: Cell[][]): Promise<Buffer> {
  const cells = rows.map((row, index) =>
    row.map((value) =>
      typeof value === "number"
        ? { type: Number, value }
        : { type: String, value, ...(index === 0 && { fontWeight: "bold" as const }) },
    ),
  );
  const columns = (rows[0] ?? []).map((_, at) => ({
    width: Math.min(60, 2 + rows.reduce((widest, row) => Math.max(widest, String(row[at]).length), 0)),
  }));
  return writeXlsxFile(cells, { columns, stickyRowsCount: 1 }).toBuffer();
}
