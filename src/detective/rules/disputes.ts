import { findField } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import type { Game, Team } from "./game.ts";
import { markOf } from "./marks.ts";
import { type Decision, refuse } from "./refusals.ts";
import { isInScope, publicScope } from "./scores.ts";

export function dispute(game: Game, team: Team, { field, note }: CommandOf<"dispute">): Decision {
  const found = findField(game.case, field);
  // Before anything else, or the kind of refusal would tell a sealed mark.
  if (!found || !isInScope(publicScope(game.position), found.stage, found.field)) return refuse("not-published");
  if (game.marking.disputes.some((made) => made.team === team.id && made.field === field)) {
    return refuse("already-disputed");
  }
  const entry = game.forms[team.id]?.[found.stage]?.entries[field];
  if (!entry || markOf(game.marking, field, entry).state !== "wrong") return refuse("nothing-to-dispute");
  return [{ type: "disputed", team: team.id, field, key: entry.key, note }];
}
