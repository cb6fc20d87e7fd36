import { Rooms } from "../../live/rooms.ts";
import type { Labour } from "../../live/rules.ts";
import type { Feature, Services } from "../../platform/feature.ts";
import type { Api } from "../../platform/http/api.ts";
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

const EDITOR = "tabletop/pages/editor";
const NO_JOBS: Labour<Tabletop> = { perform: (job) => job, giveUp: (job) => job };

export interface TabletopFeature extends Feature, Pick<Desk, "campaigns" | "saves" | "shows"> {
  /** Returns the new campaign's id. */
  installDemo(owner: string, language: Language): Promise<string>;
}

export async function tabletopFeature({ store, access, clock, onFault }: Services, app: Api): Promise<TabletopFeature> {
  const rooms = new Rooms({ rules: tabletop, labour: NO_JOBS, log: store.log, clock, onFault });
  const [campaigns, saves] = [new Campaigns(store, clock), new Saves(store)];
  const shows = new Shows(rooms, campaigns, saves);
  const desk = { access, store, campaigns, saves, shows };
  for (const routes of [campaignRoutes, fileRoutes, showRoutes, saveRoutes]) await routes(app, desk);

  return {
    routes: [],
    pages: { "/campaigns": EDITOR, "/campaigns/:campaign": EDITOR, "/shows/:show": "tabletop/pages/console" },
    menu: [{ path: "/campaigns", label: "tabletop.campaigns", for: "host" }],
    card: {
      title: "tabletop.title",
      about: "tabletop.about",
      picture: "campaigns/drowned-bell/inn.webp",
      links: [{ path: "/campaigns", label: "tabletop.open", for: "host" }],
    },
    live: {
      kind: tabletop.kind,
      screen: "tabletop/pages/screen",
      console: "/shows",
      start: () => rooms.start(),
      async open(record) {
        const room = await rooms.open(record);
        return { room, asset: (id) => (Object.hasOwn(room.state.media, id) ? room.state.media[id] : undefined) };
      },
    },
    campaigns,
    saves,
    shows,
    installDemo: (owner, language) => installDemo(campaigns, owner, language),
    close: () => rooms.close(),
  };
}
