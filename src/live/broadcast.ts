import { BuiltPart } from "./built-part.ts";
import { Dependencies } from "./dependencies.ts";
import { Fragment, Frame } from "./frame.ts";
import { diff } from "./patch.ts";
import type { Actor, GameTypes, Presence, Rules, Selector } from "./rules.ts";

/** One connected client, as the room sees it. */
export interface Listener {
  actor: Actor;
  /** The fingerprints of the parts that it came with, by name. Null for a client that takes only whole views. */
  holds: ReadonlyMap<string, string> | null;
  /** False while the client is not reading what it was sent. */
  keepsUp(): boolean;
  send(frame: Frame): void;
  /** Ends the connection, and tells the client not to come back. */
  dismiss(): void;
}

/** A part's place in the views of all who share it. */
interface Slot<State> {
  id: number;
  name: string;
  select: Selector<State>;
  built: BuiltPart | null;
  /** The audiences that see it and have listeners. With none, it is built only when asked for. */
  viewers: Set<Audience<State>>;
}

interface Audience<State> {
  slots: Slot<State>[];
  /** Those who hold its view as it was last published. */
  listeners: Set<Listener>;
}

interface Change<State> {
  slot: Slot<State>;
  built: BuiltPart;
  /** Null where the part is as it was, or has a new key and so takes a fresh view. */
  patch: Fragment | null;
}

type Holds = (name: string, built: BuiltPart) => boolean;

/** Stands, among the readers of the state, for the question of who is in which audience. */
const AUDIENCES = "audiences";

function patchBetween(before: unknown, after: unknown): Fragment | null {
  const moves = { made: false };
  const patch = diff(before, after, moves);
  if (patch === null) return null;
  return moves.made ? new Fragment(patch, () => diff(before, after) ?? "{}") : new Fragment(patch);
}

/** Keeps every listener's view current. A change is built, compared and framed once, and only for those who see it. */
export class Broadcast<Game extends GameTypes> {
  readonly #rules: Pick<Rules<Game>, "audience" | "view">;
  readonly #dependencies: Dependencies<Game["state"], Slot<Game["state"]> | typeof AUDIENCES>;
  readonly #slots: Slot<Game["state"]>[] = [];
  readonly #audiences = new Map<string, Audience<Game["state"]>>();
  readonly #current = new Map<Listener, Audience<Game["state"]>>();
  /** Listeners that are owed a view, each with what it holds. */
  readonly #behind = new Map<Listener, Holds>();

  constructor(rules: Pick<Rules<Game>, "audience" | "view">, state: Game["state"], presence: Presence) {
    this.#rules = rules;
    this.#dependencies = new Dependencies(state, presence);
  }

  get listeners(): Listener[] {
    return [...this.#current.keys(), ...this.#behind.keys()];
  }

  add(listener: Listener): void {
    this.#behind.set(listener, (name, built) => {
      const held = listener.holds?.get(name);
      return held !== undefined && held === built.fingerprint;
    });
  }

  remove(listener: Listener): void {
    this.#detach(listener);
    this.#behind.delete(listener);
  }

  isBehind(listener: Listener): boolean {
    return this.#behind.has(listener);
  }

  /** The parts of an actor's view as last published, as JSON. The actor needs no socket. */
  partsOf(actor: Actor): string[] {
    return this.#audienceOf(actor).slots.map((slot) => this.#builtIn(slot).json.text);
  }

  /**
   * With `onlyFor`, the parts that this actor does not see are left for a later call. If a part fails to build, no patch is
   * sent and none is lost.
   */
  publish(state: Game["state"], presence: Presence, now: number, onlyFor?: Actor): void {
    const { stale } = this.#dependencies;
    this.#dependencies.update(state, presence);
    if (stale.delete(AUDIENCES)) {
      for (const [listener, audience] of this.#current) {
        if (this.#audienceOf(listener.actor) !== audience) this.#leaveBehind(listener, audience);
      }
    }
    const changes: Change<Game["state"]>[] = [];
    for (const slot of onlyFor ? this.#audienceOf(onlyFor).slots : stale) {
      if (slot === AUDIENCES || slot.viewers.size === 0 || !stale.has(slot)) continue;
      const change = this.#rebuild(slot);
      if (change.built === slot.built) stale.delete(slot);
      else changes.push(change);
    }
    if (changes.length > 0) this.#sendPatches(changes);
    for (const change of changes) this.#keep(change);
    for (const [listener, holds] of this.#behind) if (listener.keepsUp()) this.#sendView(listener, holds, now);
  }

  #rebuild(slot: Slot<Game["state"]>): Change<Game["state"]> {
    return this.#dependencies.read(slot, (state, presence) => {
      const before = slot.built;
      const part = slot.select(state, presence);
      if (before?.isFrom(part)) return { slot, built: before, patch: null };
      const value = part.build();
      if (before?.key !== part.key) return { slot, built: new BuiltPart(part, value), patch: null };
      const patch = patchBetween(before.value, value);
      if (patch) return { slot, built: new BuiltPart(part, value), patch };
      before.inputs = part.inputs;
      before.value = value;
      return { slot, built: before, patch: null };
    });
  }

  #keep({ slot, built }: Change<Game["state"]>): BuiltPart {
    this.#dependencies.stale.delete(slot);
    slot.built = built;
    return built;
  }

  /** A part that has viewers changes only with a patch to them. */
  #builtIn(slot: Slot<Game["state"]>): BuiltPart {
    const isCurrent = slot.viewers.size > 0 || !this.#dependencies.stale.has(slot);
    return (isCurrent && slot.built) || this.#keep(this.#rebuild(slot));
  }

  #sendPatches(changes: Change<Game["state"]>[]): void {
    const news = new Map<Audience<Game["state"]>, Change<Game["state"]>[]>();
    for (const change of changes) {
      for (const audience of change.slot.viewers) if (!news.get(audience)?.push(change)) news.set(audience, [change]);
    }
    // Audiences with the same news get the same frame.
    const frames = new Map<string, Frame>();
    for (const [audience, own] of news) {
      const patches: [string, Fragment][] = [];
      let key = "";
      for (const { slot, patch } of own) {
        if (patch) patches.push([slot.name, patch]);
        key += `${slot.id} `;
      }
      const frame = frames.get(key) ?? new Frame("[{", patches, "}]");
      frames.set(key, frame);
      for (const listener of audience.listeners) {
        if (patches.length === own.length && listener.keepsUp()) listener.send(frame);
        else this.#leaveBehind(listener, audience);
      }
    }
  }

  #sendView(listener: Listener, holds: Holds, now: number): void {
    const audience = this.#audienceOf(listener.actor);
    const kept: string[] = [];
    const sent: [string, Fragment][] = [];
    for (const slot of audience.slots) {
      const built = this.#builtIn(slot);
      if (listener.holds && holds(slot.name, built)) kept.push(slot.name);
      else sent.push([slot.name, built.json]);
    }
    this.#behind.delete(listener);
    this.#current.set(listener, audience);
    audience.listeners.add(listener);
    for (const { viewers } of audience.slots) viewers.add(audience);
    const head = JSON.stringify({ type: "view", you: listener.actor.id, now, ...(kept.length > 0 && { kept }) });
    listener.send(new Frame(`${head.slice(0, -1)},"view":{`, sent, "}}"));
  }

  #audienceOf(actor: Actor): Audience<Game["state"]> {
    const name = this.#dependencies.read(AUDIENCES, (state) => this.#rules.audience(state, actor));
    let audience = this.#audiences.get(name);
    if (!audience) {
      const slots = Object.entries(this.#rules.view(name)).map(([part, select]) => this.#slotOf(part, select));
      audience = { slots, listeners: new Set() };
      this.#audiences.set(name, audience);
    }
    return audience;
  }

  #slotOf(name: string, select: Selector<Game["state"]>): Slot<Game["state"]> {
    const known = this.#slots.find((slot) => slot.select === select && slot.name === name);
    const slot = known ?? { id: this.#slots.length, name, select, built: null, viewers: new Set() };
    if (!known) this.#slots.push(slot);
    return slot;
  }

  #leaveBehind(listener: Listener, { slots }: Audience<Game["state"]>): void {
    const held = new Map(slots.map(({ name, built }) => [name, built]));
    this.#detach(listener);
    this.#behind.set(listener, (name, built) => held.get(name) === built);
  }

  #detach(listener: Listener): void {
    const audience = this.#current.get(listener);
    this.#current.delete(listener);
    if (audience?.listeners.delete(listener) && audience.listeners.size === 0) {
      for (const { viewers } of audience.slots) viewers.delete(audience);
    }
  }
}
