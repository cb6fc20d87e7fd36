import type { Cancel, Clock } from "../clock.ts";
import { type Answer, TRANSIENT } from "../protocol.ts";
import { type Entry, type Keeper, Outbox } from "./outbox.ts";
import type { ReconnectingSocket } from "./reconnecting-socket.ts";

const MOST_IN_FLIGHT = 16;
const RETRY_MS = 1000;

export interface DeliveryOptions<Command> {
  /** Where the outbox outlives a reload. */
  kept?: { keeper: Keeper; key: string };
  merge?: (earlier: Command, later: Command) => Command | null;
  /** Whether later commands have made one pointless while it waited. Such a command is not sent. */
  isMoot?: (command: Command, later: Command[]) => boolean;
  onRefusal?: (code: string, command: Command) => void;
}

interface Services {
  clock: Clock;
  socket: Pick<ReconnectingSocket, "isOpen" | "send">;
  onChange(): void;
}

/** Gets each command answered once and in order. Each names the one before it, so none waits for a round trip. */
export class Delivery<Command> {
  /** Set while the server turns commands away for now. */
  trouble: string | null = null;
  readonly #options: DeliveryOptions<Command>;
  readonly #services: Services;
  readonly #outbox: Outbox<Command>;
  readonly #awaiting = new Map<string, ((answer: Answer) => void)[]>();
  readonly #inFlight = new Map<string, Command>();
  #cancelWait: Cancel | null = null;

  constructor(options: DeliveryOptions<Command>, services: Services) {
    this.#options = options;
    this.#services = services;
    this.#outbox = new Outbox(options.kept);
  }

  get pending(): Entry<Command>[] {
    return this.#outbox.entries;
  }

  send(command: Command, holdMs: number): Promise<Answer> {
    const id = this.#outbox.add(command, this.#options.merge);
    const answer = new Promise<Answer>((resolve) =>
      this.#awaiting.set(id, [...(this.#awaiting.get(id) ?? []), resolve]),
    );
    this.#services.onChange();
    if (holdMs > 0) this.#flushAfter(holdMs);
    else this.flush();
    return answer;
  }

  flush(): void {
    this.#stopWaiting();
    const { socket } = this.#services;
    if (!socket.isOpen || (this.trouble && this.#inFlight.size > 0)) return;
    const moot = this.#firstMoot();
    if (moot) {
      this.#settle(moot.id, { ok: false, code: "withdrawn" });
      return;
    }
    let after = [...this.#inFlight.keys()].at(-1);
    // While the server turns commands away, one is enough to learn whether it still does.
    for (const { id, command } of this.#outbox.take(this.trouble ? 1 : MOST_IN_FLIGHT)) {
      if (this.#inFlight.has(id)) continue;
      this.#inFlight.set(id, command);
      socket.send({ type: "command", id, command, after });
      after = id;
    }
  }

  answered(id: string, answer: Answer): void {
    const command = this.#inFlight.get(id);
    if (command === undefined) return;
    this.#inFlight.delete(id);
    if (!answer.ok && TRANSIENT.includes(answer.code)) {
      // The server refuses the rest of the flight too, and then it all goes again.
      this.trouble = answer.code;
      this.#flushAfter(RETRY_MS);
      this.#services.onChange();
      return;
    }
    if (!answer.ok) this.#options.onRefusal?.(answer.code, command);
    this.#settle(id, answer);
  }

  /** What was in flight may or may not have arrived, and goes again on the next connection. */
  interrupt(): void {
    this.#stopWaiting();
    this.#inFlight.clear();
  }

  #firstMoot(): Entry<Command> | undefined {
    const commands = this.pending.map(({ command }) => command);
    return this.pending.find(
      ({ id, command }, index) => !this.#inFlight.has(id) && this.#options.isMoot?.(command, commands.slice(index + 1)),
    );
  }

  #settle(id: string, answer: Answer): void {
    this.#outbox.remove(id);
    this.trouble = null;
    this.#services.onChange();
    for (const resolve of this.#awaiting.get(id) ?? []) resolve(answer);
    this.#awaiting.delete(id);
    this.#flushIfIdle();
  }

  #flushAfter(ms: number): void {
    this.#cancelWait ??= this.#services.clock.after(ms, () => {
      this.#cancelWait = null;
      this.#flushIfIdle();
    });
  }

  /** What was held goes on gathering edits until the line is free. */
  #flushIfIdle(): void {
    if (!this.#cancelWait && this.#inFlight.size === 0) this.flush();
  }

  #stopWaiting(): void {
    this.#cancelWait?.();
    this.#cancelWait = null;
  }
}
