import { STAGE } from "../case/case.ts";
import type { Game, Team } from "./game.ts";
import { type Decision, refuse } from "./refusals.ts";
import { deadlineOf, stageTime, timerOf } from "./timer.ts";

export function buyHint(game: Game, team: Team, now: number): Decision {
  if (team.id in game.marking.hints) return [];
  const timer = timerOf(game, STAGE.bet);
  if (!timer || stageTime(timer, now) > deadlineOf(timer, team.id)) return refuse("stage-not-open");
  if (game.forms[team.id]?.[STAGE.bet]) return refuse("already-handed-in");
  return [{ type: "hint-bought", team: team.id, price: game.settings.hintPrice }];
}
