import { setImmediate } from "node:timers/promises";
import { ZodError } from "zod";
import type { Digest, EventLog, RoomRecord, StoredEvent } from "../store/log.ts";
import { Problem } from "../text/message.ts";
import { ACCEPTED, Batch, commandKey, type Moment, type Proposal } from "./batch.ts";
import type { Answer } from "./protocol.ts";
import type { Actor, GameTypes, Rules, Stamp } from "./rules.ts";

const REMEMBERED_REFUSALS = 5000;
/** A long log is replayed in turns, so that other rooms go on meanwhile. */
const EVENTS_PER_TURN = 500;

function digestOf<Game extends GameTypes>(rules: Rules<Game>, state: Game["state"], now: number): Digest {
  const { running, deadlines, jobs } = rules.due(state);
  const busy = running || deadlines.length + jobs.length > 0;
  return { summary: JSON.stringify(rules.summary(state)), busy: Number(busy), alive_at: now };
}

/** A room's first event as it is stored. A worker thread can make it. */
export interface Beginning {
  data: string;
  digest: Digest;
}

export function beginningOf<Game extends GameTypes>(rules: Rules<Game>, event: Game["event"], stamp: Stamp): Beginning {
  return { data: JSON.stringify(event), digest: digestOf(rules, rules.evolve(null, event, stamp), stamp.at) };
}

/** Reads a stored event off the event loop, or returns null for one that is small enough to read on it. */
export type ReadLarge<Game extends GameTypes> = (stored: StoredEvent) => Promise<Game["event"]> | null;

export function readEvent<Game extends GameTypes>(rules: Rules<Game>, stored: StoredEvent): Game["event"] {
  const { room, sequence, version, data } = stored;
  if (version > rules.version) throw new Problem("journal.newer", { room });
  try {
    return rules.upcast(version, data);
  } catch (cause) {
    const paths = cause instanceof ZodError ? cause.issues.map(({ path }) => path.join(".")) : [];
    throw new Problem("journal.damaged", { room, sequence, path: paths.join(", ") || "JSON" }, { cause });
  }
}

export interface JournalServices<Game extends GameTypes> {
  rules: Rules<Game>;
  log: EventLog;
  readLarge?: ReadLarge<Game>;
  onFault(error: unknown): void;
}

/** Typing is what the rules say can wait. */
type Content = "nothing" | "typing" | "more";

interface Commit<Game extends GameTypes> {
  stored: Content;
  decided: Batch<Game>["decided"];
}

async function replay<Game extends GameTypes>(
  { rules, readLarge }: JournalServices<Game>,
  state: Game["state"] | null,
  stored: StoredEvent,
): Promise<{ state: Game["state"]; actor: Actor }> {
  const event = (await readLarge?.(stored)) ?? readEvent(rules, stored);
  const actor: Actor = JSON.parse(stored.actor);
  return { state: rules.evolve(state, event, { at: stored.at, actor }), actor };
}

/** A room's state and its log. Only typing shows in the state before it is on the disk. */
export class Journal<Game extends GameTypes> {
  /** What may be shown. */
  state: Game["state"];
  lastEventAt = 0;
  readonly #services: JournalServices<Game>;
  readonly #room: string;
  #stored: Game["state"];
  #digest: Digest;
  #sequence = 0;
  /** How far other nodes are known to have written. */
  #heardOf = 0;
  #batch: Batch<Game> | null = null;
  readonly #committed = new Set<string>();
  /** Answers to commands that left no event, oldest first. */
  readonly #unlogged = new Map<string, Answer>();

  private constructor(services: JournalServices<Game>, record: RoomRecord, state: Game["state"]) {
    this.#services = services;
    this.#room = record.id;
    this.#digest = record;
    this.#stored = state;
    this.state = state;
  }

  static async open<Game extends GameTypes>(
    services: JournalServices<Game>,
    record: RoomRecord,
  ): Promise<Journal<Game>> {
    const [first, ...rest] = await services.log.read(record.id);
    if (!first) throw new Problem("journal.damaged", { room: record.id, sequence: 1, path: "JSON" });
    const { state, actor } = await replay(services, null, first);
    const journal = new Journal(services, record, state);
    journal.#note(first, actor);
    await journal.#replay(rest);
    journal.state = journal.#stored;
    return journal;
  }

  /** Whether there are decisions that are not stored yet, and if so, whether they may wait for more. */
  get unsaved(): Content {
    if (!this.#batch) return "nothing";
    return this.#batch.canWait ? "typing" : "more";
  }

  /** Notes that another node has committed up to here. True if that is news. */
  hearOf(sequence: number): boolean {
    this.#heardOf = Math.max(this.#heardOf, sequence);
    return sequence > this.#sequence;
  }

  /** Decides a proposal, on top of those that are not stored yet. Not to be called during a commit. */
  stage(proposal: Proposal<Game>, moment: Moment): void {
    this.#batch ??= new Batch(this.#services.rules, this.#stored);
    this.#add(this.#batch, proposal, moment);
    if (this.#batch.canWait) this.state = this.#batch.state;
  }

  /** Stores what is staged as one group, and returns it with its answers. If the disk refuses, nothing has happened. */
  async commit(): Promise<Commit<Game>> {
    const staged = this.#batch ?? new Batch(this.#services.rules, this.#stored);
    this.#batch = null;
    try {
      let batch = staged;
      while (!(await this.#store(batch))) {
        batch = new Batch(this.#services.rules, this.#stored);
        for (const { proposal, moment } of staged.decided) this.#add(batch, proposal, moment);
      }
      this.#remember(batch);
      return { stored: batch === staged && batch.canWait ? "typing" : "more", decided: batch.decided };
    } catch (error) {
      this.#services.onFault(error);
      return { stored: "nothing", decided: staged.decided };
    } finally {
      this.state = this.#stored;
    }
  }

  /** Gives up what is staged, and returns it. */
  abandon(): Commit<Game> {
    const decided = this.#batch?.decided ?? [];
    this.#batch = null;
    this.state = this.#stored;
    return { stored: "nothing", decided };
  }

  #add(batch: Batch<Game>, proposal: Proposal<Game>, moment: Moment): void {
    const key = commandKey(proposal);
    const earlier =
      key && (this.#committed.has(key) ? ACCEPTED : (batch.answers.get(key)?.answer ?? this.#unlogged.get(key)));
    try {
      if (earlier) batch.answer(proposal, moment, earlier);
      else batch.decide(proposal, moment);
    } catch (error) {
      this.#services.onFault(error);
      batch.answer(proposal, moment, { ok: false, code: "failed" });
    }
  }

  /** False if another node was ahead, so that the batch was decided on a state that is past. */
  async #store({ events, state, canWait }: Batch<Game>): Promise<boolean> {
    const { rules, log } = this.#services;
    const last = events.at(-1);
    // An append proves that the state was current. A refusal proves nothing.
    if (log.peers && (!last || this.#heardOf > this.#sequence) && (await this.#catchUp())) return false;
    if (!last) return true;
    const rows = events.map(
      ({ at, actor, command, event }, index): StoredEvent => ({
        room: this.#room,
        sequence: this.#sequence + index + 1,
        version: rules.version,
        at,
        actor: JSON.stringify(actor),
        command,
        data: JSON.stringify(event),
      }),
    );
    const digest = canWait && this.#digest.busy ? this.#digest : digestOf(rules, state, last.at);
    const changed = digest.summary !== this.#digest.summary || digest.busy !== this.#digest.busy;
    if ((await log.append(this.#room, rows, changed ? digest : null)) === "conflict") {
      await this.#catchUp();
      return false;
    }
    this.#stored = state;
    this.#digest = digest;
    this.#sequence += rows.length;
    this.lastEventAt = Math.max(this.lastEventAt, last.at);
    return true;
  }

  #remember({ answers }: Batch<Game>): void {
    for (const [key, { answer, logged }] of answers) {
      if (logged) this.#committed.add(key);
      else this.#unlogged.set(key, answer);
    }
    for (const key of this.#unlogged.keys()) {
      if (this.#unlogged.size <= REMEMBERED_REFUSALS) break;
      this.#unlogged.delete(key);
    }
  }

  /** Reads what other nodes have appended. True if there was any. */
  async #catchUp(): Promise<boolean> {
    this.#heardOf = 0;
    const events = await this.#services.log.readAfter(this.#room, this.#sequence);
    if (events.length === 0) return false;
    await this.#replay(events);
    this.#digest = digestOf(this.#services.rules, this.#stored, this.lastEventAt);
    return true;
  }

  async #replay(events: StoredEvent[]): Promise<void> {
    for (const [index, stored] of events.entries()) {
      if ((index + 1) % EVENTS_PER_TURN === 0) await setImmediate();
      const { state, actor } = await replay(this.#services, this.#stored, stored);
      this.#stored = state;
      this.#note(stored, actor);
    }
  }

  #note({ sequence, at, command }: StoredEvent, actor: Actor): void {
    this.#sequence = sequence;
    this.lastEventAt = Math.max(this.lastEventAt, at);
    const key = commandKey({ actor, id: command });
    if (key) this.#committed.add(key);
  }
}
