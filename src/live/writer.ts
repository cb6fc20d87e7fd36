import type { Proposal } from "./batch.ts";
import type { Cancel, Clock } from "./clock.ts";
import type { Journal, JournalServices } from "./journal.ts";
import type { Answer } from "./protocol.ts";
import { type GameTypes, type Presence, SERVER } from "./rules.ts";

const PULSE_MS = 1000;
export const OUTAGE_MS = 5000;
const STORAGE_FAILED: Answer = { ok: false, code: "storage-failed" };
/** Proposes nothing, but brings the checks that come with every commit. */
export const NOTHING = { actor: SERVER, id: null, decide: (): never[] => [] };

interface WriterOptions<Game extends GameTypes> {
  services: JournalServices<Game> & { clock: Clock };
  journal: Journal<Game>;
  room: string;
  aliveAt: number;
  presence(): Presence;
  isRunning(): boolean;
  /** The journal's state may have changed. Its answers follow. */
  show(what: "typing" | "more"): void;
  /** What is owed may have changed. */
  review(): void;
}

/** Takes a room's proposals in order, commits them in groups, and answers them. It also records the server's outages. */
export class Writer<Game extends GameTypes> {
  readonly #options: WriterOptions<Game>;
  readonly #waiting: Proposal<Game>[] = [];
  /** When each sender's typing was last answered. */
  readonly #answeredAt = new Map<string, number>();
  #aliveAt: number;
  #writing: Promise<void> | null = null;
  #tick: Promise<void> | null = null;
  #cancelPulse: Cancel | null = null;
  #hurried = false;
  #reviewAtPulse = false;
  #closed = false;

  constructor(options: WriterOptions<Game>) {
    this.#options = options;
    this.#aliveAt = options.aliveAt;
  }

  get isIdle(): boolean {
    return !this.#writing && this.#options.journal.unsaved === "nothing";
  }

  propose({ actor, id, decide }: Omit<Proposal<Game>, "answer">): Promise<Answer> {
    if (this.#closed) return Promise.resolve(STORAGE_FAILED);
    return new Promise((answer) => {
      this.#waiting.push({ actor, id, decide, answer });
      this.#advance();
    });
  }

  /** Stores what has been proposed so far without waiting for the tick. */
  hurry(): void {
    if (this.#waiting.length === 0 && this.#options.journal.unsaved === "nothing") return;
    this.#hurried = true;
    this.#advance();
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelPulse?.();
    this.hurry();
    while (this.#writing) await this.#writing;
  }

  /** Shows that a running room is being served, or records that it was not. */
  async pulse(): Promise<void> {
    const { services, journal, room, isRunning, review } = this.#options;
    const now = services.clock.now();
    // A recent event is as good a sign as a stamp, except to other nodes, which read only the stamp.
    const isEvident = !services.log.peers && now - journal.lastEventAt < PULSE_MS / 2;
    if (this.#outageSince(now) !== null) await this.propose(NOTHING);
    else if (isRunning() && !isEvident) {
      await services.log.stampAlive(room, now).then(() => {
        this.#aliveAt = Math.max(this.#aliveAt, now);
      }, services.onFault);
    }
    this.#cancelPulse?.();
    this.#cancelPulse = null;
    this.#keepPulse();
    if (this.#reviewAtPulse) review();
    this.#reviewAtPulse = false;
  }

  /** What arrives while the disk is busy forms the next group. */
  #advance(): void {
    if (this.#writing) return;
    const { services, journal, show } = this.#options;
    const now = services.clock.now();
    const isAfterOutage = this.#outageSince(now) !== null;
    if (!isAfterOutage) this.#stageWaiting(now);
    if (isAfterOutage || this.#hurried || journal.unsaved === "more") {
      this.#writing = this.#write(isAfterOutage ? now : null);
      return;
    }
    show("typing");
    this.#tick ??= services.log.nextTick().then(() => {
      this.#tick = null;
      this.hurry();
    });
  }

  #stageWaiting(now: number): void {
    const { services, journal, presence } = this.#options;
    const moment = { now, presence: presence() };
    for (const proposal of this.#waiting.splice(0)) {
      journal.stage(proposal, moment);
      // One who sends again as soon as they are answered has more queued, and would wait a tick for each.
      this.#hurried ||= now - (this.#answeredAt.get(proposal.actor.id) ?? 0) < services.log.tickMs / 2;
    }
  }

  async #write(outageUntil: number | null): Promise<void> {
    const { services, journal, show, review } = this.#options;
    const isStaged = outageUntil === null || (await this.#stageOutage(outageUntil));
    const what = journal.unsaved === "typing" ? "typing" : "more";
    this.#hurried = false;
    const { stored, decided } = isStaged ? await journal.commit() : { stored: false, decided: journal.abandon() };
    if (stored && outageUntil !== null) this.#aliveAt = outageUntil;
    show(what);
    const now = services.clock.now();
    for (const { proposal, answer } of decided) {
      if (what === "typing") this.#answeredAt.set(proposal.actor.id, now);
      proposal.answer(stored ? answer : STORAGE_FAILED);
    }
    this.#writing = null;
    this.#keepPulse();
    if (this.#waiting.length > 0) this.#advance();
    if (what === "typing" && this.#cancelPulse) this.#reviewAtPulse = true;
    else review();
  }

  /** Puts the outage before all that is waiting. False if the database is away, so that nothing can be known of it. */
  async #stageOutage(now: number): Promise<boolean> {
    const { services, room } = this.#options;
    const { log, rules, onFault } = services;
    let isKnown = true;
    try {
      // This node may have been the only one away.
      if (log.peers) this.#aliveAt = Math.max(this.#aliveAt, (await log.room("id", room))?.alive_at ?? 0);
    } catch (error) {
      onFault(error);
      isKnown = false;
    }
    const decide: Proposal<Game>["decide"] = (state) => {
      const since = this.#outageSince(now, rules.due(state).running);
      return since === null ? [] : rules.outage(state, since);
    };
    this.#waiting.unshift({ ...NOTHING, decide, answer() {} });
    this.#stageWaiting(now);
    return isKnown;
  }

  /** A crash, a laptop's closed lid and a database that is away all look the same: a gap since the last sign of life. */
  #outageSince(now: number, running?: boolean): number | null {
    const since = Math.max(this.#aliveAt, this.#options.journal.lastEventAt);
    return now - since > OUTAGE_MS && (running ?? this.#options.isRunning()) ? since : null;
  }

  /** Every room pulses on the whole second, so their stamps share a commit. */
  #keepPulse(): void {
    if (this.#cancelPulse || this.#closed || !this.#options.isRunning()) return;
    const { clock } = this.#options.services;
    this.#cancelPulse = clock.after(PULSE_MS - (clock.now() % PULSE_MS), () => this.pulse());
  }
}
