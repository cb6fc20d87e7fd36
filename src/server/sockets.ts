import type { IncomingMessage } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { type Access, type Admission, SEATS, type Visitor } from "../access/access.ts";
import type { Clock } from "../live/clock.ts";
import { serveConnection } from "../live/connection.ts";
import { DENIED, MAX_FRAME_BYTES } from "../live/protocol.ts";
import { RateLimit } from "../live/rate-limit.ts";
import type { OpenRoom } from "../platform/feature.ts";
import type { Api } from "../platform/http/api.ts";
import { isOwnOrigin } from "./guards.ts";
import type { Metrics } from "./metrics.ts";
import type { Directory } from "./rooms.ts";

const SWEEP_MS = 10_000;
/** Pinging the sockets of fifty rooms in one go would hold every room up. */
const SWEEP_SHIFTS = 10;
/** A frame this far past the limit is not even read: its socket is closed with code 1009. */
const UNREAD_BYTES = 32 * MAX_FRAME_BYTES;

interface SocketServices {
  access: Access;
  clock: Clock;
  directory: Directory;
  metrics: Metrics;
  publicUrl: string | undefined;
}

interface Client {
  open: OpenRoom;
  actor: Admission;
  room: string;
  isStillAdmitted(): Promise<boolean>;
}

export interface Sockets {
  /** Closes a room's consoles and screens that may no longer enter it. Other nodes find theirs within a sweep. */
  recheck(room: string): Promise<void>;
  close(): void;
}

/** Serves `/api/rooms/ID/socket?as=host|screen|player`. */
export function serveSockets(app: Api, { access, clock, directory, metrics, publicUrl }: SocketServices): Sockets {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: UNREAD_BYTES, perMessageDeflate: false });
  const player = new RateLimit(clock, { burst: 300, perMinute: 1200 });
  const staff = new RateLimit(clock, { burst: 3000, perMinute: 12_000 });

  async function clientOf(request: IncomingMessage): Promise<Client | undefined> {
    const [, id, as] = /^\/api\/rooms\/(\w+)\/socket\?as=(\w+)$/.exec(request.url ?? "") ?? [];
    const role = SEATS.find((seat) => seat === as);
    if (!id || !role || !isOwnOrigin(request.headers, publicUrl)) return undefined;
    const found = await directory.find(id);
    if (!found) return undefined;
    const { game, ...record } = found;
    const visitor: Visitor = { headers: request.headers, cookies: app.parseCookie(request.headers.cookie ?? "") };
    const admit = (): Promise<Admission | undefined> => access.admit(visitor, role, record);
    const actor = await admit();
    // A database that is away puts nobody out.
    const isStillAdmitted = (): Promise<boolean> => admit().then(Boolean, () => true);
    return actor && { open: await game.open(record), actor, room: id, isStillAdmitted };
  }

  const staffClients = new WeakMap<WebSocket, Client>();

  /** Drops a console or a screen whose token has ended. If its browser holds a newer one, it is back at once. */
  async function recheck(socket: WebSocket): Promise<void> {
    const client = staffClients.get(socket);
    if (client && !(await client.isStillAdmitted())) socket.terminate();
  }

  const heard = new WeakSet<WebSocket>();
  const shifts = Array.from({ length: SWEEP_SHIFTS }, () => new Set<WebSocket>());
  let [opened, swept] = [0, 0];
  app.server.on("upgrade", async (request, stream, head) => {
    stream.on("error", () => stream.destroy());
    try {
      const client = await clientOf(request);
      sockets.handleUpgrade(request, stream, head, (socket) => {
        // ws closes the socket itself after a broken frame; unheard, the error would end the process.
        socket.on("error", () => {});
        heard.add(socket);
        const shift = shifts[opened++ % SWEEP_SHIFTS]?.add(socket);
        socket.on("close", () => shift?.delete(socket));
        // A browser cannot read the status of a refused upgrade, but it can read a close code.
        if (!client) return socket.close(DENIED, "denied");
        const { open, actor } = client;
        if (actor.role !== "player") staffClients.set(socket, client);
        metrics.sockets.inc({ role: actor.role });
        socket.on("close", () => metrics.sockets.dec({ role: actor.role }));
        socket.on("pong", () => heard.add(socket));
        serveConnection(socket, {
          stream,
          room: open.room,
          actor,
          rateLimit: actor.role === "player" ? player : staff,
          now: () => clock.now(),
          time: metrics.time,
        });
        open.greet?.(actor, request.headers.host);
      });
    } catch (error) {
      app.log.error({ err: error }, "could not open a room");
      stream.destroy();
    }
  });

  const sweep = setInterval(() => {
    for (const socket of shifts[swept++ % SWEEP_SHIFTS] ?? []) {
      if (heard.delete(socket)) socket.ping();
      else socket.terminate();
      void recheck(socket);
    }
  }, SWEEP_MS / SWEEP_SHIFTS).unref();
  return {
    async recheck(room) {
      await Promise.all([...sockets.clients].filter((socket) => staffClients.get(socket)?.room === room).map(recheck));
    },
    close() {
      clearInterval(sweep);
      sockets.close();
      for (const socket of sockets.clients) socket.terminate();
    },
  };
}
