import { withBlanksFrom } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import type { Game, Team } from "./game.ts";
import { checkAnswers, enteredByHost } from "./hand-in.ts";
import { type Decision, refuse } from "./refusals.ts";

/** A team whose phone died goes on on paper, so what the paper leaves blank stands as in its draft. */
export function enterPaper(game: Game, team: Team, command: CommandOf<"enter-paper">, now: number): Decision {
  const { stage, answers } = command;
  const counted = game.forms[team.id]?.[stage];
  if (counted?.by === "captain") return refuse("already-handed-in");
  const draft = counted ? undefined : game.drafts[team.id]?.[stage];
  const whole = withBlanksFrom(draft?.answers ?? {}, answers);
  return checkAnswers(game, stage, answers) ?? enteredByHost(game, team, stage, whole, now);
}
