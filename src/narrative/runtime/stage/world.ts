import type { Core } from "../core.ts";
import type { Actor, Point } from "../hosts.ts";

const WALK_SPEED = 140;
const RUN_SPEED = 280;
const LONGEST_MOVE_MS = 6000;
const BUBBLE_MS = 2200;

export interface Bubble {
  actor: string;
  text: string;
}

export interface ActorWalk extends Point {
  actor: string;
}

interface Shot {
  at: string | Point;
  zoom: number | undefined;
}

/** Something that takes time. It calls `done` at its end, and returns a way to bring it there at once. */
export type Delay = (done: () => void) => () => void;

/** The host's actors and camera. Only stories and cutscenes know of it; the dialog does not. */
export class World {
  readonly actors = new Map<string, Actor>();
  readonly bubbles = new Map<Bubble, () => void>();
  /** Walks under way. A save holds them, so that a load puts everyone where they were going. */
  readonly walks = new Set<ActorWalk>();
  readonly #core: Core;
  /** What the camera was pointed at; null while the game has it. */
  shot: Shot | null = null;

  constructor(core: Core) {
    this.#core = core;
  }

  find(name: string): Actor | undefined {
    return this.actors.get(name.toLowerCase());
  }

  /** The actor, to be acted on: which a rollback cannot undo. */
  take(who: string | Actor): Actor | undefined {
    const actor = typeof who === "string" ? this.find(who) : who;
    if (actor) this.#core.rollback.fence();
    else this.#core.events.warn("STORY_ACTOR", { file: "actors" }, `No actor is bound to the name "${who}".`);
    return actor;
  }

  face(who: string | Actor, to: string | Point): void {
    const actor = this.take(who);
    if (to === "left" || to === "right") actor?.face?.(to);
    else {
      const target = this.take(to);
      if (actor && target) actor.face?.(target.x < actor.x ? "left" : "right");
    }
  }

  walk(who: string | Actor, to: string | number | Point, run: boolean, ms?: number): Delay | undefined {
    const { clock } = this.#core;
    const actor = this.take(who);
    const target = typeof to === "number" ? actor && { x: actor.x + to, y: actor.y } : this.take(to);
    if (!actor || !target) return undefined;
    const from = { x: actor.x, y: actor.y };
    const walk = { actor: typeof who === "string" ? who : "", x: target.x, y: target.y };
    const natural = (1000 * Math.hypot(walk.x - from.x, walk.y - from.y)) / (run ? RUN_SPEED : WALK_SPEED);
    const duration = ms ?? (actor.walkTo ? LONGEST_MOVE_MS : Math.min(natural, LONGEST_MOVE_MS));
    if (walk.x !== from.x) actor.face?.(walk.x < from.x ? "left" : "right");
    return (done) => {
      const startedAt = clock.now();
      const slide = (): void => {
        const share = Math.min(1, (clock.now() - startedAt) / (duration || 1));
        actor.x = from.x + (walk.x - from.x) * share;
        actor.y = from.y + (walk.y - from.y) * share;
        halt = clock.after(16, slide);
      };
      this.walks.add(walk);
      let halt = actor.walkTo?.({ x: walk.x, y: walk.y }, run, done) ?? clock.after(16, slide);
      const cancel = clock.after(duration, done);
      return () => {
        halt();
        cancel();
        this.arrive(walk, actor);
      };
    };
  }

  arrive(walk: ActorWalk, actor = this.find(walk.actor)): void {
    this.walks.delete(walk);
    if (actor) Object.assign(actor, { x: walk.x, y: walk.y });
  }

  focusCamera(at: string | Point, ms: number, zoom?: number): void {
    const { camera } = this.#core.hosts;
    const target = camera && this.take(at);
    if (!target) return;
    this.shot = { at: typeof at === "string" ? at : { x: at.x, y: at.y }, zoom };
    camera.focus(target, { ms, zoom });
  }

  restoreCamera(ms = 0): void {
    if (!this.shot) return;
    this.shot = null;
    this.#core.hosts.camera?.restore(ms);
  }

  bubble(actor: string, text: string): void {
    const { clock, events } = this.#core;
    this.popBubbles(actor);
    const cancel = clock.after(BUBBLE_MS, () => events.act(() => this.popBubbles(actor)));
    this.bubbles.set({ actor, text }, cancel);
  }

  popBubbles(actor?: string): void {
    for (const [bubble, cancel] of this.bubbles) {
      if (actor !== undefined && bubble.actor !== actor) continue;
      cancel();
      this.bubbles.delete(bubble);
    }
  }
}
