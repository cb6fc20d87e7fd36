import { isBlank, standing, withChanges, withOwnSure } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import type { Game, Team } from "./game.ts";
import { checkAnswers, enteredByHost } from "./hand-in.ts";
import { type Decision, refuse } from "./refusals.ts";

/** A team whose phone died goes on on paper, so what the paper leaves blank stands. Only a null clears a field. */
export function enterPaper(game: Game, team: Team, command: CommandOf<"enter-paper">, now: number): Decision {
  const { stage, answers } = command;
  if (game.forms[team.id]?.[stage]?.by === "captain") return refuse("already-handed-in");
  const written = Object.entries(answers).filter(([, answer]) => answer === null || !isBlank(answer));
  const whole = withChanges(standing(game, team.id, stage), withOwnSure(Object.fromEntries(written)));
  return checkAnswers(game, stage, answers) ?? enteredByHost(game, team, stage, whole, now);
}
