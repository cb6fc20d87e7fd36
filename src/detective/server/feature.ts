import type { Access } from "../../access/access.ts";
import type { Account } from "../../access/accounts.ts";
import type { Api } from "../../access/api.ts";
import type { Judge, JudgeSettings } from "../../judge/judge.ts";
import type { Listening } from "../../live/addresses.ts";
import type { Clock } from "../../live/clock.ts";
import type { Feature } from "../../live/feature.ts";
import type { Room } from "../../live/room.ts";
import { Rooms } from "../../live/rooms.ts";
import type { Store } from "../../store/store.ts";
import { type LibraryCase, shippedCases } from "../case/library.ts";
import { Checker } from "../check/checker.ts";
import { caseRoutes } from "../library/case-routes.ts";
import { draftRoutes } from "../library/draft-routes.ts";
import { preparationRoutes } from "../library/game-routes.ts";
import { lessonRoutes } from "../library/lesson-routes.ts";
import { orderRoutes } from "../library/order-routes.ts";
import { Shelf } from "../library/shelf.ts";
import { type Detective, detective } from "../rules/detective.ts";
import { createGame, type NewGame, refreshAddress } from "./games.ts";
import { Judging } from "./judging.ts";
import { Practice } from "./practice.ts";
import { expireRehearsals } from "./removal.ts";
import { gameRoutes } from "./routes.ts";

const CONSOLE = "detective/console/index.html";
const PREPARE = "detective/prepare/index.html";
const STUDIO = "detective/studio/index.html";
const PHONE = "detective/phone/index.html";

export interface Needs {
  store: Store;
  access: Access;
  clock: Clock;
  judge(): Judge;
  judgeSettings?(): JudgeSettings;
  listening(): Listening;
  onFault(error: unknown): void;
}

export interface DetectiveFeature extends Feature {
  library: LibraryCase[];
  rooms: Rooms<Detective>;
  create(host: Account, game: NewGame): Promise<Room<Detective>>;
}

export async function detectiveFeature(app: Api, needs: Needs): Promise<DetectiveFeature> {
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
  const judgeSettings = (): JudgeSettings => needs.judgeSettings?.() ?? { kind: "none" };
  gameRoutes(app, { ...needs, rooms, shelf, practice, create });
  const stopExpiring = expireRehearsals({ ...needs, rooms, practice });
  for (const routes of [caseRoutes, orderRoutes, preparationRoutes, draftRoutes, lessonRoutes]) {
    routes(app, { ...needs, rooms, shelf, checker, judging, judgeSettings });
  }

  return {
    kind: detective.kind,
    pages: {
      screen: "detective/screen/index.html",
      console: "/games",
      routes: {
        "/games": CONSOLE,
        "/games/*": CONSOLE,
        "/prepare": PREPARE,
        "/prepare/*": PREPARE,
        "/studio": STUDIO,
        "/studio/*": STUDIO,
        "/j": PHONE,
        "/j/:code": PHONE,
      },
    },
    library,
    rooms,
    create,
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
    async close() {
      stopExpiring();
      practice.close();
      await Promise.all([checker.close(), rooms.close()]);
    },
  };
}
