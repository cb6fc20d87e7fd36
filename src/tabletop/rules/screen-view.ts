import { part, type Selectors } from "../../live/rules.ts";
import type { Material } from "../campaign/campaign.ts";
import { byId } from "../campaign/cards.ts";
import type { Rect } from "../campaign/geometry.ts";
import { type Pieces, playerPieces } from "./board.ts";
import { cardInputs, type MapParts, mapParts, ofCard } from "./board-parts.ts";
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
function cardShown(show: Show): CardState | null {
  return show.ended || show.setup.blackout ? null : cardStateOf(show);
}

export const screenView: Selectors<Show, ScreenView> = {
  ...mapParts(cardShown, "players"),
  show(show) {
    const { setup, ended } = show;
    const music = ended ? null : (cardStateOf(show)?.scene.music ?? null);
    return part("show", { ended, inch: setup.inch, muted: setup.muted, music }, (given) => given);
  },
  seen: ofCard(cardShown, null, (cardState, show) =>
    part("seen", { ...cardInputs(show, cardState), initiative: show.table.initiative }, (given) => {
      const pieces = playerPieces(given, given.now);
      return { pieces, order: given.initiative && turnOrder(given.initiative, pieces, given.campaign.players) };
    }),
  ),
  overlay: ofCard(cardShown, null, (cardState, show) =>
    part("overlay", { show, ...cardState }, (given) => overlayOf(given.show, given)),
  ),
  gesture: ofCard(cardShown, null, (cardState, show, presence) =>
    part("gesture", { ...cardInputs(show, cardState), raw: rawGesture(presence) }, (given) =>
      gestureSeen(given.raw, given, given.now),
    ),
  ),
};
