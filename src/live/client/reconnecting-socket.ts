import type { Cancel, Clock } from "../clock.ts";
import { CLOCK_CHECK_MS, type ClientFrame, DENIED, type ServerFrame } from "../protocol.ts";
import { Backoff, type Failure } from "./backoff.ts";
import { FrameReader } from "./frame-reader.ts";

/** The server's beat is overdue by then. A dead connection often answers a ping with a reset, which ends the wait. */
const QUIET_MS = 7000;
/** The server's own ping is stuck behind a long frame, and it ends a socket that it does not hear from. */
const MID_FRAME_PING_MS = 10_000;
/** A good link answers within this. */
const PROMPT_MS = 2000;

/** What the browser's WebSocket and that of `ws` have in common. */
interface Socket {
  binaryType: string;
  send(text: string): void;
  close(): void;
  addEventListener(type: "open", listener: () => void): void;
  addEventListener(type: "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close", listener: (event: { code: number }) => void): void;
}

export type SocketClass = new (url: string) => Socket;

interface Options {
  /** Asked for each attempt. */
  url(): string;
  WebSocket: SocketClass;
  clock: Clock;
  random(): number;
  onOpen(): void;
  onFrame(frame: ServerFrame, text: string): void;
  onLost(denied: boolean): void;
}

interface Open {
  is: "open";
  socket: Socket;
  reader: FrameReader;
  hasFrame: boolean;
  heardAt: number;
  pingedAt: number;
  roundTripMs: number;
}

type State = { is: "waiting" | "ended" } | { is: "connecting"; socket: Socket; since: number; byWake: boolean } | Open;

/** A socket that finds out when it is dead, and comes back without crowding a slow link. */
export class ReconnectingSocket {
  readonly #options: Options;
  readonly #clock: Clock;
  readonly #backoff: Backoff;
  #state: State = { is: "waiting" };
  #cancelTimer: Cancel = () => {};
  #cancelPing: Cancel = () => {};

  constructor(options: Options) {
    this.#options = options;
    this.#clock = options.clock;
    this.#backoff = new Backoff(options.random);
    this.#connect(false);
  }

  get isOpen(): boolean {
    return this.#state.is === "open";
  }

  /** Does nothing unless the socket is open. */
  send(frame: ClientFrame): void {
    if (this.#state.is === "open") this.#state.socket.send(JSON.stringify(frame));
  }

  /** The network may have changed. A whole bar wakes at once, so whatever shows progress is left alone. */
  wake(): void {
    const state = this.#state;
    if (state.is === "waiting") this.#connect(true);
    // A connect that began with no network repeats its SYN ever more seldom.
    if (state.is === "connecting" && !state.byWake && this.#clock.now() - state.since >= PROMPT_MS) this.#connect(true);
    if (state.is === "open" && state.hasFrame && !state.reader.isMidFrame) {
      this.#failAfter(Math.min(Math.max(PROMPT_MS, 3 * state.roundTripMs), this.#backoff.silenceMs), "silent");
      this.#ping(state);
    }
  }

  close(): void {
    this.#end(false);
  }

  #connect(byWake: boolean): void {
    const socket = new this.#options.WebSocket(this.#options.url());
    const since = this.#clock.now();
    const isCurrent = (): boolean => "socket" in this.#state && this.#state.socket === socket;
    this.#leaveFor({ is: "connecting", socket, since, byWake });
    this.#failAfter(this.#backoff.connectMs(), "hung");
    socket.binaryType = "arraybuffer";
    // A close follows every error, but ws throws one that nobody listens to.
    socket.addEventListener("error", () => {});
    socket.addEventListener("open", () => isCurrent() && this.#opened(socket, since));
    socket.addEventListener("message", ({ data }) => isCurrent() && this.#heard(data));
    socket.addEventListener("close", ({ code }) => {
      if (!isCurrent()) return;
      if (code === DENIED) this.#end(true);
      else this.#fail("closed");
    });
  }

  #opened(socket: Socket, since: number): void {
    const now = this.#clock.now();
    const times = { heardAt: now, pingedAt: now, roundTripMs: now - since };
    this.#state = { is: "open", socket, reader: new FrameReader(), hasFrame: false, ...times };
    this.#failAfter(this.#backoff.silenceMs, "silent");
    this.#pingWhenDue(this.#state);
    this.#options.onOpen();
  }

  #heard(message: unknown): void {
    const state = this.#state;
    if (state.is !== "open") return;
    state.heardAt = this.#clock.now();
    const text = state.reader.read(message);
    const frame: ServerFrame | null = text === null ? null : JSON.parse(text);
    if (frame && "sent" in frame) {
      state.roundTripMs = state.heardAt - frame.sent;
      if (state.roundTripMs < PROMPT_MS) this.#backoff.reset();
    }
    // A locked phone can leave a dead socket looking open, so silence counts as a disconnect.
    this.#failAfter(this.#backoff.silenceMs, "silent");
    if (!frame || !text) return;
    if (!state.hasFrame) this.#ping(state);
    state.hasFrame = true;
    this.#options.onFrame(frame, text);
  }

  #ping(state: Open): void {
    state.pingedAt = this.#clock.now();
    this.send({ type: "ping", sent: state.pingedAt });
    this.#cancelPing();
    this.#lookAgainAfter(QUIET_MS, state);
  }

  #pingWhenDue(state: Open): void {
    const { heardAt, pingedAt, reader } = state;
    const everyMs = reader.isMidFrame ? MID_FRAME_PING_MS : CLOCK_CHECK_MS;
    const wait = Math.min(heardAt + QUIET_MS, pingedAt + everyMs) - this.#clock.now();
    if (wait > 0) this.#lookAgainAfter(Math.min(wait, QUIET_MS), state);
    else this.#ping(state);
  }

  #lookAgainAfter(ms: number, state: Open): void {
    const expected = this.#clock.now() + ms;
    this.#cancelPing = this.#clock.after(ms, () => {
      const clockWasSet = Math.abs(this.#clock.now() - expected) > PROMPT_MS;
      if (clockWasSet) this.#ping(state);
      else this.#pingWhenDue(state);
    });
  }

  #failAfter(ms: number, failure: Failure): void {
    this.#cancelTimer();
    this.#cancelTimer = this.#clock.after(ms, () => this.#fail(failure));
  }

  #fail(failure: Failure): void {
    this.#leaveFor({ is: "waiting" });
    this.#cancelTimer = this.#clock.after(this.#backoff.fail(failure), () => this.#connect(false));
    this.#options.onLost(false);
  }

  #end(denied: boolean): void {
    if (this.#state.is === "ended") return;
    this.#leaveFor({ is: "ended" });
    this.#options.onLost(denied);
  }

  #leaveFor(next: State): void {
    const left = this.#state;
    this.#state = next;
    this.#cancelTimer();
    this.#cancelPing();
    if ("socket" in left) left.socket.close();
  }
}
