import { type Parts, type Presence, part } from "../../live/rules.ts";
import type { Material } from "../campaign/campaign.ts";
import { byId } from "../campaign/cards.ts";
import type { Rect } from "../campaign/geometry.ts";
import { type Pieces, playerPieces } from "./board.ts";
import { cardInputs, type MapParts, mapParts } from "./board-parts.ts";
import type { Cast, CutsceneLine, Roll } from "./events.ts";
import { type Gesture, gestureSeen, rawGesture } from "./gestures.ts";
import { type TurnOrder, turnOrder } from "./initiative.ts";
import { type CardState, cardStateOf, type Show } from "./show.ts";
import type { Timer } from "./timer.ts";

/** What lies over the map. */
export interface Overlay {
  camera: Rect | null;
  materials: Material[];
  avatars: { id: string; name: string; picture: string | null; color: string }[];
  timer: Timer | null;
  line: (CutsceneLine & { number: number }) | null;
  casts: Cast[];
  rolls: Roll[];
}

export interface ScreenView extends MapParts {
  show: { ended: boolean; inch: number | null; music: string | null; muted: boolean };
  seen: { pieces: Pieces; order: TurnOrder | null } | null;
  overlay: Overlay | null;
  gesture: Gesture | null;
}

function overlayOf({ campaign, table, cutscenes, line, casts, rolls }: Show, { scene }: CardState): Overlay {
  const spoken = line === null ? undefined : cutscenes[scene.id]?.[line];
  return {
    camera: table.camera,
    materials: table.materials.flatMap((id) => byId(campaign.materials, id) ?? []),
    avatars: table.avatars
      .flatMap((id) => byId(campaign.npcs, id) ?? [])
      .map(({ id, name, picture, color }) => ({ id, name, picture, color })),
    timer: table.timer,
    line: spoken && line !== null ? { ...spoken, number: line } : null,
    casts: casts.filter(({ seen }) => seen),
    rolls: rolls.filter(({ secret }) => !secret),
  };
}

/** In a blackout the TV is told nothing of the card, so the GM can prepare the next one unseen. */
export function screenView(show: Show, presence: Presence): Parts<ScreenView> {
  const { setup, ended, table } = show;
  const current = ended ? null : cardStateOf(show);
  const cardState = setup.blackout ? null : current;
  const facts = { ended, inch: setup.inch, muted: setup.muted, music: current?.scene.music ?? null };
  const nothing = part("nothing", {}, () => null);
  const always = { ...mapParts(show, cardState, "players"), show: part("screen show", facts, (given) => given) };
  if (!cardState) return { ...always, seen: nothing, overlay: nothing, gesture: nothing };

  const inputs = cardInputs(show, cardState);
  return {
    ...always,
    seen: part("seen", { ...inputs, initiative: table.initiative }, (given) => {
      const pieces = playerPieces(given, given.now);
      return { pieces, order: given.initiative && turnOrder(given.initiative, pieces, given.campaign.players) };
    }),
    overlay: part("overlay", { show, ...inputs }, (given) => overlayOf(given.show, given)),
    gesture: part("gesture", { ...inputs, raw: rawGesture(presence) }, (given) =>
      gestureSeen(given.raw, given, given.now),
    ),
  };
}
