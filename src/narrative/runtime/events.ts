import { messageOf } from "../../text/errors.ts";
import { describeFinding, type Finding } from "../../text/findings.ts";
import { Emitter } from "./emitter.ts";
import type { SavedState } from "./saves/saves.ts";
import type { JsonShape } from "./shape.ts";

export type EndReason = "end" | "manual" | "restart" | "removed" | "missing" | "skipped" | "loop" | "error";
export type WorldMode = "live" | "pause" | "cinematic";

export interface LineEvent {
  id: string;
  definition: string;
  node: string;
  page: number;
  speakerId: string;
  /** The name as shown. */
  speaker: string;
  expression: string;
  text: string;
  /** Passed over by a skip, and never on the screen. */
  skipped: boolean;
}

export interface NarrativeEvents {
  start: { definition: string };
  line: LineEvent;
  typed: { id: string; text: string };
  choice: { index: number; text: string; to: string | null };
  end: { definition: string; reason: EndReason };
  close: { definition: string; reason: EndReason };
  read: { id: string };
  action: { name: string };
  save: SavedState;
  load: Record<string, never>;
  backlog: { open: boolean };
  theme: { name: string };
  themePush: { name: string };
  worldmode: { mode: WorldMode };
  voice: { src: string; speaker: string };
  voicePlay: { src: string; handle: unknown };
  voiceStop: { src: string };
  voiceEnd: { src: string };
  voiceBlocked: { src: string };
  voiceError: { src: string };
  textBlip: { src: string; speaker: string };
  prefetch: { src: string; kind: "texture" | "sound" };
  prefetched: { src: string; kind: "texture" | "sound"; ok: boolean };
  effect:
    | { kind: "shake"; ms: number; power: number }
    | { kind: "flash"; ms: number; color: string }
    | { kind: "anim"; ms: number; figure: string; name: string };
  error: Finding;
  warning: Finding;
  /** Something that a view draws has changed. */
  change: undefined;
  "story:line": { who: string; text: string; emotion: string };
  "story:lock": { locked: boolean };
  "story:objective": { text: string };
  "story:end": { name: string; reason: EndReason };
}

export interface SourcePosition {
  file: string;
  line?: number | undefined;
  column?: number | undefined;
}

/**
 * Events wait until the action that caused them is complete. A listener therefore never sees half a step, and one
 * that calls `next()` on every line does not deepen the stack.
 */
export class Events extends Emitter<NarrativeEvents> {
  readonly problems: Finding[] = [];
  #queue: (() => void)[] = [];
  #depth = 0;
  #flushing = false;
  #changed = false;

  constructor() {
    super((fault, name) => {
      if (name === "error") console.error(fault);
      else this.fail("LISTENER", { file: `on("${name}")` }, messageOf(fault));
    });
  }

  act<Result>(action: () => Result): Result {
    this.#depth++;
    try {
      return action();
    } finally {
      this.#changed = true;
      if (--this.#depth === 0) this.flush();
    }
  }

  later(run: () => void): void {
    this.#queue.push(run);
    if (this.#depth === 0) this.flush();
  }

  post<Name extends keyof NarrativeEvents>(name: Name, payload: NarrativeEvents[Name]): void {
    if (this.isHeard(name)) this.later(() => this.emit(name, payload));
  }

  changed(): void {
    this.#changed = true;
    if (this.#depth === 0) this.flush();
  }

  flush(): void {
    if (this.#flushing) return;
    this.#flushing = true;
    try {
      while (this.#queue.length > 0 || (this.#changed && this.#depth === 0)) {
        const queue = this.#queue;
        this.#queue = [];
        for (const run of queue) run();
        if (queue.length > 0) continue;
        this.#changed = false;
        this.emit("change", undefined);
      }
    } finally {
      this.#flushing = false;
    }
  }

  report(finding: Finding): void {
    if (this.problems.push(finding) > 100) this.problems.shift();
    if (finding.severity === "error" && !this.isHeard("error")) console.error(describeFinding(finding));
    this.post(finding.severity, finding);
  }

  fail(code: string, { file, line = 1, column = 1 }: SourcePosition, message: string): false {
    this.report({ code, severity: "error", file, line, column, message });
    return false;
  }

  /** Checks what a game passed in, since games are often written with no type checker. */
  fits(value: unknown, shape: JsonShape<unknown>, code: string, file: string, name: string): boolean {
    try {
      shape(value, name);
      return true;
    } catch (fault) {
      return this.fail(code, { file }, messageOf(fault));
    }
  }

  warn(code: string, { file, line = 1, column = 1 }: SourcePosition, message: string): void {
    this.report({ code, severity: "warning", file, line, column, message });
  }
}
