import type { Account } from "../../access/accounts.ts";
import type { Room } from "../../live/room.ts";
import { Rooms } from "../../live/rooms.ts";
import type { Feature, Services } from "../../platform/feature.ts";
import type { Api } from "../../platform/http/api.ts";
import { type LibraryCase, shippedCases } from "../case/library.ts";
import { type Detective, detective } from "../rules/detective.ts";
import { createGame, type NewGame, refreshAddress } from "./games.ts";
import { Judging } from "./judging.ts";
import { caseRoutes } from "./library/case-routes.ts";
import { Checker } from "./library/checker.ts";
import { draftRoutes } from "./library/draft-routes.ts";
import { preparationRoutes } from "./library/game-routes.ts";
import { lessonRoutes } from "./library/lesson-routes.ts";
import { orderRoutes } from "./library/order-routes.ts";
import { Shelf } from "./library/shelf.ts";
import { Practice } from "./practice.ts";
import { expireRehearsals } from "./removal.ts";
import { gameRoutes } from "./routes.ts";

const CONSOLE = "detective/pages/console";
const PREPARE = "detective/pages/prepare";
const STUDIO = "detective/pages/studio";
const PHONE = "detective/pages/phone";

export interface DetectiveFeature extends Feature {
  library: LibraryCase[];
  rooms: Rooms<Detective>;
  create(host: Account, game: NewGame): Promise<Room<Detective>>;
}

export async function detectiveFeature(needs: Services, app: Api): Promise<DetectiveFeature> {
  const { store, clock, listening, onFault } = needs;
  const library = await shippedCases();
  const judging = new Judging(needs);
  const rooms = new Rooms({ rules: detective, labour: judging, log: store.log, clock, onFault });
  const practice = new Practice(listening);
  const create = async (host: Account, game: NewGame): Promise<Room<Detective>> => {
    const room = await createGame(rooms, store.files, host, game, clock.now());
    await refreshAddress(room, listening());
    judging.prepare(room.state).catch(onFault);
    return room;
  };
  const checker = new Checker();
  const shelf = new Shelf(store, checker, library);
  gameRoutes(app, { ...needs, rooms, shelf, practice, create });
  const stopExpiring = expireRehearsals({ ...needs, rooms, practice });
  for (const routes of [caseRoutes, orderRoutes, preparationRoutes, draftRoutes, lessonRoutes]) {
    routes(app, { ...needs, rooms, shelf, checker, judging });
  }

  return {
    routes: [],
    pages: {
      "/games": CONSOLE,
      "/games/*": CONSOLE,
      "/prepare": PREPARE,
      "/prepare/*": PREPARE,
      "/studio": STUDIO,
      "/studio/*": STUDIO,
      "/j": PHONE,
      "/j/:code": PHONE,
    },
    menu: [
      { path: "/games", label: "detective.games", for: "host" },
      { path: "/studio", label: "detective.cases" },
    ],
    card: {
      title: "detective.title",
      about: "detective.about",
      picture: "cases/farewell-symphony/media/cover.svg",
      links: [
        { path: "/prepare", label: "detective.new", for: "host" },
        { path: "/games#rehearse", label: "detective.rehearse", for: "host" },
        { path: "/studio", label: "detective.write", for: "author" },
      ],
    },
    live: {
      kind: detective.kind,
      screen: "detective/pages/screen",
      console: "/games",
      start: () => rooms.start(),
      async open(record) {
        const room = await rooms.open(record);
        return {
          room,
          asset: (id) => (Object.hasOwn(room.state.assets, id) ? room.state.assets[id] : undefined),
          greet({ role }, host) {
            if (role !== "player") void refreshAddress(room, listening(), host);
          },
        };
      },
    },
    library,
    rooms,
    create,
    async close() {
      stopExpiring();
      practice.close();
      await Promise.all([checker.close(), rooms.close()]);
    },
  };
}
