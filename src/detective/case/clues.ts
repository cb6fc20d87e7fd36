import { message } from "../../text/message.ts";
import type { Path, ReportFinding } from "./findings.ts";
import type { CaseFile } from "./format.ts";

interface WrittenClue {
  clue: CaseFile["bet"]["clue"];
  path: Path;
  /** Why no answer round shows its field, if none does. */
  withheld: "sealed" | "late" | null;
}

/** The clue of every field. */
export function cluesOf({ quiz, map, bet, reconstruction }: CaseFile): WrittenClue[] {
  const at = (field: Path, { clue }: Pick<WrittenClue, "clue">, withheld: WrittenClue["withheld"]): WrittenClue => ({
    clue,
    path: [...field, "clue"],
    withheld,
  });
  return [
    ...quiz.questions.map((question, index) => at(["quiz", "questions", index], question, null)),
    ...Object.entries(map.suspects).flatMap(([id, row]) =>
      Object.entries(row).map(([name, field]) =>
        at(["map", "suspects", id, name], field, field.sealed ? "sealed" : null),
      ),
    ),
    at(["bet"], bet, "late"),
    ...(["who", "weapon", "where", "when", "motive", "how"] as const).map((name) =>
      at(["reconstruction", name], reconstruction[name], "late"),
    ),
  ];
}

export function checkSafeClues(file: CaseFile, report: ReportFinding): void {
  for (const { clue, path, withheld } of cluesOf(file)) {
    if (clue.safe && withheld) report("CASE_SAFE", [...path, "safe"], message(`caseValue.safe-${withheld}`), "warning");
  }
}
