import type { Rooms } from "../../../live/rooms.ts";
import type { Store } from "../../../store/store.ts";
import { type Detective, detective, type GameSummary } from "../../rules/detective.ts";
import { isOver } from "../../rules/position.ts";
import { nightReport } from "./night-report.ts";
import { FIGURES, type Figures } from "./records.ts";

/** A real game that was played to its end. */
export interface Night extends Omit<Figures, "sequence">, Pick<GameSummary, "caseId" | "date" | "venue"> {
  id: string;
  host: string;
}

export interface Badges {
  plays: number;
  /** The share of teams that named the culprit in the end. */
  solveRate: number | null;
  rating: number | null;
}

export async function finishedNights({ db, records }: Store, rooms: Rooms<Detective>): Promise<Night[]> {
  const rows = await db
    .selectFrom("rooms")
    .selectAll()
    .select((query) =>
      query
        .selectFrom("events")
        .select(({ fn }) => fn.max("sequence").as("last"))
        .whereRef("room", "=", "rooms.id")
        .as("sequence"),
    )
    .where("kind", "=", detective.kind)
    .orderBy("created_at", "desc")
    .execute();
  const cached = new Map((await records.list(FIGURES)).map(({ id, value }) => [id, value]));
  const nights: Night[] = [];
  for (const { sequence, ...record } of rows) {
    const { caseId, date, venue, position, rehearsal }: GameSummary = JSON.parse(record.summary);
    if (rehearsal || !isOver(position)) continue;
    let figures = cached.get(record.id);
    if (!figures || figures.sequence !== Number(sequence)) {
      const { teams, solved, stars } = nightReport((await rooms.open(record)).state);
      figures = { sequence: Number(sequence), teams, solved, stars };
      await records.put(FIGURES, record.id, figures);
    }
    const { teams, solved, stars } = figures;
    if (teams > 0) nights.push({ id: record.id, host: record.owner, caseId, date, venue, teams, solved, stars });
  }
  return nights;
}

export function badgesOf(nights: Night[]): Badges {
  const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
  const stars = nights.flatMap((night) => night.stars);
  const teams = sum(nights.map((night) => night.teams));
  return {
    plays: nights.length,
    solveRate: teams > 0 ? sum(nights.map(({ solved }) => solved)) / teams : null,
    rating: stars.length > 0 ? sum(stars) / stars.length : null,
  };
}
