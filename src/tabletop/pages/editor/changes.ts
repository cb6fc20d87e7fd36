import { blankFigure, blankScene, newId } from "../../campaign/blank.ts";
import type { Campaign, Scene } from "../../campaign/campaign.ts";
import { byId } from "../../campaign/cards.ts";
import { cellInName } from "../../campaign/file-names.ts";
import type { Point, Size } from "../../campaign/geometry.ts";
import { CARD_STEP } from "./graph/layout.ts";

export const SHELVES = ["scenes", "npcs", "players", "tokens", "materials"] as const;
export const FIGURE_SHELVES = ["npcs", "players", "tokens"] as const;
export const COLORS = ["#d9604f", "#f0a65a", "#e2b25a", "#79d3a0", "#5fe0d8", "#93bdf5", "#b79cf2", "#aaa9b0"];
const CARDS_ACROSS = 3;

export type Shelf = (typeof SHELVES)[number];

function freePlace({ cards }: Campaign): Point {
  const [across, down] = CARD_STEP;
  for (let index = 0; ; index++) {
    const [x, y] = [(index % CARDS_ACROSS) * across, Math.floor(index / CARDS_ACROSS) * down];
    if (cards.every(({ at }) => Math.abs(at[0] - x) > 0.8 * across || Math.abs(at[1] - y) > 0.8 * down)) return [x, y];
  }
}

export function addCard(campaign: Campaign, id: string, scene: string, at = freePlace(campaign)): void {
  campaign.cards.push({ id, scene, title: "", at });
  campaign.start ??= campaign.cards[0]?.id ?? null;
}

export function addScene(campaign: Campaign, scene: Scene): void {
  campaign.scenes.push(scene);
  addCard(campaign, newId(), scene.id);
}

interface Entry {
  id: string;
  name: string;
  picture: string | null;
  size?: Size | null;
}

export function addTo(campaign: Campaign, shelf: Shelf, { id, name, picture, size }: Entry): void {
  if (shelf === "scenes") {
    const scene = blankScene(id, name, size ?? undefined);
    scene.grid.cell = cellInName(name, scene) ?? scene.grid.cell;
    addScene(campaign, { ...scene, picture });
  } else if (shelf === "materials") {
    campaign.materials.push({ id, name, picture, text: "" });
  } else {
    const color = { npcs: COLORS[0], tokens: COLORS.at(-1), players: COLORS.at(-2 - (campaign.players.length % 6)) };
    campaign[shelf].push({ ...blankFigure(id, name, color[shelf] ?? "#aaa9b0"), picture });
  }
}

/** The width in map units stays once anything stands on the map, so a sharper copy of a picture moves nothing. */
export function setBackdrop(scene: Scene, picture: { id: string; name: string }, size: Size): void {
  const { tokens, traps, markers, walls, doors, lights, strokes } = scene;
  const isBare = [tokens, traps, markers, walls, doors, lights, strokes].every(({ length }) => length === 0);
  if (isBare && scene.picture === null && scene.entry === null) {
    scene.grid.cell = cellInName(picture.name, size) ?? Math.max(1, (scene.grid.cell * size.width) / scene.width);
    scene.width = size.width;
  }
  scene.height = Math.max(1, (scene.width * size.height) / size.width);
  scene.picture = picture.id;
}

function listsOf(campaign: Campaign, sceneId: string | undefined): { id: string }[][] {
  const scene = byId(campaign.scenes, sceneId);
  const pieces = scene ? [scene.tokens, scene.traps, scene.markers, scene.doors, scene.lights] : [];
  return [...pieces, campaign.cards, campaign.choices, ...SHELVES.map((shelf) => campaign[shelf])];
}

/** Removes a piece of the open scene, or else a card, a choice or an entry of the library. */
export function remove(campaign: Campaign, sceneId: string | undefined, id: string): void {
  const list = listsOf(campaign, sceneId).find((items) => byId(items, id));
  list?.splice(
    list.findIndex((item) => item.id === id),
    1,
  );
}

/** The copy stands beside the original, where that has a place. */
export function duplicate(campaign: Campaign, sceneId: string | undefined, id: string, copyId: string): void {
  const card = byId(campaign.cards, id);
  const list = listsOf(campaign, sceneId).find((items) => byId(items, id));
  const index = list?.findIndex((item) => item.id === id) ?? -1;
  if (card && list === campaign.cards) {
    addCard(campaign, copyId, card.scene);
    return;
  }
  const copy: { id: string; at?: Point } = { ...JSON.parse(JSON.stringify(list?.[index] ?? {})), id: copyId };
  if (copy.at) copy.at[0] += byId(campaign.scenes, sceneId)?.grid.cell ?? 0;
  list?.splice(index + 1, 0, copy);
}
