import type { Access } from "../../access/access.ts";
import type { Clock } from "../../live/clock.ts";
import { Rooms } from "../../live/rooms.ts";
import type { Labour } from "../../live/rules.ts";
import type { Feature } from "../../platform/feature.ts";
import type { Api } from "../../platform/http/api.ts";
import type { Store } from "../../store/store.ts";
import type { Language } from "../../text/language.ts";
import { type Tabletop, tabletop } from "../rules/tabletop.ts";
import { campaignRoutes } from "./campaign-routes.ts";
import { Campaigns } from "./campaigns.ts";
import { installDemo } from "./demo.ts";
import type { Desk } from "./desk.ts";
import { fileRoutes } from "./file-routes.ts";
import { saveRoutes } from "./save-routes.ts";
import { Saves } from "./saves.ts";
import { showRoutes } from "./show-routes.ts";
import { Shows } from "./shows.ts";

const EDITOR = "tabletop/pages/editor/index.html";
const NO_JOBS: Labour<Tabletop> = { perform: (job) => job, giveUp: (job) => job };

interface Needs {
  store: Store;
  access: Access;
  clock: Clock;
  onFault(error: unknown): void;
}

export interface TabletopFeature extends Feature, Pick<Desk, "campaigns" | "saves" | "shows"> {
  /** Returns the new campaign's id. */
  installDemo(owner: string, language: Language): Promise<string>;
}

export async function tabletopFeature(app: Api, { store, access, clock, onFault }: Needs): Promise<TabletopFeature> {
  const rooms = new Rooms({ rules: tabletop, labour: NO_JOBS, log: store.log, clock, onFault });
  const [campaigns, saves] = [new Campaigns(store, clock), new Saves(store)];
  const shows = new Shows(rooms, campaigns, saves);
  const desk = { access, store, campaigns, saves, shows };
  for (const routes of [campaignRoutes, fileRoutes, showRoutes, saveRoutes]) await routes(app, desk);

  return {
    kind: tabletop.kind,
    pages: {
      screen: "tabletop/pages/screen/index.html",
      console: "/shows",
      routes: {
        "/campaigns": EDITOR,
        "/campaigns/:campaign": EDITOR,
        "/shows/:show": "tabletop/pages/console/index.html",
      },
    },
    campaigns,
    saves,
    shows,
    installDemo: (owner, language) => installDemo(campaigns, owner, language),
    start: () => rooms.start(),
    async open(record) {
      const room = await rooms.open(record);
      return { room, asset: (id) => (Object.hasOwn(room.state.media, id) ? room.state.media[id] : undefined) };
    },
    close: () => rooms.close(),
  };
}
