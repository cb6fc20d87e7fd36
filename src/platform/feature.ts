import type { Room } from "../live/room.ts";
import type { Actor } from "../live/rules.ts";
import type { RoomRecord } from "../store/log.ts";

export interface Asset {
  hash: string;
  type: string;
}

/** A room of any game, as sockets and asset routes need it. */
export interface OpenRoom {
  room: Pick<Room, "enter" | "leave" | "receive" | "signal" | "catchUp" | "shows" | "online">;
  asset(id: string): Asset | undefined;
  /** Told of each admitted client, with the Host header that it came by. */
  greet?(actor: Actor, host: string | undefined): void;
}

/** What a game hands to the server, besides its routes. */
export interface Feature {
  kind: string;
  /** The built page for each route, and the one that a paired screen gets. A room's console is at `console`/ID. */
  pages: { screen: string; console: string; routes: Record<string, string> };
  /** Takes up the rooms that were running when the server stopped. */
  start(): Promise<void>;
  open(record: RoomRecord): Promise<OpenRoom>;
  close(): Promise<void>;
}
