import type { Cause } from "../../judge/judge.ts";
import type { ByStage, Case, StageNumber } from "../case/case.ts";
import type { Position } from "./position.ts";
import type { ProtocolEntry } from "./protocol.ts";
import type { Settings } from "./settings.ts";

export type Answer = { option: string } | { text: string };
/** By field id. */
export type Answers = Record<string, Answer>;

export interface Member {
  /** The hash of the device's token. */
  id: string;
  nickname: string;
}

export interface Team {
  id: string;
  name: string;
  emoji: string;
  players: number;
  code: string;
  members: Member[];
  /** Null while a team that the host added has no phone. */
  captain: string | null;
  /** Counts changes of captain, so that what an earlier captain queued can be told apart. */
  term: number;
  captainSince: number;
  /** Devices that have held the role, here or in a team that was merged into this one. */
  captains: string[];
  /** The device that registered the team; null for one that the host added. */
  founder: string | null;
  /** Devices that the captain removed. */
  barred: string[];
}

export interface Draft {
  answers: Answers;
  at: number;
}

/** What a team shares while it reads. */
export interface Notes {
  /** The reader of each claimed document. */
  claims: Record<string, string>;
  flags: { document: string; passage: number; by: string }[];
}

/** An answer as it was handed in, with what it stood to win or lose at that time. */
export interface Entry {
  answer: Answer;
  /** Equal answers to a field have the same key. */
  key: string;
  /** Null where it takes a judge. */
  byRule: boolean | null;
  worth: number;
  penalty: number;
  sure?: true;
}

export interface HandIn {
  at: number;
  by: "captain" | "deadline" | "host";
  entries: Record<string, Entry>;
}

export type Forms = Partial<ByStage<HandIn>>;

export type Judgement =
  | {
      kind: "verdict";
      correct: boolean;
      confidence: number;
      reason: string;
      calibrated: boolean;
      stands: boolean;
      /** For each required fact. Version 1 recorded only the reason. */
      found?: boolean[];
      remark?: string;
      /** How much of tonight's teaching it has taken in, as `Marking.taught` counts it. */
      taught?: number;
    }
  /** A failure on a draft is tried once more when the form comes in. */
  | { kind: "failure"; cause: Cause; onDraft: boolean };

export interface Ruling {
  correct: boolean;
  comment: string;
}

/** How a ruling came about. */
export interface RulingOrigin {
  /** It was made by the same press as the one before it. */
  follows?: true;
  /** The host ruled on a near twin of this answer. */
  twin?: true;
  teaches?: true;
}

export interface PastRuling extends RulingOrigin {
  number: number;
  key: string;
  previous: Ruling | null;
}

export interface Dispute {
  team: string;
  field: string;
  key: string;
  note: string;
  /** The ruling that answered it, by its number. */
  settledBy: number | null;
}

export interface Correction {
  team: string;
  stage: StageNumber;
  points: number;
  comment: string;
}

export interface Marking {
  /** By answer key, as are `rulings`. */
  judgements: Record<string, Judgement>;
  rulings: Record<string, Ruling>;
  /** The rulings that can be undone, latest last. */
  history: PastRuling[];
  rulingCount: number;
  /** The answer whose ruling was undone last, so that the console can bring it back up. */
  lastUndone: string | null;
  /** By field: the revision at which a ruling that teaches was last made or undone. Revisions count through the game. */
  taught: Record<string, number>;
  /** By answer key: the revision of a ruling that the case does not know of yet. */
  unfiled: Record<string, number>;
  disputes: Dispute[];
  voided: string[];
  corrections: Correction[];
  /** What each team paid for the hint. */
  hints: Record<string, number>;
}

export interface Timer {
  endsAt: number;
  pausedAt: number | null;
  pausedBy: "host" | "outage" | null;
  /** Deadlines of teams that were given more time than the room. */
  own: Record<string, number>;
  /** How far the host has moved the room's deadline, either way. */
  addedMs: number;
}

export interface Playback {
  story: "briefing" | "interlude";
  line: number;
  /** Counts every line shown in the game, so that the same line shown twice is heard twice. */
  take: number;
  since: number;
}

/**
 * Answers that could not enter the form: they came too late, or from a captain who had been replaced.
 * The captain decides on them while the form is open, and the host once it is in.
 */
export interface Offer {
  /** New with every change, so that a decision names just what was seen. */
  id: number;
  team: string;
  stage: StageNumber;
  device: string;
  answers: Answers;
  /** When the phone says that they were last changed. */
  madeAt: number;
  receivedAt: number;
}

export interface Game {
  code: string;
  case: Case;
  assets: Record<string, { hash: string; type: string }>;
  settings: Settings;
  rehearsal: boolean;
  /** When the game deletes itself, as a rehearsal does. */
  expiresAt: number | null;
  /** The origin at which phones reach the server. */
  address: string | null;
  position: Position;
  registrationOpen: boolean;
  soundTests: number;
  soundHeard: boolean;
  blackout: boolean;
  fallbackReleased: boolean;
  announcement: string | null;
  playback: Playback | null;
  takes: number;
  /** The page of the closing slides that the screen shows. */
  finale: "table" | "photo" | "next";
  timer: Timer | null;
  teams: Team[];
  teamsEverMade: number;
  /** The team of each device. */
  seats: Record<string, string>;
  /** Devices that the host removed. */
  barred: string[];
  drafts: Record<string, Partial<ByStage<Draft>>>;
  notes: Record<string, Notes>;
  forms: Record<string, Forms>;
  offers: Offer[];
  lastOffer: number;
  marking: Marking;
  ratings: Record<string, number>;
  protocol: ProtocolEntry[];
}
