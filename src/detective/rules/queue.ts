import { STAGES, type StageNumber } from "../case/case.ts";
import { spell, truthOf } from "./answers.ts";
import { disputeState } from "./disputes.ts";
import type { Judgement } from "./game.ts";
import { type Mark, markOf } from "./marks.ts";
import { PODIUM } from "./reveal.ts";
import { type Scoring, tableOf } from "./scores.ts";

/** One answer to one field, with every team that gave it. */
export interface QueueItem {
  key: string;
  stage: StageNumber;
  field: string;
  answer: string;
  reference: string;
  teams: string[];
  mark: Mark;
  judgement: Judgement | null;
  disputes: { team: string; note: string }[];
}

/** Every distinct answer that has been handed in. */
export function answersGiven({ case: played, teams, forms, marking }: Scoring): QueueItem[] {
  const items = new Map<string, QueueItem>();
  for (const stage of STAGES) {
    for (const field of played.stages[stage].fields) {
      for (const { id } of teams) {
        const entry = forms[id]?.[stage]?.entries[field.id];
        if (!entry) continue;
        const item = items.get(entry.key) ?? {
          key: entry.key,
          stage,
          field: field.id,
          answer: spell(field, entry.answer),
          reference:
            field.kind === "choice" && field.rubric && "text" in entry.answer ? field.rubric.reference : truthOf(field),
          teams: [],
          mark: markOf(marking, field.id, entry),
          judgement: marking.judgements[entry.key] ?? null,
          disputes: [],
        };
        item.teams.push(id);
        items.set(entry.key, item);
        if (disputeState(marking, id, field.id, entry) !== "open") continue;
        const notes = marking.disputes.filter(({ team, key }) => team === id && key === entry.key);
        item.disputes.push({ team: id, note: notes.flatMap(({ note }) => note || []).join(" / ") });
      }
    }
  }
  return [...items.values()];
}

export function isUnmarked({ mark }: QueueItem): boolean {
  return mark.state === "pending";
}

export function isInOwnWords({ key, field }: QueueItem): boolean {
  return key.startsWith(`${field}|~`);
}

/** No verdict has come yet, or the judge failed on the draft and is trying again. */
export function isWithJudge({ mark, judgement }: QueueItem): boolean {
  return mark.state === "pending" && (judgement === null || (judgement.kind === "failure" && judgement.onDraft));
}

export function needsHost(item: QueueItem): boolean {
  return isUnmarked(item) || item.disputes.length > 0;
}

/** The judge's own ✗ marks of teams that would move into or within the top three if those marks were wrong. */
export function worthASecondLook(scoring: Scoring, given: QueueItem[]): QueueItem[] {
  const table = tableOf(scoring, "all");
  const podium = table.slice(0, PODIUM);
  const refused = given.filter(({ mark }) => mark.state === "wrong" && mark.by === "ai");
  const contenders = table.filter(({ team, total }, index) => {
    const atStake = refused.map(({ teams, stage, field }) =>
      teams.includes(team) ? (scoring.forms[team]?.[stage]?.entries[field]?.worth ?? 0) : 0,
    );
    const best = atStake.reduce((sum, points) => sum + points, total);
    return podium.some((rival, at) => at !== index && rival.total >= total && best >= rival.total);
  });
  return refused.filter(({ teams }) => contenders.some(({ team }) => teams.includes(team)));
}
