import type { Door, Figure, Marker, Trap } from "../campaign/campaign.ts";
import type { Point } from "../campaign/geometry.ts";
import { isGoing, pointOn, routeOf, type TokenRoute } from "./paths.ts";
import type { CardState, Walk } from "./show.ts";

export interface Token {
  id: string;
  kind: "token" | "npc" | "summoned" | "player";
  figure: Figure;
  name: string;
  at: Point;
  hidden: boolean;
  route: TokenRoute | null;
  /** Set while it is on the move. */
  going: { route: TokenRoute; walk: Walk; cell: number } | null;
}

export function tokensOf({ campaign, scene, layer, walks, players }: CardState, now: number): Token[] {
  const figures = new Map([...campaign.tokens, ...campaign.npcs, ...campaign.players].map((one) => [one.id, one]));
  const npcs = new Set(campaign.npcs.map(({ id }) => id));
  const still = { route: null, going: null };

  const placed = scene.tokens.flatMap((token): Token[] => {
    const [figure, change, route] = [figures.get(token.figure), layer.tokens[token.id], routeOf(scene, token)];
    if (!figure || change?.removed) return [];
    const walk = change?.at ? undefined : walks[token.id];
    return [
      {
        id: token.id,
        kind: npcs.has(figure.id) ? "npc" : "token",
        figure,
        name: token.label || figure.name,
        at: change?.at ?? (route && walk ? pointOn(route, walk, now) : token.at),
        hidden: change?.hidden ?? token.hidden,
        route,
        going: route && walk && isGoing(route, walk, now) ? { route, walk, cell: scene.grid.cell } : null,
      },
    ];
  });
  const summoned = layer.summoned.flatMap(({ id, number, at, hidden, figure: source }): Token[] => {
    const figure = figures.get(source);
    return figure ? [{ id, kind: "summoned", figure, name: `${figure.name} ${number}`, at, hidden, ...still }] : [];
  });
  const party = (layer.party.shown ? players : []).flatMap((id): Token[] => {
    const [figure, at] = [figures.get(id), layer.party.at[id]];
    return figure && at ? [{ id, kind: "player", figure, name: figure.name, at, hidden: false, ...still }] : [];
  });
  return [...placed, ...summoned, ...party];
}

export function markersOf({ scene, layer }: CardState): Marker[] {
  const own = scene.markers.flatMap((marker) => {
    const { removed, ...change } = layer.markers[marker.id] ?? {};
    return removed ? [] : [{ ...marker, ...change }];
  });
  return [...own, ...layer.pins];
}

export function trapsOf({ scene, layer }: CardState): Trap[] {
  return scene.traps.map((trap) => ({ ...trap, state: layer.traps[trap.id] ?? trap.state }));
}

export function doorsOf({ scene, layer }: CardState): Door[] {
  return scene.doors.map((door) => ({ ...door, open: layer.doors[door.id] ?? door.open }));
}
