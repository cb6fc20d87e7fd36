import writeXlsxFile from "write-excel-file/node";
import type { Language } from "../../text/language.ts";
import { translator } from "../../ui/translator.ts";
import { STAGES } from "../case/case.ts";
import { describeEntry } from "../locales/protocol.ts";
import type { Game } from "../rules/game.ts";
import { stagesOpened } from "../rules/position.ts";
import { isInScope, publicScope, scoringOf, tableOf } from "../rules/scores.ts";

type Cell = string | number;

const words = translator({
  place: { ru: "Место", en: "Place" },
  team: { ru: "Команда", en: "Team" },
  stage: { ru: "Этап {{stage}}", en: "Stage {{stage}}" },
  total: { ru: "Итого", en: "Total" },
  tieBreak: { ru: "Тай-брейк", en: "Tie-break" },
  with: { ru: "{{column}} (с закрытыми баллами)", en: "{{column}} (with sealed points)" },
  without: { ru: "{{column}} (без закрытых баллов)", en: "{{column}} (without sealed points)" },
  time: { ru: "Время (UTC)", en: "Time (UTC)" },
  host: { ru: "Ведущий", en: "Host" },
  action: { ru: "Действие", en: "Action" },
  subject: { ru: "Предмет", en: "Subject" },
  detail: { ru: "Подробности", en: "Details" },
});

/** Before the reveal, the heading of each column that sealed points bear on says whether it holds them. */
export function resultRows(game: Game, lng: Language, sealed: "show" | "hide"): Cell[][] {
  const scope = publicScope(game.position);
  const secret = STAGES.filter(
    (stage) =>
      stage <= stagesOpened(game.position) &&
      game.case.stages[stage].fields.some((field) => !isInScope(scope, stage, field)),
  );
  const heading = (column: string, isSecret = secret.length > 0): string =>
    isSecret ? words(sealed === "show" ? "with" : "without", { lng, column }) : column;
  const stages = STAGES.map((stage) => heading(words("stage", { lng, stage }), secret.includes(stage)));
  const [place, total] = [heading(words("place", { lng })), heading(words("total", { lng }))];
  return [
    [place, words("team", { lng }), ...stages, total, words("tieBreak", { lng })],
    ...tableOf(scoringOf(game), sealed === "show" ? "all" : scope).map((row) => [
      row.place,
      row.name,
      ...row.stages.map((points) => points ?? ""),
      row.total,
      row.tieBreak ? "✓" : "",
    ]),
  ];
}

export function protocolRows(game: Game, lng: Language): Cell[][] {
  return [
    (["time", "host", "action", "team", "subject", "detail"] as const).map((column) => words(column, { lng })),
    ...game.protocol.map((entry) => {
      const { action, subject } = describeEntry(entry, game.case, lng);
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

/** Excel splits a line only at its own language's list separator. */
const SEPARATORS = { ru: ";", en: "," };

/** The byte-order mark tells Excel that this is UTF-8. */
export function toCsv(rows: Cell[][], language: Language): string {
  return `\uFEFF${rows.map((row) => `${row.map(csvCell).join(SEPARATORS[language])}\r\n`).join("")}`;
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
