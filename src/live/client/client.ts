import ReconnectingWebSocket from "partysocket/ws";
import { type Cancel, type Clock, systemClock } from "../clock.ts";
import { applyPatch } from "../patch.ts";
import {
  type Answer,
  CLOCK_CHECK_MS,
  type ClientFrame,
  DENIED,
  HEARTBEAT_MS,
  type ServerFrame,
  TRANSIENT,
} from "../protocol.ts";
import { type Entry, type Keeper, Outbox } from "./outbox.ts";
import { ServerTime } from "./server-time.ts";

const SILENCE_MS = 2.5 * HEARTBEAT_MS;
const WAKING_MS = 2000;
const GESTURE_MS = 33;
const RETRY_MS = 1000;

export interface Snapshot<View, Command> {
  /** What the server has confirmed; null until it first answers. */
  view: View | null;
  you: string | null;
  pending: Entry<Command>[];
  connection: "connecting" | "online" | "offline" | "denied";
  /** Set while the server turns commands away for now, as with a full disk. */
  trouble: string | null;
}

export interface ClientOptions<Command> {
  url: string;
  /** Where the outbox outlives a reload. */
  kept?: { keeper: Keeper; key: string };
  merge?: (earlier: Command, later: Command) => Command | null;
  /** Whether later commands have made one pointless while it waited. Such a command is not sent. */
  isMoot?: (command: Command, later: Command[]) => boolean;
  /** For Node, which has no WebSocket of its own that sends cookies. */
  WebSocket?: unknown;
  clock?: Clock;
  onFrame?: ((text: string) => void) | undefined;
  onRefusal?: (code: string, command: Command) => void;
}

/** A seat in a room that holds through bad Wi-Fi: one current view, and commands delivered once and in order. */
export class LiveClient<View, Command> {
  snapshot: Snapshot<View, Command>;
  readonly #options: ClientOptions<Command>;
  readonly #clock: Clock;
  readonly #socket: ReconnectingWebSocket;
  readonly #outbox: Outbox<Command>;
  readonly #time = new ServerTime();
  readonly #subscribers = new Set<() => void>();
  readonly #awaiting = new Map<string, ((answer: Answer) => void)[]>();
  #inFlight: string | null = null;
  #status: string | null = null;
  #gesture: unknown;
  #openedAt = 0;
  #heardAt = 0;
  #cancelBeat: Cancel = () => {};
  #cancelSilence: Cancel = () => {};
  #cancelWait: Cancel | null = null;

  constructor(options: ClientOptions<Command>) {
    this.#options = options;
    this.#clock = options.clock ?? systemClock;
    this.#outbox = new Outbox(options.kept);
    this.snapshot = { view: null, you: null, pending: this.#outbox.entries, connection: "connecting", trouble: null };
    this.#socket = new ReconnectingWebSocket(options.url, [], {
      WebSocket: options.WebSocket,
      minReconnectionDelay: 300 + Math.random() * 500,
      maxReconnectionDelay: 3000,
      connectionTimeout: 8000,
      maxEnqueuedMessages: 0,
    });
    this.#socket.addEventListener("open", () => {
      this.#openedAt = this.#clock.now();
      this.#expectWordWithin(SILENCE_MS);
    });
    this.#socket.addEventListener("message", ({ data }) => {
      this.#receive(JSON.parse(data));
      options.onFrame?.(data);
    });
    this.#socket.addEventListener("close", ({ code }) => this.#lost(code === DENIED));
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
    const id = this.#outbox.add(command, this.#options.merge);
    const answer = new Promise<Answer>((resolve) =>
      this.#awaiting.set(id, [...(this.#awaiting.get(id) ?? []), resolve]),
    );
    this.#update({});
    if (holdMs > 0) this.#flushAfter(holdMs);
    else this.#flush();
    return answer;
  }

  signalActivity(): void {
    this.#transmit({ type: "signal", active: true });
  }

  /** Shows a drag or a pointer to the others; null ends it. Only the latest of a burst is sent. */
  showGesture(gesture: unknown): void {
    const waiting = this.#gesture !== undefined;
    this.#gesture = gesture;
    if (waiting) return;
    this.#clock.after(GESTURE_MS, () => {
      this.#transmit({ type: "signal", gesture: this.#gesture });
      this.#gesture = undefined;
    });
  }

  /** Reported now, and again on every new connection. */
  reportStatus(status: string): void {
    this.#status = status;
    this.#transmit({ type: "signal", status });
  }

  /** Call when the device wakes or finds a network. */
  wake(): void {
    if (this.snapshot.connection === "offline") this.#socket.reconnect();
    if (this.snapshot.connection !== "online") return;
    this.#expectWordWithin(WAKING_MS);
    this.#beat();
  }

  close(): void {
    this.#socket.close();
    this.#lost(false);
  }

  #transmit(frame: ClientFrame): void {
    if (this.snapshot.connection === "online") this.#socket.send(JSON.stringify(frame));
  }

  #flush(): void {
    this.#cancelWait?.();
    this.#cancelWait = null;
    if (this.#inFlight || this.snapshot.connection !== "online") return;
    const entry = this.#outbox.takeFirst();
    if (!entry) return;
    const later = this.#outbox.entries.slice(1).map(({ command }) => command);
    if (this.#options.isMoot?.(entry.command, later)) {
      this.#settle(entry.id, { ok: false, code: "withdrawn" });
      return;
    }
    this.#inFlight = entry.id;
    this.#transmit({ type: "command", ...entry });
  }

  #flushAfter(ms: number): void {
    this.#cancelWait ??= this.#clock.after(ms, () => this.#flush());
  }

  #beat(): void {
    this.#cancelBeat();
    const sent = this.#clock.now();
    this.#transmit({ type: "ping", sent });
    // Any frame shows that the line is alive, so a ping waits for silence.
    const look = (): void => {
      const wait = Math.min(this.#heardAt + HEARTBEAT_MS, sent + CLOCK_CHECK_MS) - this.#clock.now();
      if (wait > 0 && wait <= HEARTBEAT_MS) this.#cancelBeat = this.#clock.after(wait, look);
      else this.#beat();
    };
    this.#cancelBeat = this.#clock.after(HEARTBEAT_MS, look);
  }

  // A locked phone can leave a dead socket looking open, so silence counts as a disconnect.
  #expectWordWithin(ms: number): void {
    this.#cancelSilence();
    this.#cancelSilence = this.#clock.after(ms, () => {
      this.#lost(false);
      this.#socket.reconnect();
    });
  }

  #lost(denied: boolean): void {
    if (this.snapshot.connection === "denied") return;
    this.#cancelBeat();
    this.#cancelSilence();
    this.#cancelWait?.();
    this.#cancelWait = null;
    this.#inFlight = null;
    this.#update({ connection: denied ? "denied" : "offline" });
    if (denied) this.#socket.close();
  }

  #receive(frame: ServerFrame): void {
    this.#expectWordWithin(SILENCE_MS);
    this.#heardAt = this.#clock.now();
    if (Array.isArray(frame)) this.#update({ view: this.#asView(applyPatch(this.snapshot.view, frame[0])) });
    else if (frame.type === "pong") this.#time.measure(frame.sent, frame.now, this.#clock.now());
    else if (frame.type === "answer") this.#answered(frame);
    else this.#arrived(frame);
  }

  /** The one place where the wire is trusted: both ends are built from the same types. */
  #asView(value: unknown): View {
    return value as View;
  }

  #arrived({ view, you, now }: Extract<ServerFrame, { type: "view" }>): void {
    const reconnected = this.snapshot.connection !== "online";
    if (reconnected) this.#time.measure(this.#openedAt - SILENCE_MS, now, this.#clock.now() + SILENCE_MS);
    this.#update({ view: this.#asView(view), you, connection: "online" });
    if (!reconnected) return;
    this.#beat();
    if (this.#status) this.reportStatus(this.#status);
    this.#flush();
  }

  #answered(frame: Extract<ServerFrame, { type: "answer" }>): void {
    const entry = this.#outbox.entries.find(({ id }) => id === frame.id);
    if (!entry || entry.id !== this.#inFlight) return;
    this.#inFlight = null;
    if (!frame.ok && TRANSIENT.includes(frame.code)) {
      this.#update({ trouble: frame.code });
      this.#flushAfter(RETRY_MS);
      return;
    }
    if (!frame.ok) this.#options.onRefusal?.(frame.code, entry.command);
    this.#settle(entry.id, frame.ok ? { ok: true } : { ok: false, code: frame.code });
  }

  #settle(id: string, answer: Answer): void {
    this.#outbox.remove(id);
    this.#update({ trouble: null });
    for (const resolve of this.#awaiting.get(id) ?? []) resolve(answer);
    this.#awaiting.delete(id);
    if (!this.#cancelWait) this.#flush();
  }

  #update(change: Partial<Snapshot<View, Command>>): void {
    this.snapshot = { ...this.snapshot, ...change, pending: this.#outbox.entries };
    for (const subscriber of this.#subscribers) subscriber();
  }
}
