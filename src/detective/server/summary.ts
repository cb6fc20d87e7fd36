import type { RoomRecord } from "../../store/log.ts";
import { jsonOf } from "../../store/record-kind.ts";
import { type GameSummary, gameSummary } from "../rules/detective.ts";

/** What is known of a game without replaying it. Undefined if that is damaged. */
export function summaryOf({
  summary,
}: Pick<RoomRecord, "summary">): (GameSummary & { caseIdentity: string }) | undefined {
  const game = gameSummary.safeParse(jsonOf(summary)).data;
  return game && { ...game, caseIdentity: game.caseIdentity ?? game.caseId };
}
