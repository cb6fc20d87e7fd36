import { type DetectiveFeature, detectiveFeature, type Needs } from "../detective/server/feature.ts";
import type { Api } from "../platform/http/api.ts";
import { type TabletopFeature, tabletopFeature } from "../tabletop/server/feature.ts";

export type Games = { detective: DetectiveFeature; tabletop: TabletopFeature };

export async function plugGames(app: Api, needs: Needs): Promise<Games> {
  return { detective: await detectiveFeature(app, needs), tabletop: await tabletopFeature(app, needs) };
}
