import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { z } from "zod";
import type { Listener } from "./broadcast.ts";
import { frameOf } from "./frame.ts";
import {
  type Answer,
  type ClientFrame,
  DENIED,
  type EngineRefusal,
  MAX_FRAME_BYTES,
  type ServerFrame,
} from "./protocol.ts";
import type { RateLimit } from "./rate-limit.ts";
import type { Room } from "./room.ts";
import type { Actor } from "./rules.ts";

/** Past this much unread, a client gets no patches, and one fresh view when it reads again. */
const BEHIND_BYTES = 256 * 1024;
const HOPELESS_BYTES = 4 * 1024 * 1024;

const clientFrame: z.ZodType<ClientFrame> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("command"), id: z.string().regex(/^[\w-]{1,64}$/), command: z.unknown() }),
  z.object({
    type: z.literal("signal"),
    active: z.literal(true).optional(),
    status: z.string().max(32).optional(),
    gesture: z.unknown().optional(),
  }),
  z.object({ type: z.literal("ping"), sent: z.number() }),
]);

function parse(data: Buffer): ClientFrame | null {
  try {
    return clientFrame.safeParse(JSON.parse(data.toString())).data ?? null;
  } catch {
    return null;
  }
}

/** Lets a refusal name a command that could not be read, so that the sender's outbox moves on. */
function idIn(data: Buffer): string | null {
  return /"id"\s*:\s*"([\w-]{1,64})"/.exec(data.toString("utf8", 0, 200))?.[1] ?? null;
}

interface Connection {
  /** What the socket runs on. ws compresses nothing here, so it writes each of its own frames whole and at once. */
  stream: Duplex;
  room: Pick<Room, "enter" | "leave" | "receive" | "signal" | "catchUp">;
  actor: Actor;
  rateLimit: RateLimit;
  now(): number;
  time(answer: Promise<Answer>): Promise<Answer>;
}

/** Speaks the protocol with one admitted client until its socket closes. */
export function serveConnection(socket: WebSocket, { stream, room, actor, rateLimit, now, time }: Connection): void {
  const listener: Listener = {
    actor,
    keepsUp: () => stream.writableLength < BEHIND_BYTES,
    send: (frame) => socket.readyState === socket.OPEN && stream.write(frame),
    dismiss: () => socket.close(DENIED, "deleted"),
  };
  const reply = (frame: ServerFrame): void => {
    if (stream.writableLength > HOPELESS_BYTES) socket.terminate();
    else listener.send(frameOf(JSON.stringify(frame)));
  };
  const refuse = (data: Buffer, code: EngineRefusal): void =>
    reply({ type: "answer", id: idIn(data), ok: false, code });

  socket.on("message", (data: Buffer) => {
    if (!rateLimit.take(actor.id)) return refuse(data, "too-fast");
    if (data.length > MAX_FRAME_BYTES) return refuse(data, "too-large");
    const frame = parse(data);
    if (!frame) return refuse(data, "malformed");
    if (frame.type === "signal") return room.signal(actor, frame);
    if (frame.type === "ping") {
      room.catchUp(listener);
      return reply({ type: "pong", sent: frame.sent, now: now() });
    }
    void time(room.receive(actor, frame.id, frame.command)).then((answer) =>
      reply({ type: "answer", id: frame.id, ...answer }),
    );
  });
  stream.on("drain", () => room.catchUp(listener));
  socket.on("close", () => room.leave(listener));
  room.enter(listener);
}
