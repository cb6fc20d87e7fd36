import { Rooms } from "../../live/rooms.ts";
import type { JobRunner } from "../../live/rules.ts";
import type { Feature, Services } from "../../platform/feature.ts";
import type { Language } from "../../text/language.ts";
import { type Tabletop, tabletop } from "../rules/tabletop.ts";
import { campaignRoutes } from "./campaign-routes.ts";
import { Campaigns } from "./campaigns.ts";
import { installDemo } from "./demo.ts";
import { fileRoutes } from "./file-routes.ts";
import { openingReader } from "./opening.ts";
import { saveRoutes } from "./save-routes.ts";
import { Saves } from "./saves.ts";
import type { TabletopServices } from "./services.ts";
import { showRoutes } from "./show-routes.ts";
import { Shows } from "./shows.ts";

const EDITOR = "tabletop/pages/editor";
const NO_JOBS: JobRunner<Tabletop> = { perform: (job) => job, giveUp: (job) => job };

declare module "../../platform/http/route.ts" {
  interface Routes {
    tabletop: RouteOf<typeof campaignRoutes | typeof fileRoutes | typeof showRoutes | typeof saveRoutes>;
  }
}

export interface TabletopFeature extends Feature, Pick<TabletopServices, "campaigns" | "saves" | "shows"> {
  /** Returns the new campaign's id. */
  installDemo(owner: string, language: Language): Promise<string>;
}

export function tabletopFeature(services: Services): TabletopFeature {
  const { store, clock, work, onFault } = services;
  const readLarge = openingReader(work);
  const rooms = new Rooms({ rules: tabletop, jobRunner: NO_JOBS, log: store.log, readLarge, clock, onFault });
  const [campaigns, saves] = [new Campaigns(services), new Saves(services)];
  const shows = new Shows(rooms, campaigns, saves);
  const underWay = new Set<Promise<unknown>>();
  const beforeClose = <Result>(job: Promise<Result>): Promise<Result> => {
    underWay.add(job);
    return job.finally(() => underWay.delete(job));
  };
  const own = { ...services, campaigns, saves, shows, beforeClose };

  return {
    routes: [...campaignRoutes(own), ...fileRoutes(own), ...showRoutes(own), ...saveRoutes(own)],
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
      loaded: (id) => rooms.loaded(id),
      async open(record) {
        const room = await rooms.open(record);
        return { room, asset: (id) => (Object.hasOwn(room.state.media, id) ? room.state.media[id] : undefined) };
      },
    },
    campaigns,
    saves,
    shows,
    installDemo: (owner, language) => installDemo(own, owner, language),
    async close() {
      await Promise.allSettled(underWay);
      await rooms.close();
    },
  };
}
