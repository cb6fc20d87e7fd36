import { fieldOfKey, findField } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import type { Game } from "./game.ts";
import { type Decision, refuse } from "./refusals.ts";

export function rule(game: Game, { key, correct, comment }: CommandOf<"rule">): Decision {
  const found = findField(game.case, fieldOfKey(key));
  const given =
    found && game.teams.some(({ id }) => game.forms[id]?.[found.stage]?.entries[found.field.id]?.key === key);
  if (!given) return refuse("unknown-answer");
  const standing = game.marking.rulings[key];
  const disputed = game.marking.disputes.some((dispute) => dispute.key === key && dispute.settledBy === null);
  if (standing?.correct === correct && !comment && !disputed) return [];
  return [{ type: "ruled", key, ruling: { correct, comment: comment ?? "" } }];
}

export function undoRuling(game: Game, { number }: CommandOf<"undo-ruling">): Decision {
  const last = game.marking.history.at(-1);
  if (last?.number !== number) return refuse("nothing-to-undo");
  return [{ type: "ruling-undone", key: last.key }];
}
