import { fingerprint } from "../../../text/fingerprint.ts";
import type { FlagValue } from "../../script/ir.ts";
import { own, putOwn } from "../../script/own.ts";
import type { Core } from "../core.ts";
import type { DialogLine } from "../dialog/line.ts";
import type { Program, ProgramStep } from "../interpreter/program.ts";
import type { StoryRun } from "../story/sources.ts";
import {
  type Answer,
  type Inputs,
  isInput,
  type Mark,
  type Outset,
  type Place,
  readPlace,
  type SavedRoute,
  writePlace,
} from "./format.ts";
import { type Outline, outlineOf } from "./outline.ts";
import { hashOf, SKETCH, shortHash, signature } from "./signature.ts";

type FlagValues = Readonly<Record<string, FlagValue>>;

/** In letters, three to a line. Where the reader stands more is kept, to outlast the cutting of a passage. */
const BEFORE_A_MARK = 9;
const BEFORE_THE_LAST = 60;

interface MarkList {
  last: Mark;
  earlier: MarkList | null;
}

/** Replaced and never changed, so a checkpoint just points at it. */
interface Progress {
  marks: MarkList | null;
  answers: Answer[];
  /** The flags as the story left them. Whatever differs when it goes on, the host has set. */
  known: FlagValues;
  /** Null before the first. Few stops become marks, so one that was not loaded is signed only then. */
  stop: DialogLine | ProgramStep | Place | null;
  /** The id of the stop's step. */
  node: string;
  /** Short hashes of the lines so far, the latest first. */
  lines: string;
  distance: number;
}

/** A game's own lists and tables are left out: no script can set one, so the save's flags have them right. */
function changes(before: FlagValues, after: FlagValues): Inputs | undefined {
  let changed: Inputs | undefined;
  for (const flags of [after, before]) {
    for (const key in flags) {
      if (after[key] === before[key]) continue;
      const value = own(after, key) ?? null;
      if (Object.is(value, own(before, key) ?? null) || !isInput(value)) continue;
      changed ??= {};
      putOwn(changed, key, value);
    }
  }
  return changed;
}

export function setFlags({ flags }: Core, inputs: Inputs | undefined): void {
  for (const [key, value] of Object.entries(inputs ?? {})) flags.set(key, value ?? undefined);
}

/** Stands in for the host during a replay. Undefined if the host was never asked this. */
export type Recall = (name: string, asked: string) => Answer | undefined;

/** Only the host can say how the story goes on from here. */
class Unanswered extends Error {}

/** Writes down all that comes to a story from outside, as it is played. */
export class Route {
  readonly outline: Outline;
  from: Outset;
  /** Set while the story is replayed rather than read. */
  recall: Recall | undefined;
  /** A replay stays at a command until this is cleared, as it does at a line. */
  holding = false;
  progress: Progress = { marks: null, answers: [], known: {}, stop: null, node: "", lines: "", distance: 0 };
  readonly #core: Core;
  readonly #run: StoryRun;
  #standing = true;
  #whole = true;

  constructor(core: Core, run: StoryRun, from: Outset) {
    this.#core = core;
    this.#run = run;
    this.outline = outlineOf(run);
    this.from = from;
    run.route = this;
  }

  /** The story has come to a line or a menu. */
  reach(line: DialogLine): void {
    const { label, line: number, opening } = this.from;
    const [text = ""] = line.pages;
    if (!opening && (label ?? number) !== undefined) this.from = { ...this.from, opening: signature(text) };
    const { lines } = this.progress;
    this.#stand(line, line.node, line.repeat ? lines : (shortHash(text) + lines).slice(0, BEFORE_THE_LAST));
  }

  /** The story goes on, by an option if one is given. */
  leave(option?: number): void {
    if (!this.#standing) return;
    this.#standing = false;
    const { progress } = this;
    const flags = changes(progress.known, this.#core.flags.values);
    if (!progress.stop) this.from = { ...this.from, flags };
    else if (flags || option !== undefined) {
      const text = signature(this.#options()[option ?? -1] ?? "");
      const picked = option === undefined ? undefined : { index: option, text, effects: this.effects()[option] ?? "" };
      this.#add(this.#mark(writePlace(this.place("short"), picked), flags));
    }
  }

  /** Writes down the host's flags, with the story staying where it is. */
  markFlags(): void {
    this.leave();
    this.returnTo({ ...this.progress, known: { ...this.#core.flags.values } });
  }

  /** A `.scene` is about to carry out a step. True if it is to wait instead. */
  pausesBefore(program: Program, index: number): boolean {
    if (this.holding) return true;
    this.leave();
    const step = program.steps[index];
    if (step?.op === "command" || step?.op === "wait") this.#stand(step, program.node(index), this.progress.lines);
    return false;
  }

  /** Calls a function of the host's, or in a replay gives what it returned. `used` says whether the story cares. */
  ask(name: string, values: unknown[], used: boolean, call: () => unknown): unknown {
    const asked = shortHash(values.join());
    let answer = this.recall?.(name, asked);
    if (this.recall && used && !answer) throw new Unanswered();
    let value: unknown = answer?.value;
    if (this.recall) setFlags(this.#core, answer?.flags);
    else {
      const before = { ...this.#core.flags.values };
      value = call();
      const flags = changes(before, this.#core.flags.values);
      const kept = value === undefined || isInput(value);
      if (kept && (used || flags)) answer = { name, asked, value: isInput(value) ? value : undefined, flags };
    }
    if (answer) this.progress = { ...this.progress, answers: [...this.progress.answers, { ...answer, asked }] };
    return value;
  }

  /** The run's own checkpoint, which takes the route back with it. */
  checkpoint(): () => DialogLine {
    const { progress } = this;
    const back = this.#run.checkpoint();
    return () => {
      this.returnTo(progress);
      return back();
    };
  }

  returnTo(progress: Progress): void {
    this.progress = progress;
    this.#standing = true;
    this.holding = this.recall !== undefined;
  }

  place(detail: keyof typeof SKETCH = "long"): Place {
    const { stop, node, lines, distance } = this.progress;
    const signs = stop && "kind" in stop ? stop : undefined;
    const line = stop && "pages" in stop ? stop : undefined;
    const kind = signs?.kind ?? (line ? (line.repeat ? "menu" : "line") : "command");
    return {
      kind,
      text: signs?.text ?? signature(line?.pages[0] ?? JSON.stringify(stop), SKETCH[detail]),
      section: signs?.section ?? shortHash(node.slice(0, node.lastIndexOf("."))),
      before: lines.slice(kind === "line" ? 3 : 0).slice(0, detail === "short" ? BEFORE_A_MARK : undefined),
      distance,
      options: this.#options().map(shortHash).join(""),
    };
  }

  effects(): string[] {
    return this.outline.effects().map((effects) => effects.map(shortHash).join(""));
  }

  /** The speakers count too, since their portraits stand on the stage. */
  edition(files: string[]): string {
    return fingerprint(this.#run.id, this.outline.edition(files), JSON.stringify([...this.#core.cast]));
  }

  marks(): Mark[] {
    const { stop, known } = this.progress;
    if (!this.#whole || !stop) return [];
    const marks = [
      this.#mark(writePlace(this.place()), this.#standing ? changes(known, this.#core.flags.values) : undefined),
    ];
    for (let list = this.progress.marks; list; list = list.earlier) marks.push(list.last);
    return marks.reverse();
  }

  save(): SavedRoute {
    const files = this.outline.files();
    return { from: this.from, marks: this.marks(), files, edition: this.edition(files) };
  }

  /** Takes up a saved route, once the flags are as they were. */
  resume(marks: Mark[]): void {
    const last = marks.at(-1);
    this.#whole = last !== undefined;
    const stop = readPlace(last?.at ?? "");
    for (const mark of last?.flags ? marks : marks.slice(0, -1)) this.#add(mark);
    this.progress = {
      ...this.progress,
      ...(!last?.flags && { answers: last?.answers ?? [], distance: stop.distance }),
      known: { ...this.#core.flags.values },
      stop,
      lines: (stop.kind === "line" ? hashOf(stop.text) : "") + stop.before,
    };
  }

  #stand(stop: DialogLine | ProgramStep, node: string, lines: string): void {
    const { marks, answers, distance } = this.progress;
    const known = { ...this.#core.flags.values };
    this.returnTo({ marks, answers, known, stop, node, lines, distance: distance + 1 });
  }

  #options(): string[] {
    const { flow, showing } = this.#core.reader;
    return flow === this.#run && showing ? showing.line.choices.map(({ text }) => text) : [];
  }

  #mark(at: string, flags: Inputs | undefined): Mark {
    const { answers } = this.progress;
    return { at, ...(flags && { flags }), ...(answers.length > 0 && { answers }) };
  }

  #add(last: Mark): void {
    this.progress = { ...this.progress, marks: { last, earlier: this.progress.marks }, answers: [], distance: 0 };
  }
}
