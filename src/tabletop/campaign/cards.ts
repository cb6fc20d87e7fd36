import type { Campaign, Scene } from "./campaign.ts";

export function byId<Item extends { id: string }>(items: Item[], id: string | null | undefined): Item | undefined {
  return items.find((item) => item.id === id);
}

/** A card's key is its node in the graph, or else the id of a scene. */
export function sceneOf({ cards, scenes }: Campaign, key: string | null): Scene | undefined {
  return byId(scenes, byId(cards, key)?.scene ?? key);
}

export function titleOf(campaign: Campaign, key: string | null): string {
  return byId(campaign.cards, key)?.title || (sceneOf(campaign, key)?.name ?? "");
}

/** The scene and title of every key, for a caller that would otherwise search the campaign thousands of times. */
export function cardsByKey({
  cards,
  scenes,
}: Campaign): Map<string, { scene: Scene; title: string; inGraph: boolean }> {
  const found = new Map(scenes.map((scene) => [scene.id, { scene, title: scene.name, inGraph: false }]));
  for (const { id, scene: sceneId, title } of cards) {
    const scene = found.get(sceneId)?.scene;
    if (scene?.id === sceneId) found.set(id, { scene, title: title || scene.name, inGraph: true });
  }
  return found;
}

/** The cards of the graph, then the scenes outside it. */
export function cardKeys(campaign: Campaign): string[] {
  const inGraph = new Set(campaign.cards.map(({ scene }) => scene));
  const scenes = new Set(campaign.scenes.map(({ id }) => id));
  const cards = campaign.cards.filter(({ scene }) => scenes.has(scene));
  return [...cards.map(({ id }) => id), ...[...scenes].filter((id) => !inGraph.has(id))];
}

export function firstCard(campaign: Campaign): string | null {
  return sceneOf(campaign, campaign.start) ? campaign.start : (cardKeys(campaign)[0] ?? null);
}

export function unreachableCards(campaign: Campaign): string[] {
  const reached = new Set([firstCard(campaign)]);
  for (const key of reached) for (const { from, to } of campaign.choices) if (from === key) reached.add(to);
  return campaign.cards.map(({ id }) => id).filter((id) => !reached.has(id));
}
