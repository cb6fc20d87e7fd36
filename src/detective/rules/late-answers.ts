import { answersOf, entriesOf, withChanges } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import type { GameEvent } from "./events.ts";
import type { Game, Team } from "./game.ts";
import { enteredByHost } from "./hand-in.ts";
import { hasRevealBegun } from "./position.ts";
import { type Decision, refuse } from "./refusals.ts";

export type Written = CommandOf<"edit" | "hand-in">;

/** What comes too late to count is not thrown away: the host decides. */
export function offerLate(game: Game, team: Team, written: Written, now: number): Decision {
  const { stage, madeAt } = written;
  const counted = game.forms[team.id]?.[stage];
  if (counted && counted.by !== "deadline") return refuse("already-handed-in");
  if (hasRevealBegun(game.position)) return refuse("stage-not-open");
  const earlier = game.offers.find((offer) => offer.team === team.id && offer.stage === stage)?.answers;
  const standing = earlier ?? (counted ? answersOf(counted) : (game.drafts[team.id]?.[stage]?.answers ?? {}));
  const answers = written.type === "edit" ? withChanges(standing, written.changes) : written.answers;
  const same = JSON.stringify(entriesOf(game, stage, answers)) === JSON.stringify(entriesOf(game, stage, standing));
  if (same) return [];
  const offer = { team: team.id, stage, answers, madeAt: Math.min(madeAt, now), receivedAt: now };
  return [{ type: "late-offered", team: team.id, offer }];
}

export function settleLate(game: Game, team: Team, { stage, accept }: CommandOf<"settle-late">, now: number): Decision {
  const offer = game.offers.find((made) => made.team === team.id && made.stage === stage);
  if (!offer) return refuse("not-owed");
  const settled: GameEvent = { type: "late-settled", team: team.id, stage, accepted: accept };
  return accept ? [settled, ...enteredByHost(game, team, stage, offer.answers, now)] : [settled];
}
