import { memo } from "../../live/memo.ts";
import { STAGE, STAGES, type StageNumber } from "../case/case.ts";
import type { Forms, Game, Team } from "./game.ts";
import { markOf } from "./marks.ts";
import { isUnsealed, type Position, stagesScored } from "./position.ts";
import { type Sheets, sheetsOf } from "./sheets.ts";
import { finishTime } from "./tie-break.ts";

export const PODIUM = 3;

export type Scoring = Pick<Game, "case" | "settings" | "teams" | "forms" | "marking">;

/** How much of the score an audience may know: all of it, or the open marks of the first so many stages. */
export type Scope = "all" | 0 | typeof STAGE.quiz | typeof STAGE.map;

export interface Row {
  team: string;
  name: string;
  emoji: string;
  look: number;
  place: number;
  /** Null for a stage that is unplayed or sealed. */
  stages: (number | null)[];
  total: number;
  /** The place rests on who handed in the last stage first. */
  tieBreak: boolean;
}

export function scoringOf({ case: played, settings, teams, forms, marking }: Game): Scoring {
  return { case: played, settings, teams, forms, marking };
}

export function publicScope(position: Position): Scope {
  if (isUnsealed(position)) return "all";
  const scored = stagesScored(position);
  return scored === 0 || scored === STAGE.quiz ? scored : STAGE.map;
}

export function isInScope(scope: Scope, stage: StageNumber, field?: { sealed: boolean }): boolean {
  return scope === "all" || (stage <= scope && !field?.sealed);
}

export function stagePoints(
  { case: played, marking }: Pick<Scoring, "case" | "marking">,
  team: string,
  forms: Forms | undefined,
  stage: StageNumber,
  scope: Scope,
): number {
  let points = stage === STAGE.bet ? 0 - (marking.hints[team] ?? 0) : 0;
  const entries = forms?.[stage]?.entries;
  for (const field of entries ? played.stages[stage].fields : []) {
    if (isInScope(scope, stage, field)) points += markOf(marking, field.id, entries?.[field.id]).points;
  }
  for (const made of marking.corrections) if (made.team === team && made.stage === stage) points += made.points;
  return points;
}

export function winnersOf(table: Row[]): Row[] {
  return table.filter(({ place }) => place === 1);
}

interface Score extends Omit<Row, "place" | "tieBreak"> {
  /** What breaks a tie: the lower wins. */
  finish: number;
}

function scoreOf({ id, name, emoji, look }: Team, scoring: Scoring, scope: Scope): Score {
  const forms = scoring.forms[id];
  const stages = STAGES.map((stage) =>
    isInScope(scope, stage) ? stagePoints(scoring, id, forms, stage, scope) : null,
  );
  const total = stages.reduce<number>((sum, points) => sum + (points ?? 0), 0);
  const finish = scope === "all" && scoring.settings.tieBreak ? finishTime(forms) : 0;
  return { team: id, name, emoji, look, stages, total, finish };
}

const rowOf = memo((score: Score, place: number, tieBreak: boolean): Row => {
  const { team, name, emoji, look, stages, total } = score;
  return { team, name, emoji, look, stages, total, place, tieBreak };
});

function ranked(scores: Score[]): Row[] {
  const sorted = scores.toSorted((a, b) => b.total - a.total || a.finish - b.finish);
  let place = 0;
  let tieBreak = false;
  return sorted.map((score, index) => {
    const above = sorted[index - 1];
    if (above?.total !== score.total) {
      let last = index;
      while (sorted[last + 1]?.total === score.total) last++;
      tieBreak = sorted[last]?.finish !== score.finish;
    }
    if (above?.total !== score.total || above.finish !== score.finish) place = index + 1;
    return rowOf(score, place, tieBreak);
  });
}

export function tableOf(scoring: Scoring, scope: Scope): Row[] {
  return scope === "all"
    ? standingsOf(scoring).table
    : ranked(scoring.teams.map((team) => scoreOf(team, scoring, scope)));
}

const keysForJudge = memo((forms: Forms) =>
  Object.values(forms).flatMap(({ entries }) =>
    Object.values(entries).flatMap(({ key, byRule }) => (byRule === null ? key : [])),
  ),
);

const cardOf = memo(
  (team: Team, scoring: Scoring) => ({
    score: scoreOf(team, scoring, "all"),
    sheets: sheetsOf(scoring.forms[team.id], scoring.marking),
  }),
  ({ id }, { case: played, settings, forms: { [id]: forms }, marking }) => {
    const { voided, rulings, judgements, corrections, hints } = marking;
    const inputs: unknown[] = [played, settings, forms, voided, rulings, corrections, hints[id]];
    if (forms) for (const key of keysForJudge(forms)) inputs.push(judgements[key]);
    return inputs;
  },
);

const standingsFrom = memo(
  (_: Team[], cards: ReturnType<typeof cardOf>[]) => {
    const sheets: Record<string, Sheets> = {};
    for (const card of cards) sheets[card.score.team] = card.sheets;
    return { table: ranked(cards.map(({ score }) => score)), sheets };
  },
  (_, cards) => cards,
);

/** The whole table, and each team's marked forms. What did not change since the last call keeps its identity. */
export function standingsOf(scoring: Scoring): { table: Row[]; sheets: Record<string, Sheets> } {
  return standingsFrom(
    scoring.teams,
    scoring.teams.map((team) => cardOf(team, scoring)),
  );
}
