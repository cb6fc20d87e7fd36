import { STAGE, STAGES, type StageNumber } from "../case/case.ts";
import type { Forms, Game } from "./game.ts";
import { markOf } from "./marks.ts";
import { isUnsealed, type Position, stagesScored } from "./position.ts";
import { finishTime } from "./tie-break.ts";

export type Scoring = Pick<Game, "case" | "settings" | "teams" | "forms" | "marking">;

/** How much of the score an audience may know: all of it, or the open marks of the first so many stages. */
export type Scope = "all" | 0 | typeof STAGE.quiz | typeof STAGE.map;

export interface Row {
  team: string;
  name: string;
  emoji: string;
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
  const marks = played.stages[stage].fields
    .filter((field) => isInScope(scope, stage, field))
    .map(({ id }) => markOf(marking, id, forms?.[stage]?.entries[id]).points);
  const corrections = marking.corrections.filter((made) => made.team === team && made.stage === stage);
  const hint = stage === STAGE.bet ? (marking.hints[team] ?? 0) : 0;
  return [...marks, ...corrections.map(({ points }) => points)].reduce((sum, points) => sum + points, 0) - hint;
}

export function winnersOf(table: Row[]): Row[] {
  return table.filter(({ place }) => place === 1);
}

export function tableOf(scoring: Scoring, scope: Scope): Row[] {
  const breaksTies = scope === "all" && scoring.settings.tieBreak;
  const scores = scoring.teams
    .map(({ id, name, emoji }) => {
      const forms = scoring.forms[id];
      const stages = STAGES.map((stage) =>
        isInScope(scope, stage) ? stagePoints(scoring, id, forms, stage, scope) : null,
      );
      const total = stages.reduce<number>((sum, points) => sum + (points ?? 0), 0);
      return { row: { team: id, name, emoji, stages, total }, total, finish: breaksTies ? finishTime(forms) : 0 };
    })
    .sort((a, b) => b.total - a.total || a.finish - b.finish);
  return scores.map(({ row, total, finish }) => ({
    ...row,
    place: scores.findIndex((other) => other.total === total && other.finish === finish) + 1,
    tieBreak: scores.some((other) => other.total === total && other.finish !== finish),
  }));
}
