import type { Access } from "../access/access.ts";
import type { Judge, JudgeSettings } from "../judge/judge.ts";
import type { Listening } from "../live/addresses.ts";
import type { Clock } from "../live/clock.ts";
import type { Room } from "../live/room.ts";
import type { Actor } from "../live/rules.ts";
import type { RoomRecord } from "../store/log.ts";
import type { Store } from "../store/store.ts";
import type { Code } from "../text/message.ts";
import type { Route } from "./http/route.ts";
import type { Who } from "./http/who.ts";
import type { Work } from "./work/work.ts";

/** What the server gives to each feature. */
export interface Services {
  store: Store;
  access: Access;
  who: Who;
  clock: Clock;
  work: Work;
  /** The folder in which `withScratch` lends others. An upload brings its own. */
  scratch: string;
  judge(): Judge;
  judgeSettings(): JudgeSettings;
  listening(): Listening;
  onFault(error: unknown): void;
}

export interface Asset {
  hash: string;
  type: string;
}

/** A room of any game, as sockets and asset routes need it. */
export interface OpenRoom {
  room: Pick<Room, "enter" | "hurry" | "leave" | "receive" | "signal" | "catchUp" | "shows" | "online">;
  asset(id: string): Asset | undefined;
  /** Told of each admitted client, with the Host header that it came by. */
  greet?(actor: Actor, host: string | undefined): void;
}

export interface LiveGame {
  kind: string;
  /** The page that a paired screen gets. */
  screen: string;
  /** A room's console is at this path, followed by the room's id. */
  console: string;
  /** Takes up the rooms that were running when the server stopped. */
  start(): Promise<void>;
  /** A room that is in memory, as its record stood when it was opened. */
  loaded(id: string): RoomRecord | undefined;
  open(record: RoomRecord): Promise<OpenRoom>;
}

export interface Link {
  path: string;
  label: Code;
  /** With none, everyone who is signed in sees it. The owner sees what hosts see. */
  for?: "host" | "author";
}

/** All that a game, or another part of Storyhall, adds to the server. */
export interface Feature {
  routes: Route[];
  /** For each address, the folder under `src/` whose `main.tsx` is its page. */
  pages: Record<string, string>;
  /** Its entries in the bar at the top of a host's pages. */
  menu: Link[];
  /** Its card on the home page, with a picture under `content/`. Whoever is offered no link sees no card. */
  card?: { title: Code; about: Code; picture: string; links: Link[] };
  live?: LiveGame;
  close?(): Promise<void>;
}
