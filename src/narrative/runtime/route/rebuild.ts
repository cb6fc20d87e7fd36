import type { FlagValue } from "../../script/ir.ts";
import { own } from "../../script/own.ts";
import type { SpokenLine } from "../dialog/backlog.ts";
import type { Mark, Outset } from "./format.ts";
import { type Clues, hashInNode } from "./outline.ts";
import { Sandbox, type Setting, type Snapshot } from "./sandbox.ts";
import { likeness, SKETCH, signature } from "./signature.ts";

/** The search takes a second or two to spend this many. */
const MOST_STOPS = 8000;
/** Once a route has come to the saved stop, only its flags are left to improve. */
const MOST_FURTHER_STOPS = 1500;
/** An option that ink never counted as taken sets a route back by this many lines. */
const UNTAKEN = 8;
const MOST_STRANGE_LINES = 40;
/** How many lines in a row may have been cut, and how many are tried as rewordings. */
const LONGEST_CUT = 30;
const NEAREST_LINES = 3;

/** What a save with no route holds. */
export interface Traces {
  backlog: SpokenLine[];
  flags: Record<string, FlagValue>;
  clues: Clues;
}

export interface Rebuilt {
  from: Outset;
  marks: Mark[];
  /** It ends elsewhere than at the saved stop, or with other flags. */
  moved: boolean;
  /** It leaves nothing of the save unexplained. */
  arrived: boolean;
  /** Every line on the way is as the backlog has it. */
  verbatim: boolean;
  /** No better route exists. */
  exhaustive: boolean;
}

/** How far a trial route has come through the backlog. */
interface Reading {
  /** Lines of the backlog accounted for. */
  read: number;
  score: number;
  /** Lines in a row that the backlog does not have. */
  strange: number;
}

interface Branch extends Reading {
  sandbox: Sandbox;
  /** The menu and its option; a start has neither. */
  menu?: Snapshot;
  option?: number;
  promise: number;
}

/** Searches the story for the route that best accounts for a save's backlog and flags, the most promising first. */
class Search {
  readonly #traces: Traces;
  readonly #lines: { hash: string; text: string }[];
  readonly #seen = new Set<string>();
  readonly #branches: Branch[];
  #stops = 0;
  #best: (Omit<Rebuilt, "exhaustive"> & { score: number }) | undefined;

  constructor(setting: Setting, outsets: Outset[], traces: Traces) {
    this.#traces = traces;
    this.#lines = traces.backlog
      .filter(({ id }) => id.endsWith(":0"))
      .map(({ id, text }) => ({ hash: hashInNode(id.slice(0, -2)), text: signature(text, SKETCH.long) }));
    this.#branches = outsets.map((from, at) => {
      return { sandbox: new Sandbox(setting, from), read: 0, score: -at, strange: 0, promise: -at };
    });
  }

  run(): Rebuilt | undefined {
    const branches = this.#branches;
    while (branches.length > 0 && this.#stops < MOST_STOPS && !this.#best?.arrived) {
      const next = branches.reduce(
        (best, { promise }, at) => (promise >= (branches[best]?.promise ?? 0) ? at : best),
        0,
      );
      for (const branch of branches.splice(next, 1)) if (this.#canWin(branch)) this.#follow(branch);
    }
    return this.#best && { ...this.#best, exhaustive: branches.length === 0 && this.#stops < MOST_STOPS };
  }

  #canWin({ read, score, strange }: Reading): boolean {
    return strange <= MOST_STRANGE_LINES && score + this.#lines.length - read + 2 > (this.#best?.score ?? -Infinity);
  }

  #follow({ sandbox, menu, option = 0, ...from }: Branch): void {
    let reading: Reading = from;
    if (menu) sandbox.restore(menu);
    if (menu) sandbox.choose(option);
    else sandbox.start();
    for (let going = !sandbox.ended; going && ++this.#stops < MOST_STOPS; going = sandbox.next()) {
      reading = this.#read(sandbox, reading);
      this.#consider(sandbox, reading);
      if (!this.#canWin(reading) || this.#best?.arrived) return;
    }
    // ink takes seconds to notice each one.
    if (sandbox.ended === "loop") this.#stops += MOST_STOPS / 2;
    if (sandbox.options.length === 0) return;
    // The backlog would make every snapshot dear, and the route is played once more when it is found.
    sandbox.core.backlog.replace([]);
    const snapshot = sandbox.snapshot();
    const { extra = 0, missing = 0 } = this.#traces.clues.compare?.(snapshot.bookmark) ?? {};
    const state = JSON.stringify([
      reading.read,
      snapshot.progress.node,
      snapshot.flags,
      sandbox.options,
      extra,
      missing,
    ]);
    if (this.#seen.size === this.#seen.add(state).size) return;
    for (const option of [...sandbox.options.keys()].reverse()) {
      this.#branches.push({ ...reading, sandbox, menu: snapshot, option, promise: reading.score - UNTAKEN * extra });
    }
  }

  #read({ core }: Sandbox, { read, score, strange }: Reading): Reading {
    const { showing } = core.reader;
    if (!showing || showing.line.repeat) return { read, score, strange };
    const hash = hashInNode(showing.line.node);
    const coming = this.#lines.slice(read, read + (read ? LONGEST_CUT : NEAREST_LINES));
    const exact = coming.findIndex((line) => line.hash === hash);
    if (exact === 0) return { read: read + 1, score: score + 1, strange: 0 };
    const text = signature(showing.pages[0]?.text ?? "", SKETCH.long);
    const alike = coming.slice(0, NEAREST_LINES).findIndex((line) => likeness(line.text, text) > 0.5);
    const cut = alike >= 0 && alike !== exact && (exact < 0 || exact > strange + NEAREST_LINES) ? alike : exact;
    // Lines that were rewritten tell more for a route than lines that it does without.
    const rewritten = Math.min(cut, strange, 4);
    if (cut >= 0)
      return { read: read + cut + 1, score: score + (cut > rewritten ? 0.5 : 0.9) + rewritten / 2, strange: 0 };
    // A backlog has lost its oldest lines, so what comes before its first is no fault.
    return read ? { read, score: score - (strange < 4 ? 0.25 : 0), strange: strange + 1 } : { read, score, strange };
  }

  #consider(sandbox: Sandbox, { read, score, strange }: Reading): void {
    const { clues, flags } = this.#traces;
    const { route, core } = sandbox;
    const { showing } = core.reader;
    const kind = showing ? (showing.line.repeat ? "menu" : "line") : "command";
    const left = this.#lines.length - read;
    const there = left === 0 && kind === clues.kind && strange === 0;
    const same = there && (hashInNode(route.progress.node) === clues.hash || (kind === "line" && read > 0));
    // A strange line just where the last one should be is that line, rewritten.
    const bonus = same ? 2 : there ? 1 : left === 1 && strange === 1 && kind === clues.kind ? 0.75 : 0;
    if ((kind === "command" && !there) || score + bonus <= (this.#best?.score ?? -Infinity)) return;
    const { values } = core.flags;
    const differing = Object.keys({ ...flags, ...values }).filter(
      (key) => String(own(flags, key)) !== String(own(values, key)),
    );
    const { extra = 0, missing = 0 } = (left <= 1 && clues.compare?.(sandbox.snapshot().bookmark)) || {};
    // Any new option above it changes this one.
    const agrees = differing.every((key) => key === "_last_choice");
    const faults = (agrees ? differing.length / 10 : differing.length) + extra + missing;
    // With other flags, a strange line more likely lies beyond a choice that the reader has yet to make.
    const total = score + (there || agrees ? bonus : 0) - (0.2 * faults) / (1 + faults);
    if (total <= (this.#best?.score ?? -Infinity)) return;
    const arrived = same && differing.length === 0 && (faults === 0 || !clues.intact);
    if (same) this.#stops = Math.max(this.#stops, MOST_STOPS - MOST_FURTHER_STOPS);
    const verbatim = score === this.#lines.length;
    this.#best = { from: route.from, marks: route.marks(), score: total, moved: !same || !agrees, arrived, verbatim };
  }
}

/** For a save that has no route. `outsets` are the ways in which the story may have been begun, the likeliest first. */
export function rebuildRoute(setting: Setting, outsets: Outset[], traces: Traces): Rebuilt | undefined {
  return new Search(setting, outsets, traces).run();
}
