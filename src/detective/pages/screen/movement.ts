import type { StageNumber } from "../../case/case.ts";
import { type Row, winnersOf } from "../../rules/scores.ts";

/** Where a team stood before a stage's points were added. */
export interface Standing {
  /** Its row, counted from 0. */
  slot: number;
  /** Null before the first stage, when nobody has one. */
  place: number | null;
  total: number;
}

export interface Movement {
  /** By team. */
  before: Map<string, Standing>;
  /** By team: places gained, or lost if negative. */
  climbs: Map<string, number>;
  bestClimb: { places: number; teams: Row[] } | null;
  /** Null while all are level. A team that has shaken off those who shared its lead is a new leader too. */
  lead: { kind: "leads" | "takes" | "keeps" | "shared"; teams: Row[] } | null;
}

function standingsBefore(rows: Row[], stage: StageNumber, order: string[]): Map<string, Standing> {
  const played = stage > 1;
  const earlier = rows
    .map((row) => ({ row, total: row.stages.slice(0, stage - 1).reduce<number>((sum, of) => sum + (of ?? 0), 0) }))
    .sort((a, b) => b.total - a.total || order.indexOf(a.row.team) - order.indexOf(b.row.team));
  return new Map(
    earlier.map(({ row, total }, slot) => {
      const place = played ? earlier.findIndex((other) => other.total === total) + 1 : null;
      return [row.team, { slot, place, total }];
    }),
  );
}

function leadOf(rows: Row[], before: Map<string, Standing>): Movement["lead"] {
  const teams = winnersOf(rows);
  const [leader] = teams;
  if (!leader || teams.length === rows.length) return null;
  if (teams.length > 1) return { kind: "shared", teams };
  const [former, ...others] = rows.filter(({ team }) => before.get(team)?.place === 1);
  if (!former) return { kind: "leads", teams };
  return { kind: former === leader && others.length === 0 ? "keeps" : "takes", teams };
}

/**
 * What a stage did to the table. It reads only the rows, which hold no sealed points.
 * Teams that were level stood in the `order` of their registration.
 */
export function movementOf(rows: Row[], stage: StageNumber, order: string[]): Movement {
  const before = standingsBefore(rows, stage, order);
  const climbs = new Map(rows.map(({ team, place }) => [team, (before.get(team)?.place ?? place) - place]));
  const places = Math.max(0, ...climbs.values());
  const bestClimb = places > 0 ? { places, teams: rows.filter(({ team }) => climbs.get(team) === places) } : null;
  return { before, climbs, bestClimb, lead: leadOf(rows, before) };
}
