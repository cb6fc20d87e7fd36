import { frameOf } from "./frame.ts";
import { diff } from "./patch.ts";
import type { Actor, Part } from "./rules.ts";

/** One connected client, as the room sees it. */
export interface Listener {
  actor: Actor;
  /** False while the client is not reading what it was sent. */
  keepsUp(): boolean;
  send(frame: Buffer): void;
  /** Ends the connection, and tells the client not to come back. */
  dismiss(): void;
}

export interface Source {
  now: number;
  audience(actor: Actor): string;
  view(audience: string): Record<string, Part>;
}

interface Built {
  inputs: Part["inputs"];
  value: unknown;
  /** The value as JSON, made when first needed. */
  json: string | null;
}

interface Subscription {
  listener: Listener;
  /** Which parts the client holds. With other parts than its audience's, or null, it needs a whole view. */
  layout: string | null;
}

interface Audience {
  name: string;
  layout: string;
  parts: [name: string, Shown][];
  subscriptions: Subscription[];
}

interface Shown {
  built: Built;
  /** The audiences that see the part, by its name in their views. */
  viewers: Map<string, Audience[]>;
}

function sameInputs(a: Part["inputs"], b: Part["inputs"]): boolean {
  for (const name in b) if (a[name] !== b[name]) return false;
  return true;
}

function refresh(part: Part, before: Built | undefined): { built: Built; patch: string | null } {
  if (before && sameInputs(before.inputs, part.inputs)) return { built: before, patch: null };
  const value = part.build();
  return { built: { inputs: part.inputs, value, json: null }, patch: before ? diff(before.value, value) : null };
}

function jsonOf(built: Built): string {
  built.json ??= JSON.stringify(built.value);
  return built.json;
}

function wholeView({ parts }: Audience, actor: Actor, now: number): Buffer {
  const view = parts.map(([name, { built }]) => `"${name}":${jsonOf(built)}`);
  return frameOf(`{"type":"view","you":${JSON.stringify(actor.id)},"now":${now},"view":{${view.join()}}}`);
}

/** What each audience has yet to be told. Audiences with the same news get the same frame. */
class News {
  readonly #texts = new Map<Audience, string>();
  readonly #frames = new Map<string, Buffer>();

  get audiences(): Iterable<Audience> {
    return this.#texts.keys();
  }

  add({ viewers }: Shown, patch: string): void {
    for (const [name, audiences] of viewers) {
      const text = `"${name}":${patch}`;
      for (const audience of audiences) {
        const earlier = this.#texts.get(audience);
        this.#texts.set(audience, earlier ? `${earlier},${text}` : text);
      }
    }
  }

  frameFor(audience: Audience): Buffer | null {
    const text = this.#texts.get(audience);
    if (!text) return null;
    const frame = this.#frames.get(text) ?? frameOf(`[{${text}}]`);
    this.#frames.set(text, frame);
    return frame;
  }
}

/** Keeps every listener's view current, building, serialising and framing each change once for all who see it. */
export class Broadcast {
  readonly #subscriptions = new Map<Listener, Subscription>();
  #shown = new Map<string, Shown>();
  /** Parts built for a caller with no socket. Patches are made against `#shown`, so these are kept apart from it. */
  readonly #unsent = new Map<string, Built>();

  get size(): number {
    return this.#subscriptions.size;
  }

  get listeners(): Listener[] {
    return [...this.#subscriptions.keys()];
  }

  add(listener: Listener): void {
    this.#subscriptions.set(listener, { listener, layout: null });
  }

  remove(listener: Listener): void {
    const subscription = this.#subscriptions.get(listener);
    if (subscription) subscription.layout = null;
    this.#subscriptions.delete(listener);
  }

  isBehind(listener: Listener): boolean {
    return this.#subscriptions.get(listener)?.layout === null;
  }

  includes(actorId: string): boolean {
    for (const { actor } of this.#subscriptions.keys()) if (actor.id === actorId) return true;
    return false;
  }

  /** A part as JSON, built only if its inputs have changed since it was last sent or asked for. */
  serialise({ key, inputs, build }: Part): string {
    const known = [this.#shown.get(key)?.built, this.#unsent.get(key)];
    const built = known.find((one) => one && sameInputs(one.inputs, inputs)) ?? { inputs, value: build(), json: null };
    this.#unsent.set(key, built);
    return jsonOf(built);
  }

  /** Looks at every part of every view. Nothing is sent or remembered if a part fails to build. */
  publish(source: Source): void {
    const shown = new Map<string, Shown>();
    const patches = new Map<Shown, string>();
    const show = (part: Part): Shown => {
      const { built, patch } = refresh(part, this.#shown.get(part.key)?.built);
      const entry: Shown = { built, viewers: new Map() };
      shown.set(part.key, entry);
      if (patch) patches.set(entry, patch);
      return entry;
    };
    const audiences = new Map<string, Audience>();
    const gather = (name: string): Audience => {
      const audience: Audience = { name, layout: "", parts: [], subscriptions: [] };
      for (const [partName, part] of Object.entries(source.view(name))) {
        const entry = shown.get(part.key) ?? show(part);
        if (!entry.viewers.get(partName)?.push(audience)) entry.viewers.set(partName, [audience]);
        audience.layout += `${part.key} `;
        audience.parts.push([partName, entry]);
      }
      audiences.set(name, audience);
      return audience;
    };
    for (const subscription of this.#subscriptions.values()) {
      const name = source.audience(subscription.listener.actor);
      (audiences.get(name) ?? gather(name)).subscriptions.push(subscription);
    }

    this.#shown = shown;
    const news = new News();
    for (const [entry, patch] of patches) news.add(entry, patch);
    for (const audience of audiences.values()) {
      const frame = news.frameFor(audience);
      for (const subscription of audience.subscriptions) {
        const { listener, layout } = subscription;
        subscription.layout = listener.keepsUp() ? audience.layout : null;
        if (subscription.layout === null) continue;
        if (layout !== subscription.layout) listener.send(wholeView(audience, listener.actor, source.now));
        else if (frame) listener.send(frame);
      }
    }
  }

  /** The short way, for when nothing but these parts has changed. */
  amend(parts: Part[], source: Source): void {
    const news = new News();
    const rebuilt = new Map<Shown, Built>();
    for (const part of parts) {
      const entry = this.#shown.get(part.key);
      if (!entry || rebuilt.has(entry)) continue;
      const { built, patch } = refresh(part, entry.built);
      rebuilt.set(entry, built);
      if (patch) news.add(entry, patch);
    }
    for (const [entry, built] of rebuilt) entry.built = built;
    for (const audience of news.audiences) {
      const frame = news.frameFor(audience);
      for (const subscription of audience.subscriptions) {
        const { listener } = subscription;
        // Nobody should have changed audience, but a secret does not rest on that.
        if (!listener.keepsUp() || source.audience(listener.actor) !== audience.name) subscription.layout = null;
        if (frame && subscription.layout !== null) listener.send(frame);
      }
    }
  }
}
