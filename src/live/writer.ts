import type { Proposal } from "./batch.ts";
import type { Cancel, Clock } from "./clock.ts";
import type { Journal, JournalServices } from "./journal.ts";
import type { Answer } from "./protocol.ts";
import { type Actor, type GameTypes, type Presence, SERVER } from "./rules.ts";
import { Rush } from "./rush.ts";

const PULSE_MS = 1000;
/** How long the scheduler may go without hearing of typing. */
const REVIEW_MS = 5000;
export const OUTAGE_MS = 5000;
const STORAGE_FAILED: Answer = { ok: false, code: "storage-failed" };
/** Proposes nothing, but brings the checks that come with every commit. */
export const NOTHING = { actor: SERVER, id: null, isUrgent: true, decide: (): never[] => [] };

interface WriterOptions<Game extends GameTypes> {
  services: JournalServices<Game> & { clock: Clock };
  journal: Journal<Game>;
  room: string;
  aliveAt: number;
  presence(): Presence;
  /** Resolves when typing has waited long enough. */
  tick(): Promise<void>;
  isRunning(): boolean;
  /** The journal's state has this actor's typing, which is not stored yet. */
  showAhead(actor: Actor): void;
  /** A commit has ended, and its answers follow. */
  show(onlyTyping: boolean): void;
  /** What is owed may have changed. */
  review(): void;
}

/** Takes a room's proposals in order, commits them in groups, and answers them. It also records the server's outages. */
export class Writer<Game extends GameTypes> {
  readonly #options: WriterOptions<Game>;
  readonly #waiting: (Proposal<Game> & { at: number })[] = [];
  readonly #rush: Rush;
  /** When each sender's typing was last answered. */
  readonly #answeredAt = new Map<string, number>();
  #aliveAt: number;
  #writing: Promise<void> | null = null;
  #stamping: Promise<void> | null = null;
  #tick: Promise<void> | null = null;
  #cancelPulse: Cancel | null = null;
  #hurried = false;
  #reviewAt: number | null = null;
  /** Typing cannot change it. */
  #running: boolean;
  #closed = false;

  constructor(options: WriterOptions<Game>) {
    this.#options = options;
    this.#aliveAt = options.aliveAt;
    this.#running = options.isRunning();
    this.#rush = new Rush(options.services.log.ticks.rush, () => this.#advance());
  }

  get isIdle(): boolean {
    return !this.#writing && this.#isDone;
  }

  propose({ actor, id, isUrgent, decide }: Omit<Proposal<Game>, "answer">): Promise<Answer> {
    if (this.#closed) return Promise.resolve(STORAGE_FAILED);
    return new Promise((answer) => {
      this.#waiting.push({ actor, id, isUrgent, decide, answer, at: this.#options.services.clock.now() });
      this.#advance();
    });
  }

  /** Stores what has been proposed so far without waiting for the tick. */
  hurry(): void {
    if (this.#isDone) return;
    this.#hurried = true;
    this.#advance();
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelPulse?.();
    this.hurry();
    while (this.#writing) await this.#writing;
    await this.#stamping;
  }

  /** Shows that a running room is being served, or records that it was not. */
  async pulse(): Promise<void> {
    const { services, journal, room, review } = this.#options;
    const now = services.clock.now();
    // A recent event is as good a sign as a stamp, except to other nodes, which read only the stamp.
    const isEvident = !services.log.peers && now - journal.lastEventAt < PULSE_MS / 2;
    // The next pulse does not wait for this one, whose connection to the database may have gone silent.
    this.#cancelPulse = null;
    this.#keepPulse();
    if (this.#outageSince(now) !== null) await this.propose(NOTHING);
    else if (this.#running && !isEvident) {
      this.#stamping = services.log.stampAlive(room, now).then(() => {
        this.#aliveAt = Math.max(this.#aliveAt, now);
      }, services.onFault);
      await this.#stamping;
    }
    if (this.#reviewAt === null || now < this.#reviewAt) return;
    this.#reviewAt = null;
    review();
  }

  get #isDone(): boolean {
    return this.#waiting.length === 0 && this.#options.journal.unsaved === "nothing";
  }

  /** What arrives while the disk is busy forms the next group. */
  #advance(): void {
    if (this.#writing || this.#isDone) return;
    const { services, journal, showAhead, tick } = this.#options;
    const isHeld = this.#rush.isHolding && !this.#closed && !this.#waiting.some(({ isUrgent }) => isUrgent);
    if (isHeld && journal.unsaved === "more") return;
    const now = services.clock.now();
    if (this.#outageSince(now) !== null) {
      this.#writing = this.#write(now);
      return;
    }
    const staged = this.#stageWaiting();
    if (!isHeld && (this.#hurried || journal.unsaved === "more")) {
      this.#writing = this.#write(null);
      return;
    }
    for (const { actor } of staged) showAhead(actor);
    this.#tick ??= tick().then(() => {
      this.#tick = null;
      this.hurry();
    });
  }

  #stageWaiting(): Proposal<Game>[] {
    const { services, journal, presence } = this.#options;
    const staged = this.#waiting.splice(0);
    for (const proposal of staged) {
      journal.stage(proposal, { now: proposal.at, presence: presence() });
      // One who sends again as soon as they are answered has more queued, and would wait a tick for each.
      this.#hurried ||= proposal.at - (this.#answeredAt.get(proposal.actor.id) ?? 0) < services.log.ticks.typing.ms / 5;
    }
    return staged;
  }

  async #write(outageUntil: number | null): Promise<void> {
    const { services, journal, isRunning, show, review } = this.#options;
    const isStaged = outageUntil === null || (await this.#stageOutage(outageUntil));
    this.#hurried = false;
    const { stored, decided } = isStaged ? await journal.commit() : journal.abandon();
    const onlyTyping = stored === "typing";
    if (stored !== "nothing" && outageUntil !== null) this.#aliveAt = outageUntil;
    if (!onlyTyping) this.#running = isRunning();
    show(onlyTyping);
    const now = services.clock.now();
    for (const { proposal, answer } of decided) {
      if (onlyTyping) this.#answeredAt.set(proposal.actor.id, now);
      proposal.answer(stored === "nothing" ? STORAGE_FAILED : answer);
    }
    this.#writing = null;
    this.#keepPulse();
    this.#rush.note(decided.filter(({ proposal, isTyping }) => !isTyping && !proposal.isUrgent).length);
    this.#advance();
    if (onlyTyping && this.#cancelPulse) this.#reviewAt ??= now + REVIEW_MS;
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
    this.#waiting.unshift({ ...NOTHING, decide, answer() {}, at: now });
    for (const proposal of this.#waiting) proposal.at = Math.max(proposal.at, now);
    this.#stageWaiting();
    return isKnown;
  }

  /** A crash, a laptop's closed lid and a database that is away all look the same: a gap since the last sign of life. */
  #outageSince(now: number, running = this.#running): number | null {
    const since = Math.max(this.#aliveAt, this.#options.journal.lastEventAt);
    return now - since > OUTAGE_MS && running ? since : null;
  }

  /** Every room pulses on the whole second, so their stamps share a commit. */
  #keepPulse(): void {
    if (this.#cancelPulse || this.#closed || !this.#running) return;
    const { clock } = this.#options.services;
    // Rounded, since a timer may fire a moment early.
    const next = (Math.round(clock.now() / PULSE_MS) + 1) * PULSE_MS;
    this.#cancelPulse = clock.after(next - clock.now(), () => this.pulse());
  }
}
