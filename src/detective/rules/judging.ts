import { memo } from "../../live/memo.ts";
import type { Due } from "../../live/rules.ts";
import type { Field } from "../case/case.ts";
import { read } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import type { Answer, Game } from "./game.ts";
import { DRAFT_REST_MS } from "./limits.ts";
import { isOver, liveStage } from "./position.ts";
import { findAnswer, isWithJudge, queueOf } from "./queue.ts";
import { type Decision, refuse } from "./refusals.ts";
import { fieldsForJudge, type JudgedField, judgedField } from "./teaching.ts";
import { outstanding } from "./timer.ts";

export interface JudgeJob {
  kind: "judge";
  about: JudgedField;
  key: string;
  onDraft: boolean;
  answer: string;
}

type Owed = Due<never, JudgeJob>["jobs"][number];

const readingOf = memo((answer: Answer, field: Field) => read(field, answer));

function jobsOnForms(game: Game): Owed[] {
  const owed: Owed[] = [];
  for (const item of queueOf(game)) {
    const rubric = isWithJudge(item) && fieldsForJudge(game.case).find(({ id }) => id === item.field)?.rubric;
    if (!rubric) continue;
    const { key, answer } = item;
    const job: JudgeJob = { kind: "judge", about: judgedField(game, rubric), key, onDraft: false, answer };
    owed.push({ key, notBefore: 0, job });
  }
  return owed;
}

/** Own-words answers with no mark yet: those handed in first, then drafts once they have rested. */
export function judgeJobs(game: Game): Owed[] {
  if (isOver(game.position)) return [];
  const { judgements, rulings, voided } = game.marking;
  const owed = jobsOnForms(game);
  const stage = liveStage(game.position);
  if (stage === null) return owed;
  const taken = new Set(owed.map(({ key }) => key));
  const drafts = outstanding(game).map(({ id }) => game.drafts[id]?.[stage]);
  for (const field of game.case.stages[stage].fields) {
    if (field.kind === "time" || !field.rubric || voided.includes(field.id)) continue;
    const about = judgedField(game, field.rubric);
    for (const draft of drafts) {
      const answer = draft?.answers[field.id];
      if (!draft || !answer || !("text" in answer)) continue;
      const { key, byRule } = readingOf(answer, field);
      if (byRule !== null || judgements[key] || rulings[key] || taken.has(key)) continue;
      taken.add(key);
      const job: JudgeJob = { kind: "judge", about, key, onDraft: true, answer: answer.text };
      owed.push({ key, notBefore: draft.at + DRAFT_REST_MS, job });
    }
  }
  return owed;
}

export function recordJudgement(game: Game, { key, outcome, onDraft }: CommandOf<"judged">): Decision {
  const handedIn = findAnswer(game, key);
  if (!(handedIn && isWithJudge(handedIn)) && !judgeJobs(game).some((owed) => owed.key === key))
    return refuse("not-owed");
  if (!outcome.ok) return [{ type: "judged", key, judgement: { kind: "failure", cause: outcome.cause, onDraft } }];
  const { verdict } = outcome;
  const stands = verdict.calibrated && verdict.confidence >= game.settings.threshold;
  return [{ type: "judged", key, judgement: { kind: "verdict", ...verdict, stands } }];
}
