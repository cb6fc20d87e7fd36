import type { StageNumber } from "../../case/case.ts";
import { withChanges } from "../../rules/answers.ts";
import type { PlayerCommand } from "../../rules/commands.ts";
import type { Answers } from "../../rules/game.ts";

export function mergeEdits(earlier: PlayerCommand, later: PlayerCommand): PlayerCommand | null {
  if (earlier.type !== "edit" || later.type !== "edit") return null;
  if (earlier.stage !== later.stage || earlier.term !== later.term) return null;
  return { ...later, changes: { ...earlier.changes, ...later.changes } };
}

/** A hint that has not come by the time that the bet goes in is of no use, and is not bought. */
export function isMoot(command: PlayerCommand, later: PlayerCommand[]): boolean {
  return command.type === "buy-hint" && later.some(({ type }) => type === "hand-in");
}

interface Prediction {
  answers: Answers;
  /** What this phone holds that the server has not confirmed. */
  unsent: "nothing" | "edits" | "hand-in";
}

/** The confirmed draft with this phone's waiting edits on top, so that no update can undo what was typed. */
export function predict(
  draft: Answers,
  pending: { command: PlayerCommand }[],
  stage: StageNumber,
  term: number,
): Prediction {
  return pending.reduce<Prediction>(
    (seen, { command }) => {
      if (command.type !== "edit" && command.type !== "hand-in") return seen;
      if (command.stage !== stage || command.term !== term) return seen;
      if (command.type === "hand-in") return { answers: command.answers, unsent: "hand-in" };
      return { answers: withChanges(seen.answers, command.changes), unsent: "edits" };
    },
    { answers: draft, unsent: "nothing" },
  );
}
