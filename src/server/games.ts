import { detectiveFeature } from "../detective/server/feature.ts";
import type { Services } from "../platform/feature.ts";
import { tabletopFeature } from "../tabletop/server/feature.ts";

export type Games = Awaited<ReturnType<typeof openGames>>;

/** A new game is one line here. */
export async function openGames(services: Services) {
  return {
    detective: await detectiveFeature(services),
    tabletop: tabletopFeature(services),
  };
}
