import { memo } from "../../live/memo.ts";
import { type ByStage, STAGES } from "../case/case.ts";
import { answersOf } from "./answers.ts";
import type { Answers, Forms, HandIn, Marking } from "./game.ts";
import { groundsOf, type Mark, markOf } from "./marks.ts";

/** A form as the host sees it, marked. */
export interface Sheet extends Pick<HandIn, "at" | "by"> {
  answers: Answers;
  marks: Record<string, Mark & { key: string }>;
}

export type Sheets = Partial<ByStage<Sheet>>;

const answersIn = memo(answersOf);

const sheetOf = memo((handIn: HandIn, marking: Marking): Sheet => {
  const marks: Sheet["marks"] = {};
  for (const id in handIn.entries) {
    const entry = handIn.entries[id];
    if (entry) marks[id] = Object.assign(markOf(marking, id, entry), { key: entry.key });
  }
  return { at: handIn.at, by: handIn.by, answers: answersIn(handIn), marks };
}, groundsOf);

export function sheetsOf(forms: Forms | undefined, marking: Marking): Sheets {
  const sheets: Sheets = {};
  for (const stage of STAGES) if (forms?.[stage]) sheets[stage] = sheetOf(forms[stage], marking);
  return sheets;
}
