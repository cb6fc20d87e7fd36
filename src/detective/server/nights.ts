import { z } from "zod";
import { detective } from "../rules/detective.ts";
import { isOver } from "../rules/position.ts";
import { FIGURES, figures } from "./library/records.ts";
import { reportOn } from "./night-report.ts";
import type { DetectiveServices } from "./services.ts";
import { summaryOf } from "./summary.ts";

/** A real game that was played to its end. */
export const night = figures
  .omit({ sequence: true })
  .extend({ id: z.string(), caseId: z.string(), date: z.string(), venue: z.string() });
type Night = z.output<typeof night> & { host: string; caseIdentity: string };

export const badges = z.object({
  plays: z.number(),
  solveRate: z.number().nullable().describe("The share of teams that named the culprit in the end"),
  rating: z.number().nullable(),
});

export async function finishedNights({ store: { db, records }, rooms, onFault }: DetectiveServices): Promise<Night[]> {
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
    const game = summaryOf(record);
    if (!game || game.rehearsal || !isOver(game.position)) continue;
    let known = cached.get(record.id);
    if (known?.sequence !== Number(sequence)) {
      const room = await rooms.open(record).catch(onFault);
      if (!room) continue;
      const { teams, solved, stars } = reportOn(room.state);
      known = { sequence: Number(sequence), teams, solved, stars };
      await records.put(FIGURES, record.id, known);
    }
    if (known.teams > 0) nights.push({ ...game, ...known, id: record.id, host: record.owner });
  }
  return nights;
}

export function badgesOf(nights: Night[]): z.output<typeof badges> {
  const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
  const stars = nights.flatMap((night) => night.stars);
  const teams = sum(nights.map((night) => night.teams));
  return {
    plays: nights.length,
    solveRate: teams > 0 ? sum(nights.map(({ solved }) => solved)) / teams : null,
    rating: stars.length > 0 ? sum(stars) / stars.length : null,
  };
}
