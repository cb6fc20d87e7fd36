import { memo } from "../../../live/memo.ts";
import { type Part, part } from "../../../live/rules.ts";
import { type Field, STAGES, type StageNumber } from "../../case/case.ts";
import { minutesApart, parseTime } from "../../case/time.ts";
import { truthOf } from "../answers.ts";
import { disputeState } from "../disputes.ts";
import type { Entry, Forms, Game, Marking, Team } from "../game.ts";
import { groundsOf, type Mark, markOf } from "../marks.ts";
import { stagesScored } from "../position.ts";
import { isInScope, publicScope, type Scope, stagePoints } from "../scores.ts";

const NEAR_MINUTES = 15;
const SURE_ENOUGH = 0.75;

export interface FieldResult {
  field: string;
  mark: Mark | { state: "sealed" };
  dispute: { settled: boolean; replaced?: true } | null;
  /** The host's comment on a disputed answer. */
  comment: string | null;
  /** Only once the reveal is over. */
  truth: { answer: string; clue: Field["clue"]; reason: string | null; near: boolean } | null;
}

export interface StageResult {
  stage: StageNumber;
  /** Null while the stage is sealed. */
  points: number | null;
  fields: FieldResult[];
  corrections: { points: number; comment: string }[];
}

function isNearMiss(marking: Marking, field: Field, entry: Entry | undefined): boolean {
  if (!entry || markOf(marking, field.id, entry).state !== "wrong") return false;
  const time = field.kind === "time" && "text" in entry.answer ? parseTime(entry.answer.text) : null;
  if (field.kind === "time") return time !== null && minutesApart(time, field.answer) <= field.tolerance + NEAR_MINUTES;
  const judgement = marking.judgements[entry.key];
  return judgement?.kind === "verdict" && (judgement.correct || judgement.confidence < SURE_ENOUGH);
}

function fieldResult(
  marking: Marking,
  team: string,
  field: Field,
  entry: Entry | undefined,
  scope: Scope,
): FieldResult {
  const mark = markOf(marking, field.id, entry);
  const dispute = disputeState(marking, team, field.id, entry);
  const judgement = entry && marking.judgements[entry.key];
  const reason = "by" in mark && mark.by === "ai" && judgement?.kind === "verdict" ? judgement.reason : null;
  return {
    field: field.id,
    mark,
    dispute: dispute && { settled: dispute !== "open", ...(dispute === "replaced" && { replaced: true }) },
    comment: (dispute === "settled" && entry && marking.rulings[entry.key]?.comment) || null,
    truth:
      scope === "all"
        ? { answer: truthOf(field), clue: field.clue, reason, near: isNearMiss(marking, field, entry) }
        : null,
  };
}

/** The latest marking that made a difference to a team, so that another's dispute or hint does not rebuild its results. */
const markingFor = memo(
  (_team: Team, _forms: Forms | undefined, marking: Marking) => marking,
  ({ id }, forms, marking) => [
    forms,
    marking.voided,
    marking.hints[id],
    ...marking.corrections.filter(({ team }) => team === id),
    ...marking.disputes.filter(({ team }) => team === id),
    ...Object.values(forms ?? {}).flatMap((handIn) => groundsOf(handIn, marking)),
  ],
);

export function resultsPart({ case: played, published, position }: Game, team: Team): Part<StageResult[]> {
  const { id } = team;
  const forms = published.forms[id];
  const inputs = {
    played,
    marking: markingFor(team, forms, published.marking),
    forms,
    scope: publicScope(position),
    scored: stagesScored(position),
  };
  return part("results", inputs, ({ played, marking, forms, scope, scored }) =>
    STAGES.filter((stage) => stage <= scored).map((stage): StageResult => {
      const open = isInScope(scope, stage);
      const corrections = marking.corrections.filter((made) => open && made.team === id && made.stage === stage);
      return {
        stage,
        points: open ? stagePoints({ case: played, marking }, id, forms, stage, scope) : null,
        fields: played.stages[stage].fields.map((field) =>
          isInScope(scope, stage, field)
            ? fieldResult(marking, id, field, forms?.[stage]?.entries[field.id], scope)
            : { field: field.id, mark: { state: "sealed" }, dispute: null, comment: null, truth: null },
        ),
        corrections: corrections.map(({ points, comment }) => ({ points, comment })),
      };
    }),
  );
}
