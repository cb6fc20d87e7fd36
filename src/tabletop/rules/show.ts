import type { Campaign, Media, Scene, Stroke } from "../campaign/campaign.ts";
import { sceneOf } from "../campaign/cards.ts";
import type { Point } from "../campaign/geometry.ts";
import type { Cast, CutsceneLine, Roll } from "./events.ts";
import { type Pile, pileOf } from "./pile.ts";
import type { Patch, SavedCard, SavedTable, Skipped } from "./save.ts";
import type { Timer } from "./timer.ts";

/** All that a show has done to one card's map. */
export interface Layer extends Omit<SavedCard, "scene" | "strokes" | "effects" | "walks"> {
  strokes: Pile<Stroke>;
  effects: Pile<Patch>;
  party: { shown: boolean; at: Record<string, Point> };
}

/** It holds what a command left, and when; the passing of time alone changes nothing. `since` is null in a pause. */
export interface Walk {
  travelled: number;
  since: number | null;
}

/** All that a save is made from. */
export interface TableState extends Omit<SavedTable, "cards" | "timer" | "party"> {
  layers: Record<string, Layer>;
  walks: Record<string, Record<string, Walk>>;
  timer: Timer | null;
  players: string[];
}

/** What one press of Undo or Redo puts back. */
export type UndoStep = { layer: Layer } | Pick<TableState, "initiative">;

export interface CardHistory {
  undo: UndoStep[];
  redo: UndoStep[];
}

/** How the show is presented. No save holds any of it. */
export interface Setup {
  blackout: boolean;
  /** Whether players' tokens reveal what they see. */
  sight: boolean;
  muted: boolean;
  /** The TV's CSS pixels to an inch, when a cell must be one inch wide. */
  inch: number | null;
}

export interface TableSnapshot {
  press: string;
  table: SavedTable;
  at: number;
}

export interface Show {
  campaignId: string;
  campaign: Campaign;
  media: Record<string, Media>;
  cutscenes: Record<string, CutsceneLine[]>;
  skipped: Skipped[];
  table: TableState;
  histories: Record<string, CardHistory>;
  /** The cards that led here, for going back. */
  trail: string[];
  setup: Setup;
  casts: Cast[];
  rolls: Roll[];
  line: number | null;
  saving: TableSnapshot | null;
  saved: TableSnapshot | null;
  endRequests: number;
  ended: boolean;
  /** The time of the last event. Views have no clock, and take this for the present. */
  asOf: number;
}

export const NO_PARTY: Layer["party"] = { shown: false, at: {} };
export const NO_WALKS: Record<string, Walk> = {};
export const UNTOUCHED: Layer = {
  strokes: pileOf([]),
  effects: pileOf([]),
  tokens: {},
  summoned: [],
  markers: {},
  pins: [],
  traps: {},
  doors: {},
  party: NO_PARTY,
};

/** A card as it stands: its scene, and what the show has done to it. */
export interface CardState {
  key: string;
  campaign: Campaign;
  scene: Scene;
  layer: Layer;
  walks: Record<string, Walk>;
  players: string[];
  npcScale: number;
}

export function cardStateOf({ campaign, table }: Pick<Show, "campaign" | "table">, key = table.card): CardState | null {
  const scene = sceneOf(campaign, key);
  if (key === null || !scene) return null;
  const { players, npcScale } = table;
  const [layer, walks] = [table.layers[key] ?? UNTOUCHED, table.walks[key] ?? NO_WALKS];
  return { key, campaign, scene, layer, walks, players, npcScale };
}
