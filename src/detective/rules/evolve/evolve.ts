import { freeze, produce } from "immer";
import type { Stamp } from "../../../live/rules.ts";
import type { GameCreated, GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import { protocolEntry } from "../protocol.ts";
import { applyEveningEvent } from "./evening.ts";
import { applyFormEvent, withEdit } from "./forms.ts";
import { applyMarkingEvent } from "./marking.ts";
import { applyTeamEvent } from "./teams.ts";
import { applyTimerEvent } from "./timer.ts";

function newGame({ type: _, ...created }: GameCreated): Game {
  return {
    ...created,
    address: null,
    position: { at: "DRAFT" },
    registrationOpen: true,
    soundTests: 0,
    soundHeard: false,
    blackout: false,
    fallbackReleased: false,
    announcement: null,
    playback: null,
    takes: 0,
    finale: "table",
    timer: null,
    teams: [],
    teamsEverMade: 0,
    teamOfDevice: {},
    barred: [],
    drafts: {},
    notes: {},
    forms: {},
    offers: [],
    lastOffer: 0,
    marking: {
      judgements: {},
      rulings: {},
      history: [],
      rulingCount: 0,
      lastUndone: null,
      taught: {},
      unfiled: {},
      disputes: [],
      voided: [],
      corrections: [],
      hints: {},
    },
    ratings: {},
    protocol: [],
  };
}

function apply(game: Game, event: Exclude<GameEvent, GameCreated | { type: "edited" }>, stamp: Stamp): void {
  const { at } = stamp;
  switch (event.type) {
    case "timer-started":
    case "time-added":
    case "paused":
    case "resumed":
    case "team-extended":
    case "forms-closed":
      applyTimerEvent(game, event);
      break;
    case "team-created":
    case "member-joined":
    case "member-left":
    case "nickname-set":
    case "code-changed":
    case "captain-changed":
    case "team-renamed":
    case "teams-merged":
    case "team-removed":
    case "bars-lifted":
    case "claimed":
    case "flagged":
      applyTeamEvent(game, event, stamp);
      break;
    case "handed-in":
    case "unlocked":
    case "late-offered":
    case "late-settled":
    case "hint-bought":
      applyFormEvent(game, event, at);
      break;
    case "judged":
    case "judge-retried":
    case "reconsidered":
    case "ruling-filed":
    case "ruled":
    case "ruling-undone":
    case "disputed":
    case "void-set":
    case "points-corrected":
      applyMarkingEvent(game.marking, event);
      break;
    default:
      applyEveningEvent(game, event, at);
  }
}

/** What an event leaves alone keeps its identity, which is how views know that they need no rebuilding. */
export function evolve(game: Game | null, event: GameEvent, stamp: Stamp): Game {
  if (event.type === "game-created") return freeze(newGame(event), true);
  if (game === null) throw new Error(`A game cannot begin with "${event.type}"`);
  if (event.type === "edited") return withEdit(game, event, stamp.at);
  const entry = protocolEntry(game, event, stamp);
  return produce(game, (draft) => {
    apply(draft, event, stamp);
    if (entry) draft.protocol.push(entry);
  });
}
