import type { EventLog, RoomRecord } from "../store/log.ts";
import { Broadcast, type Listener, type Source } from "./broadcast.ts";
import type { Cancel, Clock } from "./clock.ts";
import { Journal, type Proposal, type ReadLarge } from "./journal.ts";
import { PresenceTracker } from "./presence.ts";
import type { Answer, ClientFrame } from "./protocol.ts";
import { RateLimit } from "./rate-limit.ts";
import {
  type Actor,
  type Due,
  type GameTypes,
  type JobRunner,
  type Part,
  type PresenceEntry,
  type Rules,
  SERVER,
} from "./rules.ts";
import { Scheduler } from "./scheduler.ts";

const PULSE_MS = 1000;
const OUTAGE_MS = 5000;
const PRESENCE_MS = 250;
const SELDOM = { burst: 12, perMinute: 12 };
/** Proposes nothing, but brings the checks that come with every commit. */
const NOTHING = { actor: SERVER, id: null, decide: (): never[] => [] };

export interface RoomServices<Game extends GameTypes> {
  rules: Rules<Game>;
  jobRunner: JobRunner<Game>;
  log: EventLog;
  readLarge?: ReadLarge<Game>;
  clock: Clock;
  onFault(error: unknown): void;
}

/** What one node tells the others of someone in a room. */
export interface PresenceUpdate {
  room: string;
  id: string;
  attendance: PresenceEntry;
}

/** One live room: takes commands in order, commits them, and only then tells anyone. */
export class Room<Game extends GameTypes = GameTypes> {
  readonly record: RoomRecord;
  readonly #services: RoomServices<Game>;
  readonly #journal: Journal<Game>;
  readonly #scheduler: Scheduler<Game>;
  readonly #broadcast = new Broadcast();
  readonly #tracker: PresenceTracker;
  readonly #seldom: RateLimit;
  #aliveAt: number;
  #waiting: { proposal: Proposal<Game>; answer(answer: Answer): void }[] = [];
  #writing: Promise<void> | null = null;
  #cancelPulse: Cancel | null = null;
  #cancelPresence: Cancel | null = null;
  #owed: { state: Game["state"]; due: Due<Game["command"], Game["job"]> } | null = null;
  #reviewAtPulse = false;
  #publishSoon = false;
  #closed = false;
  #deleted = false;

  private constructor(services: RoomServices<Game>, record: RoomRecord) {
    const { rules, log, clock, jobRunner } = services;
    this.record = record;
    this.#services = services;
    this.#journal = new Journal(rules, log, record, services.readLarge);
    this.#tracker = new PresenceTracker(clock.now());
    this.#seldom = new RateLimit(clock, SELDOM);
    this.#aliveAt = record.alive_at;
    this.#scheduler = new Scheduler({
      clock,
      jobRunner,
      due: () => this.#due,
      claim: async (key, until) => !log.peers || log.claim(record.id, key, clock.now(), until),
      submit: (command) => this.submit(SERVER, null, command),
    });
  }

  static async open<Game extends GameTypes>(services: RoomServices<Game>, record: RoomRecord): Promise<Room<Game>> {
    const room = new Room(services, record);
    const now = services.clock.now();
    // The time that the replay takes must not turn a short gap into an outage.
    if (record.busy && now - record.alive_at <= OUTAGE_MS) await room.#stampAlive(now);
    await room.#journal.catchUp();
    await room.#pulse();
    void room.#scheduler.review();
    return room;
  }

  get state(): Game["state"] {
    return this.#journal.state;
  }

  get isIdle(): boolean {
    const { running, deadlines, jobs } = this.#due;
    return !running && !this.#writing && deadlines.length + jobs.length + this.#broadcast.size === 0;
  }

  /** The ids of those who are connected, to any node. */
  get online(): string[] {
    return [...this.#tracker.presence.people].flatMap(([id, { online }]) => (online ? [id] : []));
  }

  /** Takes a command as a client sent it. */
  receive(actor: Actor, id: string, input: unknown): Promise<Answer> {
    const { rules } = this.#services;
    const command = rules.parse(actor.role, input);
    if (command === null) return Promise.resolve({ ok: false, code: "malformed" });
    if (rules.isSeldom?.(command) && !this.#seldom.take(actor.id))
      return Promise.resolve({ ok: false, code: "too-fast" });
    return this.submit(actor, id, command);
  }

  submit(actor: Actor, id: string | null, command: Game["command"]): Promise<Answer> {
    return this.#propose({
      actor,
      id,
      decide: (state, context) => this.#services.rules.decide(state, command, context),
    });
  }

  enter(listener: Listener): void {
    if (this.#deleted) listener.dismiss();
    this.#broadcast.add(listener);
    this.#notePresence(listener.actor, { online: true });
    this.#publishOnNextTurn();
  }

  leave(listener: Listener): void {
    this.#broadcast.remove(listener);
    if (!this.#broadcast.includes(listener.actor.id))
      this.#notePresence(listener.actor, { online: false, status: null, gesture: null });
  }

  signal(actor: Actor, { active, status, gesture }: Extract<ClientFrame, { type: "signal" }>): void {
    const { clock, rules } = this.#services;
    if (active || status)
      this.#notePresence(actor, { ...(active && { activeAt: clock.now() }), ...(status && { status }) });
    if (gesture === undefined || !rules.parseGesture) return;
    // The sender throttles a gesture, and its rate limit bounds one that does not.
    this.#notePresence(actor, { gesture: rules.parseGesture(actor.role, gesture) });
    this.#publishOnNextTurn();
  }

  /** Sends a fresh view to a listener that fell behind and reads again. */
  catchUp(listener: Listener): void {
    if (this.#broadcast.isBehind(listener)) this.#publishOnNextTurn();
  }

  /** Reads up to an event that another node has committed. */
  async follow(sequence: number): Promise<void> {
    if (sequence > this.#journal.sequence) await this.#propose(NOTHING);
  }

  hear(node: string, { id, attendance }: PresenceUpdate): void {
    this.#tracker.hear(node, id, attendance, this.#services.clock.now());
    if (attendance.gesture) this.#publishOnNextTurn();
    else this.#publishPresence();
  }

  /** Tells the other nodes again who is here, and forgets those whose node has gone quiet. */
  heartbeat(): void {
    for (const [id, attendance] of this.#tracker.here) this.#tellPeers(id, attendance);
    if (this.#tracker.expire(this.#services.clock.now())) this.#publishPresence();
  }

  /** Whether the actor's view holds this id right now. */
  shows(actor: Actor, id: string): boolean {
    const { rules } = this.#services;
    const parts = Object.values(rules.view(this.state, rules.audience(this.state, actor), this.#tracker.presence));
    return parts.some((part) => this.#broadcast.serialise(part).includes(JSON.stringify(id)));
  }

  /** Closes a room that has been deleted, and sends everyone away. */
  dissolve(): Promise<void> {
    this.#deleted = true;
    for (const listener of this.#broadcast.listeners) listener.dismiss();
    return this.close();
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#scheduler.stop();
    this.#cancelPulse?.();
    this.#cancelPresence?.();
    await this.#writing;
  }

  get #due(): Due<Game["command"], Game["job"]> {
    const { state } = this;
    if (!this.#owed || this.#owed.state !== state) this.#owed = { state, due: this.#services.rules.due(state) };
    return this.#owed.due;
  }

  #propose(proposal: Proposal<Game>): Promise<Answer> {
    if (this.#closed) return Promise.resolve({ ok: false, code: "storage-failed" });
    return new Promise((answer) => {
      this.#waiting.push({ proposal, answer });
      this.#writing ??= this.#write();
    });
  }

  /** Commands that arrive while the disk is busy form the next group. */
  async #write(): Promise<void> {
    let urgent = false;
    while (this.#waiting.length > 0) {
      const group = this.#waiting.splice(0);
      const before = this.state;
      const answers = await this.#commit(group.map(({ proposal }) => proposal)).catch(this.#services.onFault);
      const touched = this.#journal.takeTouched();
      urgent ||= touched === null;
      if (this.state !== before) this.#publish(touched);
      for (const [index, { answer }] of group.entries())
        answer(answers?.[index] ?? { ok: false, code: "storage-failed" });
    }
    this.#writing = null;
    this.#keepPulse();
    if (urgent || !this.#cancelPulse) void this.#scheduler.review();
    else this.#reviewAtPulse = true;
  }

  async #commit(proposals: Proposal<Game>[]): Promise<Answer[]> {
    const { clock, log, rules, onFault } = this.#services;
    const now = clock.now();
    const moment = { now, presence: this.#tracker.presence };
    if (this.#outageSince(now) === null) return this.#journal.commit(proposals, moment, onFault);
    // This node may have been the only one away.
    if (log.peers) this.#aliveAt = Math.max(this.#aliveAt, (await log.room("id", this.record.id))?.alive_at ?? 0);
    const decide: Proposal<Game>["decide"] = (state) => {
      const since = this.#outageSince(now);
      return since === null ? [] : rules.outage(state, since);
    };
    const answers = await this.#journal.commit([{ ...NOTHING, decide }, ...proposals], moment, onFault);
    this.#aliveAt = now;
    return answers.slice(1);
  }

  /** A crash, a laptop's closed lid and a database that is away all look the same: a gap since `aliveAt`. */
  #outageSince(now: number): number | null {
    const since = Math.max(this.#aliveAt, this.#journal.lastEventAt);
    return now - since > OUTAGE_MS && this.#due.running ? since : null;
  }

  async #stampAlive(now: number): Promise<void> {
    try {
      await this.#services.log.stampAlive(this.record.id, now);
      this.#aliveAt = Math.max(this.#aliveAt, now);
    } catch (error) {
      this.#services.onFault(error);
    }
  }

  async #pulse(): Promise<void> {
    const now = this.#services.clock.now();
    if (this.#outageSince(now) !== null) await this.#propose(NOTHING);
    else if (this.#due.running) await this.#stampAlive(now);
    this.#cancelPulse?.();
    this.#cancelPulse = null;
    this.#keepPulse();
    if (this.#reviewAtPulse) void this.#scheduler.review();
    this.#reviewAtPulse = false;
  }

  #keepPulse(): void {
    if (this.#cancelPulse || this.#closed || !this.#due.running) return;
    this.#cancelPulse = this.#services.clock.after(PULSE_MS, () => this.#pulse());
  }

  #notePresence(actor: Actor, change: Partial<PresenceEntry>): void {
    this.#tellPeers(actor.id, this.#tracker.note(actor, change));
    this.#publishPresence();
  }

  #tellPeers(id: string, attendance: PresenceEntry): void {
    this.#services.log.peers?.tell("signals", { room: this.record.id, id, attendance } satisfies PresenceUpdate);
  }

  #publishPresence(): void {
    if (this.#closed) return;
    this.#cancelPresence ??= this.#services.clock.after(PRESENCE_MS, () => {
      this.#cancelPresence = null;
      this.#publish();
    });
  }

  /** A whole bar reconnects at once when the Wi-Fi returns; one pass serves them all. */
  #publishOnNextTurn(): void {
    if (this.#publishSoon) return;
    this.#publishSoon = true;
    setImmediate(() => {
      this.#publishSoon = false;
      this.#publish();
    });
  }

  #publish(touched: Part[] | null = null): void {
    const { rules, clock, onFault } = this.#services;
    const { state } = this;
    const source: Source = {
      now: clock.now(),
      audience: (actor) => rules.audience(state, actor),
      view: (audience) => rules.view(state, audience, this.#tracker.presence),
    };
    try {
      if (touched) this.#broadcast.amend(touched, source);
      else this.#broadcast.publish(source);
    } catch (error) {
      onFault(error);
    }
  }
}
