import { z } from "zod";
import { SERVER } from "../../live/rules.ts";
import { fingerprint } from "../../text/fingerprint.ts";
import { STAGES } from "../case/case.ts";
import { stageNumber } from "../case/compiled.ts";
import { isEmpty, newAnswers, standing } from "./answers.ts";
import type { RepairCommand } from "./commands.ts";
import type { GameEvent } from "./events.ts";
import { evolve } from "./evolve/evolve.ts";
import type { Game } from "./game.ts";
import { mergeTeams } from "./merge.ts";
import { isFormOpen } from "./offers.ts";
import { enterPaper } from "./paper.ts";
import { stagesOpened } from "./position.ts";
import { type Decision, type Refusal, refuse } from "./refusals.ts";
import { isInScope, publicScope, stagePoints } from "./scores.ts";
import * as stored from "./stored.ts";
import { findTeam } from "./teams.ts";

/** What a repair would do to one form. */
const change = z.object({
  stage: stageNumber,
  open: z.boolean(),
  /** The whole form afterwards. */
  answers: stored.answers,
  gained: stored.answers,
  /** Answers that would count no longer. */
  dropped: stored.answers,
  /** The points that the room has been shown for the stage, before and after. Null until it is published. */
  points: z.tuple([z.number(), z.number()]).nullable(),
});

export const repairPreview = z.object({
  forms: z.array(change),
  /** Whether the team would hold the hint, and pay for it. */
  hint: z.boolean(),
  /** Stands for what is dropped, and is empty when nothing is. */
  shown: z.string(),
});

export type Change = z.infer<typeof change>;
export type Preview = z.infer<typeof repairPreview>;

function decideRepair(game: Game, command: RepairCommand, now: number): Decision {
  if (command.type === "merge-teams") return mergeTeams(game, command, now);
  const team = findTeam(game, command.team);
  return team ? enterPaper(game, team, command, now) : refuse("unknown-team");
}

/** It compares the game before and after, so it cannot differ from what the events do. */
function previewOf(game: Game, command: RepairCommand, events: GameEvent[], now: number): Preview {
  const after = events.reduce((state, event) => evolve(state, event, { at: now, actor: SERVER }), game);
  // In a merge only the duplicate's answers give way.
  const [giver, team] = command.type === "merge-teams" ? [command.from, command.into] : [command.team, command.team];
  const scope = publicScope(game.position);
  const forms = STAGES.filter((stage) => stage <= stagesOpened(game.position)).map((stage): Change => {
    const answers = standing(after, team, stage);
    const pointsIn = (state: Game): number => stagePoints(state, team, state.forms[team], stage, scope);
    return {
      stage,
      points: isInScope(scope, stage) ? [pointsIn(game), pointsIn(after)] : null,
      open: isFormOpen(after, team, stage),
      answers,
      gained: newAnswers(game.case, stage, standing(game, team, stage), answers),
      dropped: newAnswers(game.case, stage, answers, standing(game, giver, stage)),
    };
  });
  const dropped = forms.map((form) => form.dropped).filter((answers) => !isEmpty(answers));
  const shown = dropped.length > 0 ? fingerprint(JSON.stringify(dropped)) : "";
  return { forms, hint: team in after.marking.hints, shown };
}

export function preview(game: Game, command: RepairCommand, now: number): Preview | Refusal {
  const events = decideRepair(game, command, now);
  return Array.isArray(events) ? previewOf(game, command, events, now) : events;
}

export function repair(game: Game, command: RepairCommand, now: number): Decision {
  const events = decideRepair(game, command, now);
  if (!Array.isArray(events) || command.shown === undefined) return events;
  return ["", command.shown].includes(previewOf(game, command, events, now).shown) ? events : refuse("drops-answers");
}
