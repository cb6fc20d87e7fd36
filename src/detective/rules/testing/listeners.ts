import { Receiver } from "ws";
import { Broadcast } from "../../../live/broadcast.ts";
import { applyPatch } from "../../../live/patch.ts";
import { reader } from "../../../live/testing/frames.ts";
import { detective } from "../detective.ts";

/** Applies a patch as docs/http.md tells a client to, knowing nothing of moves. */
function applyPlainly(target, patch) {
  if (Array.isArray(patch)) return patch[0];
  if (typeof patch !== "object" || patch === null) return patch;
  for (const [key, inner] of Object.entries(patch)) {
    target[key] = applyPlainly(target[key], inner);
    if (target[key] === undefined) delete target[key];
  }
  return target;
}

function listener(actor, compact) {
  const held = { actor, holds: compact ? new Map() : null, keepsUp: () => true, view: null, bytes: 0 };
  const apply = compact ? applyPatch : applyPlainly;
  const receiver = new Receiver().on(
    "message",
    reader((frame) => {
      const kept = frame.kept?.map((name) => [name, held.view[name]]) ?? [];
      held.view = Array.isArray(frame) ? apply(held.view, frame[0]) : { ...Object.fromEntries(kept), ...frame.view };
    }),
  );
  return Object.assign(held, {
    send(frame) {
      const bytes = compact ? frame.compact : frame.plain;
      held.bytes += bytes.length;
      receiver.write(bytes);
    },
  });
}

/** A night's broadcast, with a compact and a plain client for each actor. */
export class Listeners {
  #night;
  #broadcast;
  #all;

  constructor(night, actors) {
    this.#night = night;
    this.#broadcast = new Broadcast(detective, night.game, night.presence);
    this.#all = actors.flatMap((actor) => [listener(actor, true), listener(actor, false)]);
    for (const each of this.#all) this.#broadcast.add(each);
    this.publish();
  }

  publish() {
    this.#broadcast.publish(this.#night.game, this.#night.presence, this.#night.now);
  }

  of(actor) {
    return this.#all.filter((each) => each.actor === actor);
  }
}
