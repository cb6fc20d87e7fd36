import { randomBytes } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { ZodError } from "zod";
import type { Digest, EventLog, RoomRecord, StoredEvent } from "../store/log.ts";
import { Problem } from "../text/message.ts";
import type { Answer } from "./protocol.ts";
import type { Actor, Context, Decision, GameTypes, Part, Presence, Rules, Stamp } from "./rules.ts";

const REMEMBERED_REFUSALS = 5000;
/** A long log is replayed in turns, so that other rooms go on meanwhile. */
const EVENTS_PER_TURN = 500;
const ACCEPTED: Answer = { ok: true };

export interface Proposal<Game extends GameTypes> {
  actor: Actor;
  /** The client's id for the command; the server's own commands have none. */
  id: string | null;
  decide(state: Game["state"], context: Context): Decision<Game["event"]>;
}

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

/** A room's state, which changes only once its events are on the disk. */
export class Journal<Game extends GameTypes> {
  state: Game["state"] | null = null;
  lastEventAt = 0;
  readonly #rules: Rules<Game>;
  readonly #log: EventLog;
  readonly #room: string;
  readonly #readLarge: ReadLarge<Game> | undefined;
  #digest: Digest;
  #sequence = 0;
  #touched: Part[] | null = null;
  readonly #committed = new Set<string>();
  /** Answers to commands that left no event, oldest first. */
  readonly #unlogged = new Map<string, Answer>();

  constructor(rules: Rules<Game>, log: EventLog, record: RoomRecord, readLarge?: ReadLarge<Game>) {
    this.#readLarge = readLarge;
    this.#rules = rules;
    this.#log = log;
    this.#room = record.id;
    this.#digest = record;
  }

  get sequence(): number {
    return this.#sequence;
  }

  /** The only parts that have changed since the last call, or null if any may have. */
  takeTouched(): Part[] | null {
    const touched = this.#touched;
    this.#touched = [];
    return touched;
  }

  /** Reads what others have appended. True if there was any. */
  async catchUp(): Promise<boolean> {
    const before = this.#sequence;
    for (const stored of await this.#log.read(this.#room, this.#sequence)) {
      const actor: Actor = JSON.parse(stored.actor);
      if ((stored.sequence - before) % EVENTS_PER_TURN === 0) await setImmediate();
      const large = this.#readLarge?.(stored);
      const event = large ? await large : readEvent(this.#rules, stored);
      this.state = this.#rules.evolve(this.state, event, { at: stored.at, actor });
      this.#touched = null;
      this.#sequence = stored.sequence;
      this.lastEventAt = stored.at;
      if (stored.command) this.#committed.add(`${actor.id} ${stored.command}`);
    }
    if (before > 0) this.#digest = digestOf(this.#rules, this.state, this.lastEventAt);
    return this.#sequence > before;
  }

  /** Decides the proposals in order and commits their events as one group. Throws if the disk refuses. */
  async commit(
    proposals: Proposal<Game>[],
    moment: { now: number; presence: Presence },
    onFault: (error: unknown) => void,
  ): Promise<Answer[]> {
    const { now, presence } = moment;
    let state = this.state;
    const events: Game["event"][] = [];
    const rows: StoredEvent[] = [];
    const fresh = new Map<string, { answer: Answer; logged: boolean }>();

    const decide = ({ actor, id, decide }: Proposal<Game>): Answer => {
      const decision = decide(state, { now, presence, actor, random: randomBytes });
      if (!Array.isArray(decision)) return { ok: false, code: decision.refused };
      state = decision.reduce((current, event) => this.#rules.evolve(current, event, { at: now, actor }), state);
      for (const event of decision) {
        events.push(event);
        rows.push({
          room: this.#room,
          sequence: this.#sequence + rows.length + 1,
          version: this.#rules.version,
          at: now,
          actor: JSON.stringify(actor),
          command: id,
          data: JSON.stringify(event),
        });
      }
      return ACCEPTED;
    };
    const answers = proposals.map((proposal): Answer => {
      const key = proposal.id === null ? null : `${proposal.actor.id} ${proposal.id}`;
      const earlier =
        key && (this.#committed.has(key) ? ACCEPTED : (fresh.get(key)?.answer ?? this.#unlogged.get(key)));
      if (earlier) return earlier;
      try {
        const rowsBefore = rows.length;
        const answer = decide(proposal);
        if (key) fresh.set(key, { answer, logged: rows.length > rowsBefore });
        return answer;
      } catch (error) {
        onFault(error);
        return { ok: false, code: "failed" };
      }
    });

    // An append proves that the state was current. A refusal proves nothing, and another node may be ahead.
    if (rows.length === 0 && this.#log.peers && (await this.catchUp())) return this.commit(proposals, moment, onFault);
    if (rows.length > 0) {
      const touched = this.#touchedBy(events, state);
      const digest = touched && this.#digest.busy ? this.#digest : digestOf(this.#rules, state, now);
      const changed = digest.summary !== this.#digest.summary || digest.busy !== this.#digest.busy;
      if ((await this.#log.append(this.#room, rows, changed ? digest : null)) === "conflict") {
        await this.catchUp();
        return this.commit(proposals, moment, onFault);
      }
      this.state = state;
      this.#touched = this.#touched?.length === 0 ? touched : null;
      this.#digest = digest;
      this.#sequence += rows.length;
      this.lastEventAt = now;
    }
    for (const [key, { answer, logged }] of fresh) {
      if (logged) this.#committed.add(key);
      else this.#unlogged.set(key, answer);
    }
    for (const key of this.#unlogged.keys()) {
      if (this.#unlogged.size <= REMEMBERED_REFUSALS) break;
      this.#unlogged.delete(key);
    }
    return answers;
  }

  #touchedBy(events: Game["event"][], state: Game["state"]): Part[] | null {
    const all: Part[] = [];
    for (const event of events) {
      const parts = this.#rules.touched?.(this.state, state, event);
      if (!parts) return null;
      all.push(...parts);
    }
    return all;
  }
}
