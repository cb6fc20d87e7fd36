import { memo } from "../../live/memo.ts";
import { type Case, type Field, STAGES, type StageNumber } from "../case/case.ts";
import { ownWordsFields } from "../case/fields.ts";
import { fieldOfKey, findField, spell, truthOf } from "./answers.ts";
import { disputeState } from "./disputes.ts";
import type { Entry, HandIn, Judgement, Marking } from "./game.ts";
import { type Mark, markOf } from "./marks.ts";
import { PODIUM, type Scoring, tableOf } from "./scores.ts";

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

interface Group {
  field: Field;
  stage: StageNumber;
  /** The first team's. */
  entry: Entry;
  teams: string[];
}

const sameGroup = memo(
  (_: Entry, group: Group) => group,
  (_, { teams }) => teams,
);

type Stage = Case["stages"][StageNumber];

const sameHandIns = memo(
  (_: Stage, handIns: (HandIn | undefined)[]) => handIns,
  (_, handIns) => handIns,
);

/** In the order of the teams. A hand-in of another stage leaves the list as it was. */
const handInsOf = memo((stage: Stage, number: StageNumber, teams: Scoring["teams"], forms: Scoring["forms"]) =>
  sameHandIns(
    stage,
    teams.map(({ id }) => forms[id]?.[number]),
  ),
);

const groupsFrom = memo(
  (field: Field, stage: StageNumber, teams: Scoring["teams"], handIns: (HandIn | undefined)[]) => {
    const groups = new Map<string, Group>();
    teams.forEach(({ id }, index) => {
      const entry = handIns[index]?.entries[field.id];
      if (entry && !groups.get(entry.key)?.teams.push(id)) groups.set(entry.key, { field, stage, entry, teams: [id] });
    });
    for (const group of groups.values()) groups.set(group.entry.key, sameGroup(group.entry, group));
    return groups;
  },
);

/** By answer key. */
function groupsOf({ case: played, teams, forms }: Scoring, field: Field, stage: StageNumber): Map<string, Group> {
  return groupsFrom(field, stage, teams, handInsOf(played.stages[stage], stage, teams, forms));
}

const itemOf = memo(
  ({ field, stage, entry, teams }: Group, marking: Marking): QueueItem => ({
    key: entry.key,
    stage,
    field: field.id,
    answer: spell(field, entry.answer),
    reference:
      field.kind === "choice" && field.rubric && "text" in entry.answer ? field.rubric.reference : truthOf(field),
    teams,
    mark: markOf(marking, field.id, entry),
    judgement: marking.judgements[entry.key] ?? null,
    disputes: teams
      .filter((team) => disputeState(marking, team, field.id, entry) === "open")
      .map((id) => {
        const notes = marking.disputes.filter(({ team, key }) => team === id && key === entry.key);
        return { team: id, note: notes.flatMap(({ note }) => note || []).join(" / ") };
      }),
  }),
  ({ entry: { key } }, { voided, disputes, rulings, judgements }) => [voided, disputes, rulings[key], judgements[key]],
);

/** Every distinct answer to a field that has been handed in. */
export function answersTo(scoring: Scoring, id: string): QueueItem[] {
  const found = findField(scoring.case, id);
  const groups = found ? groupsOf(scoring, found.field, found.stage).values() : [];
  return Array.from(groups, (group) => itemOf(group, scoring.marking));
}

export function findAnswer(scoring: Scoring, key: string): QueueItem | undefined {
  const found = findField(scoring.case, fieldOfKey(key));
  const group = found && groupsOf(scoring, found.field, found.stage).get(key);
  return group && itemOf(group, scoring.marking);
}

/** A rule marks every answer to any other field. */
const fieldsForHost = memo((played: Case, disputes: Marking["disputes"]) => {
  const disputed = new Set(disputes.flatMap(({ field, settledBy }) => (settledBy === null ? field : [])));
  return STAGES.flatMap((stage) =>
    played.stages[stage].fields
      .filter((field) => (field.kind !== "time" && field.rubric) || disputed.has(field.id))
      .map((field) => ({ field, stage })),
  );
});

const queueFrom = memo(
  (_: Scoring["teams"], scoring: Scoring) => {
    const queue: QueueItem[] = [];
    for (const { field, stage } of fieldsForHost(scoring.case, scoring.marking.disputes)) {
      for (const group of groupsOf(scoring, field, stage).values()) {
        const item = itemOf(group, scoring.marking);
        if (isUnmarked(item) || item.disputes.length > 0) queue.push(item);
      }
    }
    return queue;
  },
  (_, scoring) => [scoring.case, scoring.forms, scoring.marking],
);

/** The answers that have no mark yet, or are disputed, in the order of the forms. */
export function queueOf(scoring: Scoring): QueueItem[] {
  return queueFrom(scoring.teams, scoring);
}

/** All that decides who gave which answers to the fields of these stages, as the inputs of a memo. */
export function givenIn({ case: played, teams, forms }: Scoring, stages: StageNumber[]): unknown[] {
  return [played, teams, ...stages.map((stage) => handInsOf(played.stages[stage], stage, teams, forms))];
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

/** The judge's own ✗ marks of teams that would move into or within the top three if those marks were wrong. */
export function worthASecondLook(scoring: Scoring): QueueItem[] {
  const table = tableOf(scoring, "all");
  const podium = table.slice(0, PODIUM);
  const refused = ownWordsFields(scoring.case)
    .flatMap(({ id }) => answersTo(scoring, id))
    .filter(({ mark }) => mark.state === "wrong" && mark.by === "ai");
  const atStake = new Map<string, number>();
  for (const { teams, stage, field } of refused) {
    for (const team of teams)
      atStake.set(team, (atStake.get(team) ?? 0) + (scoring.forms[team]?.[stage]?.entries[field]?.worth ?? 0));
  }
  const contenders = table.filter(({ team, total }, index) => {
    const best = total + (atStake.get(team) ?? 0);
    return podium.some((rival, at) => at !== index && rival.total >= total && best >= rival.total);
  });
  const contending = new Set(contenders.map(({ team }) => team));
  return refused.filter(({ teams }) => teams.some((team) => contending.has(team)));
}
