import type { Campaign, Scene } from "../campaign/campaign.ts";
import { byId, sceneOf } from "../campaign/cards.ts";
import { mapValues } from "./keyed.ts";
import { pointOn, routeOf } from "./paths.ts";
import { pileOf } from "./pile.ts";
import { same } from "./same.ts";
import type { Save, SavedCard, SavedTable, Skipped } from "./save.ts";
import { NO_PARTY, type TableState, UNTOUCHED } from "./show.ts";

type Skip = (kind: Skipped["kind"], id: string) => undefined;

export function emptyTable(card: string | null, players: string[] = []): SavedTable {
  const party = { players, shown: false, at: {} };
  return {
    card,
    cards: {},
    npcScale: 1,
    timer: null,
    party,
    camera: null,
    materials: [],
    avatars: [],
    initiative: null,
  };
}

function fitCard(campaign: Campaign, scene: Scene, card: SavedCard, skip: Skip): SavedCard {
  const among = <Value>(kind: Skipped["kind"], items: { id: string }[], values: Record<string, Value>) => {
    const ids = new Set(items.map(({ id }) => id));
    return mapValues(values, (value, id) => (ids.has(id) ? value : skip(kind, id)));
  };
  const tokens = among("token", scene.tokens, card.tokens);
  const walks = mapValues(among("token", scene.tokens, card.walks), (walk, id) => {
    const route = routeOf(scene, byId(scene.tokens, id));
    if (route && same(pointOn(route, { ...walk, since: null }, 0), walk.at)) return walk;
    // The path was redrawn or deleted, and the token stays where the players last saw it.
    tokens[id] = { at: walk.at, ...tokens[id] };
    return skip("path", id);
  });
  return {
    ...card,
    tokens,
    walks,
    summoned: card.summoned.filter(({ figure }) => byId(campaign.npcs, figure) ?? skip("npc", figure)),
    markers: among("marker", scene.markers, card.markers),
    traps: among("trap", scene.traps, card.traps),
    doors: among("door", scene.doors, card.doors),
  };
}

/** A scene that was shown outside the graph, and has a card by now, hands its state to that card. */
function joinGraph(campaign: Campaign, table: SavedTable): SavedTable {
  const isUnvisited = (id: string): boolean => id !== table.card && !table.cards[id];
  const keyNow = (key: string): string =>
    campaign.cards.find(({ id, scene }) => scene === key && isUnvisited(id))?.id ?? key;
  const cards = Object.fromEntries(Object.entries(table.cards).map(([key, card]) => [keyNow(key), card]));
  return { ...table, cards, card: table.card && keyNow(table.card) };
}

/** Lays a save over the campaign as it is today, and lists what no longer has a place in it. */
export function fitSave(
  campaign: Campaign,
  { table: saved, names }: Pick<Save, "table" | "names">,
): { table: SavedTable; skipped: Skipped[] } {
  const table = joinGraph(campaign, saved);
  const skipped = new Map<string, Skipped>();
  const skip: Skip = (kind, id) => void skipped.set(`${kind} ${id}`, { kind, name: names[id] ?? "" });
  const existing = (kind: Skipped["kind"], items: { id: string }[], ids: string[]): string[] =>
    ids.filter((id) => byId(items, id) ?? skip(kind, id));

  const cards = mapValues(table.cards, (card, key) => {
    const scene = sceneOf(campaign, key);
    // Strokes made on one map mean nothing on another.
    return scene?.id === card.scene ? fitCard(campaign, scene, card, skip) : skip("card", key);
  });
  const players = existing("player", campaign.players, table.party.players);
  const scene = sceneOf(campaign, table.card);
  if (table.card !== null && !scene) skip("card", table.card);
  const carried = { cards, npcScale: table.npcScale, timer: table.timer };
  if (table.card === null || !scene || skipped.has(`card ${table.card}`)) {
    return { table: { ...emptyTable(null, players), ...carried }, skipped: [...skipped.values()] };
  }

  const standing = [...scene.tokens, ...(cards[table.card]?.summoned ?? []), ...campaign.players];
  const before = table.cards[table.card]?.summoned ?? [];
  const rows = (table.initiative?.rows ?? []).filter(({ token, name }) => {
    // A row may outlive a token that the show itself removed; only the editor's deletions are skipped.
    const wasThere = token !== null && (token in names || byId(before, token));
    if (!wasThere || byId(standing, token)) return true;
    skipped.set(`token ${token}`, { kind: "token", name });
    return false;
  });
  const turn = byId(rows, table.initiative?.turn)?.id ?? null;
  const at = mapValues(table.party.at, (point, id) => (players.includes(id) ? point : undefined));
  return {
    table: {
      ...table,
      ...carried,
      party: { players, shown: table.party.shown, at },
      materials: existing("material", campaign.materials, table.materials),
      avatars: existing("npc", campaign.npcs, table.avatars),
      initiative: table.initiative && rows.length > 0 ? { ...table.initiative, rows, turn } : null,
    },
    skipped: [...skipped.values()],
  };
}

/** Every clock starts paused. */
export function layTable({ cards, timer, party, ...rest }: SavedTable): TableState {
  const layers = mapValues(cards, ({ scene: _scene, walks: _walks, strokes, effects, ...layer }) => ({
    ...layer,
    strokes: pileOf(strokes),
    effects: pileOf(effects),
    party: NO_PARTY,
  }));
  if (rest.card !== null && party.shown) {
    layers[rest.card] = { ...(layers[rest.card] ?? UNTOUCHED), party: { shown: true, at: party.at } };
  }
  return {
    ...rest,
    layers,
    walks: mapValues(cards, ({ walks }) => mapValues(walks, ({ travelled }) => ({ travelled, since: null }))),
    timer: timer && { ...timer, since: null },
    players: party.players,
  };
}
