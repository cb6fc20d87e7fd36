import type { z } from "zod";

/** Who sent a command. The server acts as itself when a deadline passes or a job ends. */
export interface Actor {
  role: "host" | "screen" | "player" | "server";
  id: string;
  name?: string;
}

export const SERVER: Actor = { role: "server", id: "server" };

export interface Refusal<Code extends string = string> {
  refused: Code;
}

export type Decision<Event, Code extends string = string> = Event[] | Refusal<Code>;

export interface PresenceEntry {
  role: Actor["role"];
  online: boolean;
  /** It may lag, but not so far that someone seems idle for `ACTIVITY_LAG_MS` who is not. */
  activeAt: number | null;
  /** A word that the client reports of itself, such as whether its sound works. */
  status: string | null;
  /** A drag or a pointer in progress, as the rules parsed it. */
  gesture?: unknown;
}

/** Who is here. It is never logged, so nothing is known of the time before `since`. */
export interface Presence {
  since: number;
  people: ReadonlyMap<string, PresenceEntry>;
}

export interface Context {
  actor: Actor;
  now: number;
  presence: Presence;
  /** Unguessable bytes, for rules that hand out codes. */
  random(length: number): Uint8Array;
}

export interface Stamp {
  at: number;
  actor: Actor;
}

/** A piece of a view. It is built again only when an input changes. Under a new key it comes in a fresh view, not as a patch. */
export interface Part<Value = unknown> {
  key: string;
  inputs: Record<string, unknown>;
  build(): Value;
}

/** `build` gets nothing but the inputs, so it cannot depend on state whose change would go unnoticed. */
export function part<Inputs extends Record<string, unknown>, Value>(
  key: string,
  inputs: Inputs,
  build: (inputs: Inputs) => Value,
): Part<Value> {
  return { key, inputs, build: () => build(inputs) };
}

/** Picks a part's inputs. It runs again only when a field that it has read changes, and once for all views that hold it. */
export type Selector<State, Value = unknown> = (state: State, presence: Presence) => Part<Value>;

export type Selectors<State, View> = { [Name in keyof View]: Selector<State, View[Name]> };

/** Checks a stored event and leaves it as it is, where parsing would drop the fields that the schema does not name. */
export function assertStored<Event>(schema: z.ZodType<Event, Event>, event: unknown): asserts event is Event {
  schema.parse(event);
}

export interface Due<Command, Job> {
  /** Whether a clock runs for the players, so that an outage must stop it. */
  running: boolean;
  deadlines: { at: number; command: Command }[];
  /** In order of urgency. A job that is still owed after its result must come back under a new key. */
  jobs: { key: string; notBefore: number; job: Job }[];
}

/** The types of one game. */
export interface GameTypes {
  state: object;
  command: unknown;
  event: unknown;
  job: unknown;
}

/** All that the engine knows of a game. Every function is pure. */
export interface Rules<Game extends GameTypes> {
  kind: string;
  /** The version of the events that these rules write. */
  version: number;
  /** Reads a stored event of this version or an older one. Throws if it does not fit its schema. */
  upcast(version: number, json: string): Game["event"];
  /** Null for what is no command of this role. */
  parse(role: Actor["role"], input: unknown): Game["command"] | null;
  /** For games with drags and pointers. Null for what is no gesture of this role, which also ends one. */
  parseGesture?(role: Actor["role"], input: unknown): unknown;
  /** Commands that cost the whole room some work, and that nobody needs often. Each sender gets only a few a minute. */
  isSeldom?(command: Game["command"]): boolean;
  decide(state: Game["state"], command: Game["command"], context: Context): Decision<Game["event"]>;
  /** The state is null before a room's first event. */
  evolve(state: Game["state"] | null, event: Game["event"], stamp: Stamp): Game["state"];
  /** Actors with the same audience see the same view. */
  audience(state: Game["state"], actor: Actor): string;
  view(audience: string): Record<string, Selector<Game["state"]>>;
  /**
   * True for typing: a draft or a note, which its sender's audience sees before it is stored, so that many can share a
   * commit. Such an event leaves the summary and the deadlines alone, and makes no job due within ten seconds.
   */
  canWait?(event: Game["event"]): boolean;
  /** It is asked several times of one state, so it should remember its answer. */
  due(state: Game["state"]): Due<Game["command"], Game["job"]>;
  /** What to record on finding that the server was away from `since` until now. */
  outage(state: Game["state"], since: number): Game["event"][];
  /** A few facts for lists of rooms. */
  summary(state: Game["state"]): unknown;
}

/** Does a game's slow work, and turns each result into a command. */
export interface JobRunner<Game extends GameTypes> {
  perform(job: Game["job"]): Promise<Game["command"]>;
  /** The result of a job that threw or outlived its lease. */
  giveUp(job: Game["job"], why: "timeout" | "crashed"): Game["command"];
}
