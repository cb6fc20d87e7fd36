import type { ByStage, StageNumber } from "../case/case.ts";
import type {
  Answer,
  Answers,
  Correction,
  Forms,
  Game,
  HandIn,
  Judgement,
  Member,
  Offer,
  Playback,
  Ruling,
  RulingOrigin,
  Team,
} from "./game.ts";
import type { Position } from "./position.ts";
import type { Settings } from "./settings.ts";

/** Raise this, and add a step to `upcast`, whenever a stored event changes shape or meaning. */
export const EVENTS_VERSION = 2;

/** All that the team which stays holds after a merge. */
export interface Merged {
  members: Member[];
  forms: Forms;
  drafts: Partial<ByStage<Answers>>;
  offers: Offer[];
  hint: number | null;
  deadline: number | null;
}

export type EveningEvent =
  | { type: "moved"; to: Position; overridden?: true }
  | ({ type: "case-swapped" } & Pick<Game, "case" | "assets" | "settings">)
  | { type: "settings-changed"; settings: Settings }
  | { type: "address-set"; address: string }
  | { type: "registration-set"; open: boolean }
  | { type: "sound-tested" }
  | { type: "sound-confirmed"; heard: boolean }
  | { type: "blackout-set"; on: boolean }
  | { type: "finale-shown"; page: Game["finale"] }
  | { type: "announced"; text: string }
  | { type: "fallback-released" }
  | { type: "line-shown"; story: Playback["story"]; line: number }
  | { type: "story-stopped" }
  | { type: "rated"; device: string; stars: number }
  | { type: "error-noted"; text: string };

export type TimerEvent =
  | { type: "timer-started"; endsAt: number }
  | { type: "time-added"; ms: number }
  | { type: "paused"; since: number; by: "host" | "outage" }
  | { type: "resumed"; pausedMs: number }
  | { type: "team-extended"; team: string; until: number; ms: number }
  | { type: "forms-closed"; endsAt: number };

export type TeamEvent =
  | { type: "team-created"; team: Pick<Team, "id" | "name" | "emoji" | "players" | "code"> }
  | { type: "member-joined"; team: string; member: Member }
  | { type: "member-left"; team: string; device: string; barredFrom: "team" | "game" | null }
  | { type: "nickname-set"; team: string; device: string; nickname: string }
  | { type: "code-changed"; team: string; code: string }
  | {
      type: "captain-changed";
      team: string;
      device: string | null;
      how: "first" | "passed" | "taken" | "assigned" | "left";
    }
  | { type: "team-renamed"; team: string; name: string }
  /** Version 1 recorded no outcome. */
  | { type: "teams-merged"; team: string; into: string; outcome: Merged | null }
  /** `absent` is a founder who has left, and is barred with the members. */
  | { type: "team-removed"; team: string; absent?: string }
  | { type: "bars-lifted" }
  | { type: "claimed"; team: string; document: string; device: string | null }
  | { type: "flagged"; team: string; document: string; passage: number; device: string | null };

export type FormEvent =
  | { type: "edited"; team: string; stage: StageNumber; changes: Record<string, Answer | null> }
  /** `endsOffer` and `fromOffer` are what these did to late answers in version 1. */
  | { type: "handed-in"; team: string; stage: StageNumber; handIn: HandIn; endsOffer?: boolean }
  | { type: "unlocked"; team: string; stage: StageNumber; reason: string; until: number; fromOffer?: true }
  /** It takes the place of the same device's earlier offer. */
  | { type: "late-offered"; team: string; offer: Offer }
  | { type: "late-settled"; team: string; stage: StageNumber; offer: number; accepted: boolean }
  | { type: "hint-bought"; team: string; price: number };

export type MarkingEvent =
  | { type: "judged"; key: string; judgement: Judgement }
  | { type: "judge-retried" }
  | { type: "reconsidered"; judgements: Record<string, Judgement> }
  | ({ type: "ruled"; key: string; ruling: Ruling } & RulingOrigin)
  | { type: "ruling-filed"; key: string }
  | { type: "ruling-undone"; key: string }
  | { type: "disputed"; team: string; field: string; key: string; note: string }
  | { type: "void-set"; field: string; void: boolean }
  | { type: "points-corrected"; team: string; correction: Correction };

export type GameCreated = { type: "game-created" } & Pick<
  Game,
  "code" | "case" | "assets" | "settings" | "rehearsal" | "expiresAt"
>;

export type GameEvent = GameCreated | EveningEvent | TimerEvent | TeamEvent | FormEvent | MarkingEvent;

function fromVersion1(event: GameEvent): GameEvent {
  switch (event.type) {
    case "game-created":
      return { ...event, expiresAt: null };
    case "team-extended":
      return { ...event, ms: 120_000 };
    case "teams-merged":
      return { ...event, outcome: null };
    case "handed-in":
      return { ...event, endsOffer: event.handIn.by !== "deadline" };
    case "unlocked":
      return { ...event, fromOffer: true };
    // A form had one offer at most.
    case "late-offered":
      return { ...event, offer: { ...event.offer, id: 0, device: "" } };
    case "late-settled":
      return { ...event, offer: 0 };
    default:
      return event;
  }
}

export function upcast(version: number, json: string): GameEvent {
  const event: GameEvent = JSON.parse(json);
  return version === 1 ? fromVersion1(event) : event;
}
