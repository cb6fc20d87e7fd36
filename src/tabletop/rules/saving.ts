import { byId, sceneOf, titleOf } from "../campaign/cards.ts";
import { mapValues } from "./keyed.ts";
import { pointOn, routeOf, travelledBy } from "./paths.ts";
import { listOf } from "./pile.ts";
import { same } from "./same.ts";
import type { SavedCard, SavedTable } from "./save.ts";
import { type CardState, cardStateOf, type Show, type TableSnapshot } from "./show.ts";
import { timeLeft } from "./timer.ts";

function savedCard({ scene, layer, walks: live }: CardState, now: number): SavedCard | undefined {
  const { tokens, summoned, markers, pins, traps, doors } = layer;
  const [strokes, effects] = [listOf(layer.strokes), listOf(layer.effects)];
  const walks = mapValues(live, (walk, id) => {
    const route = routeOf(scene, byId(scene.tokens, id));
    const travelled = route ? travelledBy(route, walk, now) : 0;
    return route && travelled > 0 ? { travelled, at: pointOn(route, walk, now) } : undefined;
  });
  const card = { strokes, effects, tokens, summoned, markers, pins, traps, doors, walks };
  const touched = Object.values(card).some((part) => (Array.isArray(part) ? part : Object.keys(part)).length > 0);
  return touched ? { scene: scene.id, ...card } : undefined;
}

/** What a save made at `now` holds. It names each thing that it keeps, so that nothing new is saved by accident. */
export function tableToSave(show: Pick<Show, "campaign" | "table">, now: number): SavedTable {
  const { card, layers, walks, npcScale, timer, players, camera, materials, avatars, initiative } = show.table;
  const party = cardStateOf(show)?.layer.party;
  return {
    card,
    cards: mapValues({ ...walks, ...layers }, (_, key) => {
      const cardState = cardStateOf(show, key);
      return cardState ? savedCard(cardState, now) : undefined;
    }),
    npcScale,
    timer: timer && { totalMs: timer.totalMs, leftMs: timeLeft(timer, now) },
    party: {
      players,
      shown: party?.shown ?? false,
      at: party?.shown ? mapValues(party.at, (point, id) => (players.includes(id) ? point : undefined)) : {},
    },
    camera,
    materials,
    avatars,
    initiative,
  };
}

/** Clocks are read at the moment of the last save, so that their running on is no change. Starting one is. */
export function hasChanged(show: Pick<Show, "campaign" | "table" | "saved">): boolean {
  const { saved, table } = show;
  if (saved === null) return true;
  const clocks = [table.timer, ...Object.values(cardStateOf(show)?.walks ?? {})];
  const started = clocks.some((clock) => (clock?.since ?? 0) > saved.at);
  return started || !same(tableToSave(show, saved.at), saved.table);
}

export function snapshotFor({ saving, saved }: Show, press: string): TableSnapshot | undefined {
  return [saving, saved].find((snapshot) => snapshot?.press === press) ?? undefined;
}

export function namesIn({ campaign }: Show, table: SavedTable): Record<string, string> {
  const { npcs, players, tokens, materials } = campaign;
  const names = new Map([...npcs, ...players, ...tokens, ...materials].map(({ id, name }) => [id, name]));
  if (table.card) names.set(table.card, titleOf(campaign, table.card));
  for (const { token, name } of table.initiative?.rows ?? []) {
    if (token && byId(sceneOf(campaign, table.card)?.tokens ?? [], token)) names.set(token, name);
  }
  for (const [key, card] of Object.entries(table.cards)) {
    names.set(key, titleOf(campaign, key));
    const scene = byId(campaign.scenes, card.scene);
    for (const { id, label, figure } of scene?.tokens ?? []) {
      if (card.tokens[id] || card.walks[id]) names.set(id, label || (names.get(figure) ?? ""));
    }
    for (const { id, label } of [...(scene?.markers ?? []), ...(scene?.traps ?? [])]) {
      if (card.markers[id] || card.traps[id]) names.set(id, label);
    }
  }
  return Object.fromEntries(names);
}
