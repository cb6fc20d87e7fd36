import { findField } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import type { Game, Team } from "./game.ts";
import { type Decision, refuse } from "./refusals.ts";

export function setVoid(game: Game, command: CommandOf<"set-void">): Decision {
  if (!findField(game.case, command.field)) return refuse("unknown-field");
  if (game.marking.voided.includes(command.field) === command.void) return [];
  return [{ type: "void-set", field: command.field, void: command.void }];
}

export function correctPoints(team: Team, { stage, points, comment }: CommandOf<"correct-points">): Decision {
  return [{ type: "points-corrected", team: team.id, correction: { team: team.id, stage, points, comment } }];
}
