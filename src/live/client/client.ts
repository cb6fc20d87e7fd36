import { type Cancel, type Clock, systemClock } from "../clock.ts";
import { applyPatch } from "../patch.ts";
import type { Answer, ServerFrame } from "../protocol.ts";
import { Delivery, type DeliveryOptions } from "./delivery.ts";
import { holdsQuery, withKept } from "./held-parts.ts";
import type { Entry } from "./outbox.ts";
import { ReconnectingSocket, type SocketClass } from "./reconnecting-socket.ts";
import { ServerTime } from "./server-time.ts";

const GESTURE_MS = 33;
/** A view's time is trusted so little that any pong does better. */
const VIEW_TIME_ERROR_MS = 10_000;

export interface Snapshot<View, Command> {
  /** What the server has confirmed; null until it first answers. */
  view: View | null;
  you: string | null;
  pending: Entry<Command>[];
  connection: "connecting" | "online" | "offline" | "denied";
  /** Set while the server turns commands away for now, as with a full disk. */
  trouble: string | null;
}

export interface ClientOptions<Command> extends DeliveryOptions<Command> {
  /** With its query, to which the client adds. */
  url: string;
  /** A view from before a reload. Its parts that are still current are not sent again. */
  held?: object | undefined;
  /** For Node, which has no WebSocket of its own that sends cookies. */
  WebSocket?: SocketClass;
  clock?: Clock;
  random?: () => number;
  /** Told of the text of each frame, once the snapshot has taken it in. */
  onFrame?: ((text: string) => void) | undefined;
}

/** A seat in a room that holds through bad Wi-Fi: one current view, and commands delivered once and in order. */
export class LiveClient<View, Command> {
  snapshot: Snapshot<View, Command>;
  readonly #held: object | undefined;
  readonly #clock: Clock;
  readonly #socket: ReconnectingSocket;
  readonly #delivery: Delivery<Command>;
  readonly #time = new ServerTime();
  readonly #subscribers = new Set<() => void>();
  #status: string | null = null;
  #gesture: unknown;
  #openedAt = 0;

  constructor(options: ClientOptions<Command>) {
    const { url, held, clock = systemClock, random = Math.random, onFrame } = options;
    this.#held = held;
    this.#clock = clock;
    this.snapshot = { view: null, you: null, pending: [], connection: "connecting", trouble: null };
    this.#socket = new ReconnectingSocket({
      url: () => `${url}&compact${holdsQuery(this.#latestView)}`,
      WebSocket: options.WebSocket ?? WebSocket,
      clock,
      random,
      onOpen: () => {
        this.#openedAt = clock.now();
        this.#delivery.flush();
      },
      onFrame: (frame, text) => {
        this.#receive(frame);
        onFrame?.(text);
      },
      onLost: (denied) => {
        this.#delivery.interrupt();
        this.#update({ connection: denied ? "denied" : "offline" });
      },
    });
    this.#delivery = new Delivery(options, { clock, socket: this.#socket, onChange: () => this.#update({}) });
    this.#update({});
  }

  readonly subscribe = (subscriber: () => void): Cancel => {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  };

  /** The time on the server. */
  now(): number {
    return this.#time.at(this.#clock.now());
  }

  /** Resolves when the server has answered, however long that takes. `holdMs` lets later edits join this one. */
  send(command: Command, holdMs = 0): Promise<Answer> {
    return this.#delivery.send(command, holdMs);
  }

  signalActivity(): void {
    this.#socket.send({ type: "signal", active: true });
  }

  /** Shows a drag or a pointer to the others; null ends it. Only the latest of a burst is sent. */
  showGesture(gesture: unknown): void {
    const waiting = this.#gesture !== undefined;
    this.#gesture = gesture;
    if (waiting) return;
    this.#clock.after(GESTURE_MS, () => {
      this.#socket.send({ type: "signal", gesture: this.#gesture });
      this.#gesture = undefined;
    });
  }

  /** Reported now, and again on every new connection. */
  reportStatus(status: string): void {
    this.#status = status;
    if (this.snapshot.connection === "online") this.#socket.send({ type: "signal", status });
  }

  /** Call when the device wakes or finds a network. */
  wake(): void {
    this.#socket.wake();
  }

  close(): void {
    this.#socket.close();
  }

  get #latestView(): unknown {
    return this.snapshot.view ?? this.#held;
  }

  #receive(frame: ServerFrame): void {
    if (Array.isArray(frame)) this.#update({ view: this.#asView(applyPatch(this.snapshot.view, frame[0])) });
    else if (frame.type === "pong") this.#time.measure(frame.sent, frame.now, this.#clock.now());
    else if (frame.type === "view") this.#arrived(frame);
    else if (frame.id) this.#delivery.answered(frame.id, frame.ok ? { ok: true } : { ok: false, code: frame.code });
  }

  /** The one place where the wire is trusted: both ends are built from the same types. */
  #asView(value: unknown): View {
    return value as View;
  }

  #arrived({ view, kept = [], you, now }: Extract<ServerFrame, { type: "view" }>): void {
    const reconnected = this.snapshot.connection !== "online";
    if (reconnected)
      this.#time.measure(this.#openedAt - VIEW_TIME_ERROR_MS, now, this.#clock.now() + VIEW_TIME_ERROR_MS);
    this.#update({ view: this.#asView(withKept(view, kept, this.#latestView)), you, connection: "online" });
    if (reconnected && this.#status) this.reportStatus(this.#status);
  }

  #update(change: Partial<Snapshot<View, Command>>): void {
    const { pending, trouble } = this.#delivery;
    this.snapshot = { ...this.snapshot, ...change, pending, trouble };
    for (const subscriber of this.#subscribers) subscriber();
  }
}
