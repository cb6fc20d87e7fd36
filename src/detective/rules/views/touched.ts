import type { Part } from "../../../live/rules.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import { findTeam } from "../teams.ts";
import { controlsPart, progressOf, progressPart, protocolPart } from "./console.ts";
import { draftPart, teamPart } from "./phone.ts";
import { roomPart } from "./room.ts";

/** The parts that a draft, an offer, a reader's note or an announcement changes. */
export function touched(before: Game, after: Game, event: GameEvent): Part[] | null {
  if (event.type === "announced") return [roomPart(after), protocolPart(after)];
  if (event.type === "claimed" || event.type === "flagged" || event.type === "late-offered") {
    const team = findTeam(after, event.team);
    const forHost = event.type === "late-offered" ? [controlsPart(after), protocolPart(after)] : [];
    return team ? [teamPart(after, team), ...forHost] : null;
  }
  if (event.type !== "edited") return null;
  const { team, stage } = event;
  const [was, is] = [before, after].map((game) => {
    const draft = game.drafts[team]?.[stage];
    return draft && progressOf(draft, game.case.stages[stage].fields);
  });
  const draft = draftPart(after, team);
  return was?.filled === is?.filled && was?.at === is?.at ? [draft] : [draft, progressPart(after)];
}
