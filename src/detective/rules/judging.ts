import type { Due } from "../../live/rules.ts";
import { type Field, STAGES } from "../case/case.ts";
import { read } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import type { Answer, Game } from "./game.ts";
import { DRAFT_REST_MS } from "./limits.ts";
import { isOver, liveStage } from "./position.ts";
import { type Decision, refuse } from "./refusals.ts";
import { type JudgedField, judgedField } from "./teaching.ts";

export interface JudgeJob {
  kind: "judge";
  about: JudgedField;
  key: string;
  onDraft: boolean;
  answer: string;
}

type Owed = Due<never, JudgeJob>["jobs"][number];

// Every commit asks what is owed, and most drafts have not changed since the last time.
const readings = new WeakMap<Answer, ReturnType<typeof read>>();

/** Own-words answers with no mark yet: those handed in first, then drafts once they have rested. */
export function judgeJobs(game: Game): Owed[] {
  if (isOver(game.position)) return [];
  const { judgements, rulings, voided } = game.marking;
  const owed = new Map<string, Owed>();
  const consider = (field: Field, answer: Answer | undefined, restedAt: number | null): void => {
    if (!answer || !("text" in answer) || field.kind === "time" || !field.rubric) return;
    const reading = readings.get(answer) ?? read(field, answer);
    readings.set(answer, reading);
    const { key, byRule } = reading;
    const judgement = judgements[key];
    const onDraft = restedAt !== null;
    const settled = judgement && (judgement.kind === "verdict" || onDraft || !judgement.onDraft);
    if (byRule !== null || settled || rulings[key] || owed.has(key)) return;
    const about = judgedField(game, field.rubric);
    owed.set(key, { key, notBefore: restedAt ?? 0, job: { kind: "judge", about, key, onDraft, answer: answer.text } });
  };
  const judged = (fields: Field[]): Field[] =>
    fields.filter((field) => field.kind !== "time" && field.rubric && !voided.includes(field.id));

  for (const stage of STAGES) {
    for (const field of judged(game.case.stages[stage].fields)) {
      for (const { id } of game.teams) consider(field, game.forms[id]?.[stage]?.entries[field.id]?.answer, null);
    }
  }
  const stage = liveStage(game.position);
  if (stage === null) return [...owed.values()];
  for (const field of judged(game.case.stages[stage].fields)) {
    for (const { id } of game.teams) {
      const draft = game.drafts[id]?.[stage];
      if (draft && !game.forms[id]?.[stage]) consider(field, draft.answers[field.id], draft.at + DRAFT_REST_MS);
    }
  }
  return [...owed.values()];
}

export function recordJudgement(game: Game, { key, outcome, onDraft }: CommandOf<"judged">): Decision {
  if (!judgeJobs(game).some((owed) => owed.key === key)) return refuse("not-owed");
  if (!outcome.ok) return [{ type: "judged", key, judgement: { kind: "failure", cause: outcome.cause, onDraft } }];
  const { verdict } = outcome;
  const stands = verdict.calibrated && verdict.confidence >= game.settings.threshold;
  return [{ type: "judged", key, judgement: { kind: "verdict", ...verdict, stands } }];
}
