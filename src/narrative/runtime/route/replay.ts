import { type Mark, type Outset, type Picked, type Place, readPlace } from "./format.ts";
import { findOption, isExactStop, isSameStop, type Menu, menuEvidence, nearness, SAME_MENU } from "./match.ts";
import { setFlags } from "./route.ts";
import { Sandbox, type Setting, type Snapshot } from "./sandbox.ts";
import { hashOf, likeness } from "./signature.ts";

/** How many stops an edit may have put between two marks. It also ends a loop that has no way out. */
const MOST_NEW_STOPS = 5000;
const MOST_NEW_MENUS = 50;
const MOST_LOST_MARKS = 100;
const FARTHEST_SHIFT = 300;
/** Evidence beyond that for the mark in turn, before a later one may answer a menu instead. */
const OVERTAKING = 3;
/** A stop below this has nothing but its label in common with the saved one. */
const RECOGNISED = 0.5;
const SURELY_RECOGNISED = 3;

interface Step extends Mark {
  place: Place;
  picked: Picked | undefined;
}

export interface Landing {
  /** Stands where the reader is to be. */
  sandbox: Sandbox;
  moved: boolean;
}

/** A label may have been renamed, and a line shifted: each is known again by the first thing said there. */
function findOutset(setting: Setting, from: Outset): Outset {
  const { label, line, opening = "" } = from;
  const labels = label === undefined ? [] : new Sandbox(setting, from).route.outline.labels();
  if (label === undefined ? line === undefined : labels.includes(label)) return from;
  const shifts = Array.from({ length: 2 * FARTHEST_SHIFT }, (_, at) => (at % 2 ? (at + 1) / 2 : -at / 2));
  const tries =
    label === undefined ? shifts.map((shift) => ({ line: (line ?? 0) + shift })) : labels.map((label) => ({ label }));
  let best: { from: Outset; like: number } = { from: { ...from, label: undefined }, like: 0 };
  for (const attempt of tries) {
    if ("line" in attempt && attempt.line < 1) continue;
    const sandbox = new Sandbox(setting, { ...from, ...attempt, opening: undefined });
    sandbox.start();
    for (let stops = 0; !sandbox.route.from.opening && stops < MOST_NEW_MENUS && sandbox.next(); ) stops++;
    const like = likeness(opening, sandbox.route.from.opening ?? "");
    if (like > best.like) best = { from: { ...from, ...attempt }, like };
    if (like === 1 || sandbox.ended === "loop") break;
  }
  return best.from;
}

class Replay {
  readonly #sandbox: Sandbox;
  /** The marks still to be met, in order; the last is `#rest`. */
  readonly #ahead: Step[];
  /** Where the reader stood. */
  readonly #rest: Place;
  /** Choices whose menus did not come in their turn. They may have been moved further down. */
  #passed: Step[] = [];

  constructor(sandbox: Sandbox, marks: Mark[]) {
    this.#sandbox = sandbox;
    this.#ahead = marks.map((mark) => {
      const place = readPlace(mark.at);
      return { ...mark, place, picked: place.picked };
    });
    this.#rest = readPlace(marks.at(-1)?.at ?? "");
  }

  /** Undefined if the story now ends, or needs the host, before it has anything to show. */
  run(page: number): Landing | undefined {
    const sandbox = this.#sandbox;
    /** Where the reader is left if nothing better is found. */
    let fallback: { at: Snapshot; near: number } | undefined;
    let detours = 0;
    this.#offerAnswers();
    sandbox.start();
    while (!sandbox.ended) {
      this.#followInputs();
      const start = sandbox.snapshot();
      if (this.#ahead.length <= 1 && this.#findRest(RECOGNISED, start)) return this.#land(page, false);
      const next = this.#ahead[0]?.place ?? this.#rest;
      for (let stops = 0; stops < next.distance + MOST_NEW_STOPS && sandbox.next(); ) stops++;
      const menu = sandbox.options.length > 0 ? sandbox.snapshot() : undefined;
      const reply = menu ? this.#answer() : "unknown";
      if (reply === "lost") return this.#land(Infinity, true);
      if (menu && reply === "answered") {
        [fallback, detours] = [{ at: menu, near: -1 }, 0];
        continue;
      }
      const lone = sandbox.options.length === 1;
      const choicesLeft = this.#ahead.filter(({ picked }) => picked);
      sandbox.restore(start);
      // Their menus may have been cut, with the reader's line left where it was.
      if (choicesLeft.length > 0 && this.#findRest(SURELY_RECOGNISED, start)) {
        const goneRound = choicesLeft.some(({ place }) =>
          (hashOf(place.text) + place.before).includes(hashOf(this.#rest.text)),
        );
        return this.#land(page, goneRound || choicesLeft.length > 1);
      }
      const near = menu && choicesLeft.length > 0 ? 0 : this.#seek(next);
      const better = near > (detours > 0 ? Math.max(RECOGNISED, fallback?.near ?? 0) : -1);
      if (better) fallback = { at: menu && choicesLeft.length > 0 ? menu : sandbox.snapshot(), near };
      // To take the only option of a new menu is no guess, but it counts only if the route is found beyond it.
      if (!menu || !lone || detours++ > MOST_NEW_MENUS) break;
      sandbox.restore(menu);
      sandbox.choose(0);
    }
    if (!fallback) return undefined;
    sandbox.restore(fallback.at);
    return this.#land(sandbox.options.length > 0 ? Infinity : 0, true);
  }

  /** Sets the flags that the host set before the next choice, each at its own stop. */
  #followInputs(): void {
    const sandbox = this.#sandbox;
    for (let step = this.#ahead[0]; step && !step.picked && this.#ahead.length > 1; step = this.#ahead[0]) {
      this.#seek(step.place);
      this.#pass(1);
      // A `.scene` menu that was loaded with these flags offered what they allow.
      if (sandbox.options.length > 0) sandbox.restore(sandbox.snapshot());
      sandbox.route.markFlags();
    }
  }

  /** Goes to the reader's own stop if it comes before the next menu, and otherwise stays at `start`. */
  #findRest(least: number, start: Snapshot): boolean {
    const found = this.#seek(this.#rest) > least && isSameStop(this.#rest, this.#sandbox.route.place());
    if (!found) this.#sandbox.restore(start);
    return found;
  }

  /** What the host answered up to the next choice. A later answer was given to another question. */
  #offerAnswers(): void {
    const choice = this.#ahead.findIndex(({ picked }) => picked);
    this.#sandbox.answers = this.#ahead.slice(0, choice + 1 || undefined).flatMap(({ answers }) => answers ?? []);
  }

  /** Goes to the likeliest stop between here and the next menu. Returns its nearness, which is negative if none will do. */
  #seek(saved: Place): number {
    const sandbox = this.#sandbox;
    let start: Snapshot | undefined;
    let best = { near: -1, stops: 0 };
    let stops = 0;
    do {
      const here = sandbox.route.place();
      const near = nearness(saved, here);
      if (isExactStop(saved, here)) return near;
      if (near > best.near) best = { near, stops };
      start ??= sandbox.snapshot();
    } while (stops++ < saved.distance + MOST_NEW_STOPS && sandbox.next());
    sandbox.restore(start);
    for (stops = 0; stops < best.stops; stops++) sandbox.next();
    return best.near;
  }

  /** At a menu, does what the reader did. `"lost"` if they have been here, and their option has not been found. */
  #answer(): "answered" | "lost" | "unknown" {
    const sandbox = this.#sandbox;
    const menu: Menu = { place: sandbox.route.place(), options: sandbox.options, effects: sandbox.route.effects() };
    const weigh = (step: Step | undefined) => {
      const option = step?.picked && findOption(step.place, step.picked, menu);
      return { step, option, evidence: step?.picked ? menuEvidence(step.place, menu, option) : 0 };
    };
    let found = weigh(this.#ahead[0]);
    const needed = Math.max(found.evidence + OVERTAKING, SAME_MENU + 1);
    for (const step of found.evidence > SAME_MENU + 1
      ? []
      : [...this.#ahead.slice(1, MOST_LOST_MARKS), ...this.#passed]) {
      const other = weigh(step);
      if (other.evidence < needed) continue;
      found = other;
      break;
    }
    const { step, option, evidence } = found;
    if (!step || evidence < SAME_MENU) return "unknown";
    if (!option) return "lost";
    this.#pass(this.#ahead.indexOf(step) + 1);
    this.#passed = this.#passed.filter((other) => other !== step);
    this.#offerAnswers();
    sandbox.choose(option.index);
    return "answered";
  }

  /** The host's flags are set even where their place is gone, since the host's own state has not gone back. */
  #pass(count: number): void {
    const { core, route } = this.#sandbox;
    for (const step of this.#ahead.splice(0, count)) {
      const setByCalls = (step.answers ?? []).flatMap(({ flags }) => Object.entries(flags ?? {}));
      setFlags(core, Object.fromEntries(setByCalls.filter(([key]) => !route.outline.owns(key))));
      setFlags(core, step.flags);
      if (step.picked) this.#passed.push(step);
    }
  }

  #land(page: number, moved: boolean): Landing {
    const sandbox = this.#sandbox;
    sandbox.turnTo(page);
    this.#pass(Infinity);
    return { sandbox, moved };
  }
}

/** Plays the story as it is now along a saved route, as far as that can be followed with confidence. */
export function replay(setting: Setting, from: Outset, marks: Mark[], page: number): Landing | undefined {
  return new Replay(new Sandbox(setting, findOutset(setting, from)), marks).run(page);
}
