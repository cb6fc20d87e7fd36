import { STAGE, STAGES, type StageNumber } from "../case/case.ts";
import { entriesOf, isEmpty, standing, withBlanksFrom } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import type { GameEvent } from "./events.ts";
import type { Game, HandIn, Merged, Team } from "./game.ts";
import { closingTime, withLock } from "./hand-in.ts";
import { freeNickname } from "./lookalikes.ts";
import { isFormOpen } from "./offers.ts";
import { hasRevealBegun } from "./position.ts";
import { type Decision, refuse } from "./refusals.ts";
import { findTeam } from "./teams.ts";

/** A form that only the deadline closed opens again for players who still have extra time. */
function staysOpen(game: Game, from: Team, into: Team, stage: StageNumber): boolean {
  if (isFormOpen(game, into.id, stage)) return true;
  const hasExtraTime = isFormOpen(game, from.id, stage) && game.timer?.own[from.id] !== undefined;
  return hasExtraTime && game.forms[into.id]?.[stage]?.by === "deadline";
}

/** A form is timed by the team whose answers it holds, so that a blank one lends no early time to a tie. */
function closing(game: Game, from: Team, into: Team, stage: StageNumber, now: number): Omit<HandIn, "entries"> | null {
  const ours = game.forms[into.id]?.[stage] ?? null;
  if (isEmpty(standing(game, from.id, stage)) || !isEmpty(standing(game, into.id, stage))) return ours;
  return { at: closingTime(game, from, stage, now), by: ours?.by ?? "host" };
}

/** The team that stays keeps its own answers, and takes the other's where it has none. */
function outcomeOf(game: Game, from: Team, into: Team, takesHint: boolean | undefined, now: number): Merged {
  const forms: Merged["forms"] = {};
  const drafts: Merged["drafts"] = {};
  for (const stage of STAGES) {
    const answers = withBlanksFrom(standing(game, from.id, stage), standing(game, into.id, stage));
    const how = closing(game, from, into, stage, now);
    if (staysOpen(game, from, into, stage)) drafts[stage] = answers;
    else if (how) forms[stage] = { ...how, entries: entriesOf(game, stage, answers) };
  }
  const { hints } = game.marking;
  // The hint is paid for by the bet that it helped.
  const takesBet = forms[STAGE.bet]?.entries.bet !== undefined && !standing(game, into.id, STAGE.bet).bet;
  const deadlines = [from, into].flatMap(({ id }) => game.timer?.own[id] ?? []);
  const members = [...into.members];
  for (const { id, nickname } of from.members) members.push({ id, nickname: freeNickname(nickname, members) });
  return {
    members,
    forms,
    drafts,
    offers: game.offers
      .filter(({ team }) => team === from.id || team === into.id)
      .map((offer, index) => ({ ...offer, id: game.lastOffer + 1 + index, team: into.id })),
    hint: hints[into.id] ?? ((takesHint ?? takesBet) ? (hints[from.id] ?? null) : null),
    deadline: deadlines.length > 0 ? Math.max(...deadlines) : null,
  };
}

export function mergeTeams(game: Game, command: CommandOf<"merge-teams">, now: number): Decision {
  const [from, into] = [findTeam(game, command.from), findTeam(game, command.into)];
  if (!from || !into || from === into) return refuse("unknown-team");
  if (hasRevealBegun(game.position)) return refuse("out-of-turn");
  const outcome = outcomeOf(game, from, into, command.hint, now);
  const events: GameEvent[] = [{ type: "teams-merged", team: from.id, into: into.id, outcome }];
  if (into.captain === null && from.captain !== null)
    events.push({ type: "captain-changed", team: into.id, device: from.captain, how: "first" });
  return withLock(game, events, now);
}
