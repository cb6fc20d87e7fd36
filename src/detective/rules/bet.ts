import type { Field } from "../case/case.ts";
import { STAGE } from "../case/case.ts";
import type { Answer, Answers, Entry, Game } from "./game.ts";

/** Not a field, but kept in the bet's draft like one. It is there only once the captain has confirmed it. */
export const SURE = "sure";
export const YES: Answer = { option: "yes" };

/** What an answer stands to win and to lose. Only a sure bet can lose. */
export function stakeOf(game: Game, field: Field, answers: Answers): Pick<Entry, "worth" | "penalty" | "sure"> {
  const { surePoints, surePenalty } = game.case.bet;
  const sure = field.topic === "bet" && game.settings.sure && SURE in answers;
  return sure ? { worth: surePoints, penalty: surePenalty, sure } : { worth: field.points, penalty: 0 };
}

export function backersOf({ teams, forms }: Pick<Game, "teams" | "forms">, suspect: string): Game["teams"] {
  return teams.filter(({ id }) => {
    const answer = forms[id]?.[STAGE.bet]?.entries.bet?.answer;
    return answer !== undefined && "option" in answer && answer.option === suspect;
  });
}
