import { findField } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import type { Entry, Game, Marking, Team } from "./game.ts";
import { markOf } from "./marks.ts";
import { type Decision, refuse } from "./refusals.ts";
import { isInScope, publicScope } from "./scores.ts";

/** `replaced`: a repair has put another answer in the disputed one's place, and that one may be disputed in its turn. */
export type DisputeState = "open" | "settled" | "replaced";

/** Where a team's dispute of a field stands, for the queue and the phone alike. Merged teams may have made several. */
export function disputeState(
  marking: Marking,
  team: string,
  field: string,
  entry: Entry | undefined,
): DisputeState | null {
  const made = marking.disputes.filter((dispute) => dispute.team === team && dispute.field === field);
  const current = made.filter(({ key }) => key === entry?.key);
  if (current.length === 0) return made.length > 0 ? "replaced" : null;
  return current.some(({ settledBy }) => settledBy === null) && !marking.voided.includes(field) ? "open" : "settled";
}

export function dispute(game: Game, team: Team, { field, note }: CommandOf<"dispute">): Decision {
  const found = findField(game.case, field);
  // Before anything else, or the kind of refusal would tell a sealed mark.
  if (!found || !isInScope(publicScope(game.position), found.stage, found.field)) return refuse("not-published");
  const entry = game.forms[team.id]?.[found.stage]?.entries[field];
  const state = disputeState(game.marking, team.id, field, entry);
  if (state === "open" || state === "settled") return refuse("already-disputed");
  if (!entry || markOf(game.marking, field, entry).state !== "wrong") return refuse("nothing-to-dispute");
  return [{ type: "disputed", team: team.id, field, key: entry.key, note }];
}
