import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { z } from "zod";
import type { Listener } from "./broadcast.ts";
import type { Clock } from "./clock.ts";
import { BEAT, textFrame } from "./frame.ts";
import {
  type Answer,
  type ClientFrame,
  DENIED,
  type EngineRefusal,
  MAX_FRAME_BYTES,
  type ServerFrame,
  TRANSIENT,
} from "./protocol.ts";
import type { RateLimit } from "./rate-limit.ts";
import type { Room } from "./room.ts";
import type { Actor } from "./rules.ts";

/** Past this much unread, a client gets no patches, and one fresh view when it reads again. */
const BEHIND_BYTES = 256 * 1024;
const HOPELESS_BYTES = 4 * 1024 * 1024;
/** In seconds. On a crowded link a pong waits behind all that was sent before its ping, so it is given time. */
const QUIET = { beat: 4, ping: 15, end: 30 };
const TOO_FAST: Answer = { ok: false, code: "too-fast" };

const commandId = z.string().regex(/^[\w-]{1,64}$/);
const clientFrame: z.ZodType<ClientFrame> = z.compile(
  z.discriminatedUnion("type", [
    z.object({ type: z.literal("command"), id: commandId, command: z.unknown(), after: commandId.optional() }),
    z.object({
      type: z.literal("signal"),
      active: z.literal(true).optional(),
      status: z.string().max(32).optional(),
      gesture: z.unknown().optional(),
    }),
    z.object({ type: z.literal("ping"), sent: z.number() }),
  ]),
);

function parse(data: Buffer): ClientFrame | EngineRefusal {
  if (data.length > MAX_FRAME_BYTES) return "too-large";
  try {
    return clientFrame.safeParse(JSON.parse(data.toString())).data ?? "malformed";
  } catch {
    return "malformed";
  }
}

/** Lets a refusal name a command that could not be read, so that the sender's outbox moves on. */
function idIn(data: Buffer): string | null {
  return /"id"\s*:\s*"([\w-]{1,64})"/.exec(data.toString("utf8", 0, 200))?.[1] ?? null;
}

interface ConnectionOptions {
  /** What the socket runs on. ws compresses nothing here, so it writes each of its own frames whole and at once. */
  stream: Duplex;
  room: Pick<Room, "enter" | "leave" | "receive" | "hurry" | "signal" | "catchUp">;
  actor: Actor;
  /** Null unless the client has asked for compact frames. */
  holds: Listener["holds"];
  rateLimit: RateLimit;
  clock: Clock;
  /** Told of each command's answer, and of when it arrived by `performance.now()`. */
  onAnswer(answer: Answer, arrivedAt: number): void;
}

/** Speaks the protocol with one admitted client until its socket closes. */
export class Connection {
  readonly #socket: WebSocket;
  readonly #options: ConnectionOptions;
  readonly #listener: Listener;
  #lastCommand: { id: string; answer: Promise<Answer> } | null = null;
  #secondsUnheard = 0;
  #secondsUntold = 0;

  constructor(socket: WebSocket, options: ConnectionOptions) {
    const { stream, room, actor, holds } = options;
    this.#socket = socket;
    this.#options = options;
    this.#listener = {
      actor,
      holds,
      keepsUp: () => stream.writableLength < BEHIND_BYTES,
      send: (frame) => this.#write(holds ? frame.compact : frame.plain),
      dismiss: () => socket.close(DENIED, "deleted"),
    };
    socket.on("message", (data: Buffer) => this.#receive(data));
    socket.on("pong", () => {
      this.#secondsUnheard = 0;
    });
    stream.on("drain", () => room.catchUp(this.#listener));
    socket.on("close", () => room.leave(this.#listener));
    room.enter(this.#listener);
  }

  /** Call once a second. Any traffic shows that the line is alive, so only a quiet one costs a packet. */
  keepAlive(): void {
    const unheard = ++this.#secondsUnheard;
    if (unheard >= QUIET.end) this.#socket.terminate();
    else if (unheard === QUIET.ping) this.#socket.ping();
    if (++this.#secondsUntold > QUIET.beat && this.#options.holds) this.#write(BEAT);
  }

  #receive(data: Buffer): void {
    const { room, actor, rateLimit, clock } = this.#options;
    this.#secondsUnheard = 0;
    const frame = rateLimit.take(actor.id) ? parse(data) : "too-fast";
    if (typeof frame === "string") this.#refuse(data, frame);
    else if (frame.type === "signal") room.signal(actor, frame);
    else if (frame.type === "command") this.#command(frame);
    else {
      room.catchUp(this.#listener);
      this.#reply({ type: "pong", sent: frame.sent, now: clock.now() });
    }
  }

  #command({ id, command, after }: Extract<ClientFrame, { type: "command" }>): void {
    const { room, actor, onAnswer } = this.#options;
    const arrivedAt = performance.now();
    const submit = (): Promise<Answer> => room.receive(actor, id, command);
    const answer =
      after === undefined
        ? submit()
        : this.#answerTo(after).then((before) => {
            return !before.ok && TRANSIENT.includes(before.code) ? before : submit();
          });
    this.#lastCommand = { id, answer };
    void answer.then((given) => {
      onAnswer(given, arrivedAt);
      this.#reply({ type: "answer", id, ...given });
    });
  }

  /** A command that this socket did not bring just now counts as turned away, so that nothing overtakes it. */
  #answerTo(id: string): Promise<Answer> {
    if (this.#lastCommand?.id !== id) return Promise.resolve(TOO_FAST);
    this.#options.room.hurry();
    return this.#lastCommand.answer;
  }

  #refuse(data: Buffer, code: EngineRefusal): void {
    const id = idIn(data);
    if (id !== null) this.#lastCommand = { id, answer: Promise.resolve({ ok: false, code }) };
    this.#reply({ type: "answer", id, ok: false, code });
  }

  #reply(frame: ServerFrame): void {
    if (this.#options.stream.writableLength > HOPELESS_BYTES) this.#socket.terminate();
    else this.#write(textFrame(JSON.stringify(frame)));
  }

  #write(bytes: Buffer): void {
    this.#secondsUntold = 0;
    if (this.#socket.readyState === this.#socket.OPEN) this.#options.stream.write(bytes);
  }
}
