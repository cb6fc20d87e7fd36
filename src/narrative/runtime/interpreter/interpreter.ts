import { messageOf } from "../../../text/errors.ts";
import { splitTarget } from "../../script/ir.ts";
import { besideFile } from "../../script/paths.ts";
import type { Core } from "../core.ts";
import type { DialogLine, Flow } from "../dialog/line.ts";
import { prefetchLine } from "../dialog/showing.ts";
import type { EndReason } from "../events.ts";
import type { Route } from "../route/route.ts";
import { perform, standSpeaker } from "../stage/staging.ts";
import type { Delay } from "../stage/world.ts";
import type { Bookmark, Speech } from "./bookmark.ts";
import { LoopGuard } from "./loop-guard.ts";
import type { Anchor, Program, ProgramOption, ProgramStep } from "./program.ts";

const DEEPEST_CALL = 200;
const LOOK_AHEAD = 12;

interface Cursor {
  program: Program;
  index: number;
}

export interface InterpreterHooks {
  free: boolean;
  /** Another file, for a jump or a call. */
  open(file: string): Program | undefined;
  /** Last touches to a line before it is shown. */
  dress?(line: DialogLine, byHero: boolean): void;
  ended(reason: EndReason): void;
}

/** Runs a program. Stories, timelines and cutscenes all use it, each with its own hooks. */
export class Interpreter implements Flow {
  readonly id: string;
  readonly free: boolean;
  readonly first: Program;
  over = false;
  program: Program;
  /** The step being carried out, or last carried out. */
  index = -1;
  lastSpeech: Speech | undefined;
  /** Those of the menu on the screen. */
  options: ProgramOption[] = [];
  route?: Route;
  readonly loopGuard = new LoopGuard();
  readonly #core: Core;
  readonly #hooks: InterpreterHooks;
  #next = 0;
  #calls: readonly Cursor[] = [];
  #showing = false;
  #running = false;
  #voice: string | undefined;
  #settle: (() => void) | null = null;
  #alreadyApplied = new Set<string>();

  constructor(core: Core, program: Program, hooks: InterpreterHooks) {
    this.#core = core;
    this.#hooks = hooks;
    this.first = this.program = program;
    this.id = program.name;
    this.free = hooks.free;
  }

  advance(): void {
    this.#run();
  }

  /** To a label, or to a step by its number. */
  goTo(target: string | number): void {
    this.#run(() => {
      if (typeof target === "string") this.#jump(target);
      else this.#next = target;
    });
  }

  position(): { file: string; line: number | undefined } {
    return { file: this.program.name, line: this.program.sourceLine(this.index) };
  }

  choose(index: number): void {
    const { flags } = this.#core;
    const option = this.options[index];
    if (!option) return;
    this.#run(() => {
      this.index = this.#next - 1;
      flags.set("_last_choice", index);
      for (const commit of option.commits) flags.commit(commit);
      if (option.goto !== null) this.#jump(option.goto);
      this.#core.callGame(option.effect);
    });
  }

  finish(reason: EndReason): void {
    if (this.over) return;
    this.over = true;
    try {
      this.#endWait();
    } finally {
      this.#hooks.ended(this.#core.reader.release(this, reason));
    }
  }

  checkpoint(): () => DialogLine {
    const { program, index, lastSpeech } = this;
    const calls = this.#calls;
    return () => {
      this.#endWait();
      this.program = program;
      this.lastSpeech = lastSpeech;
      this.#calls = calls;
      this.#voice = undefined;
      return this.#lineAt(index);
    };
  }

  bookmark(): Bookmark {
    return {
      at: this.program.anchor(Math.max(0, this.index)),
      showing: this.#showing,
      calls: this.#calls.map(({ program, index }) => program.anchor(index)),
      lastSpeech: this.lastSpeech,
      voice: this.#voice,
    };
  }

  resume({ at, showing, calls, lastSpeech, voice }: Bookmark, page: number): void {
    const find = (anchor: Anchor): Cursor & { exact: boolean } => {
      const program = this.#hooks.open(anchor.file) ?? this.program;
      const { index, fallback } = program.find(anchor);
      if (fallback !== null) {
        const where = fallback ? `the label "${fallback}"` : "the top of the file";
        const place = { file: program.name, line: program.sourceLine(index) };
        this.#core.events.warn("SAVE_MOVED", place, `The saved line is gone from the script; back at ${where}.`);
        for (const node of anchor.applied) this.#alreadyApplied.add(node);
      }
      return { program, index: fallback === null ? index : index - 1, exact: fallback === null };
    };
    const { program, index, exact } = find(at);
    this.program = program;
    this.index = index;
    this.#next = index + 1;
    this.#calls = calls.map(find);
    this.lastSpeech = lastSpeech;
    this.#voice = voice;
    if (exact && showing) this.#run(() => this.#show(index, page, "loaded"));
    else this.#run();
  }

  #run(first?: () => void): void {
    // A callback that jumps only moves the cursor: the loop below it on the stack carries on from there.
    const nested = this.#running;
    this.#running = true;
    try {
      this.#showing = false;
      this.#endWait();
      first?.();
      if (!nested) this.loopGuard.begin();
      while (!nested && !this.over && !this.#showing && !this.#settle) {
        if (this.route?.pausesBefore(this.program, this.#next)) {
          this.#wait(1);
          break;
        }
        this.index = this.#next++;
        const step = this.program.steps[this.index];
        this.loopGuard.count(step);
        if (this.loopGuard.endless) this.#fail("STORY_GOTO_LOOP", "This loop has no line in it.", "loop");
        else if (step) this.#carryOut(step);
        else this.#return();
      }
    } catch (fault) {
      this.#fail("STORY_CALLBACK", messageOf(fault), "error");
    } finally {
      this.#running = nested;
    }
  }

  get #hurried(): boolean {
    return this.#core.reader.isSkipping(this) && !this.loopGuard.polling;
  }

  #carryOut(step: ProgramStep): void {
    const { flags, wording, world } = this.#core;
    const hurried = this.#hurried;
    if (step.op === "say" || step.op === "choice") this.#show(this.index, 0, "fresh");
    else if (step.op === "commit") {
      const applied = this.#alreadyApplied.size > 0 && this.#alreadyApplied.delete(this.program.node(this.index));
      if (!applied) flags.commit(step);
    } else if (step.op === "goto" || (step.op === "branch" && flags.check(step.condition))) this.#jump(step.goto);
    else if (step.op === "call") this.#call(step.goto);
    else if (step.op === "return") this.#return();
    else if (step.op === "end") this.finish("end");
    else if (step.op === "wait") this.#wait(hurried ? 0 : step.seconds * 1000);
    else if (step.op === "bubble" && !hurried) world.bubble(step.speaker, wording.plain(step.text));
    else if (step.op === "run") this.#wait(step.run(hurried));
    else if (step.op === "command" && step.command === "voice") this.#voice = step.data.path;
    else if (step.op === "command") this.#wait(perform(this.#core, step, hurried));
  }

  #show(index: number, page: number, arrival: "fresh" | "loaded"): void {
    const line = this.#lineAt(index);
    this.#showing = !line.repeat || line.choices.length > 0;
    if (!this.#showing) return;
    const { speaker = "", expression = "" } = line;
    if (expression && this.#core.stage.figure(speaker)) standSpeaker(this.#core, speaker, expression);
    this.#core.reader.present(this, line, line.repeat ? Infinity : page, arrival);
    this.#prefetch();
  }

  /** The line or the menu at `index`, with the cursor moved past it. A menu right after a line joins that line. */
  #lineAt(index: number): DialogLine {
    const { steps, name } = this.program;
    const step = steps[index];
    const said = step?.op === "say" ? step : undefined;
    const menu = said ? steps[index + 1] : step;
    const { flags } = this.#core;
    this.options = menu?.op === "choice" ? menu.choices.filter(({ condition }) => flags.check(condition)) : [];
    this.index = index;
    this.#next = index + (said && menu?.op === "choice" ? 2 : 1);
    this.#showing = true;
    if (said) this.lastSpeech = { speaker: said.speaker, expression: said.expression, text: said.text };
    const line: DialogLine = {
      definition: name,
      node: this.program.node(index),
      speaker: this.lastSpeech?.speaker,
      expression: this.lastSpeech?.expression,
      pages: [this.lastSpeech?.text ?? ""],
      choices: this.options.map(({ text, goto }, at) => ({ index: at, text, to: goto })),
      voice: this.#voice,
      repeat: !said,
    };
    if (said) this.#voice = undefined;
    if (said?.options) Object.assign(line, said.options);
    this.#hooks.dress?.(line, said?.byHero === true);
    return line;
  }

  #prefetch(): void {
    const { prefetcher, reader } = this.#core;
    if (reader.isSkipping(this)) return;
    const { steps } = this.program;
    const end = Math.min(steps.length, this.#next + LOOK_AHEAD);
    for (let index = this.#next; index < end; index++) {
      const step = steps[index];
      if (step?.op === "say" && this.#core.cast.size > 0) prefetchLine(this.#core, step);
      if (step?.op !== "command") continue;
      if (step.command === "show") prefetchLine(this.#core, step.data);
      else if ("path" in step.data) prefetcher.request(step.data.path, step.command === "image" ? "texture" : "sound");
    }
  }

  #jump(target: string): void {
    if (target === "end") {
      this.finish("end");
      return;
    }
    const local = this.program.label(target);
    const { file, label } = local === undefined ? splitTarget(target) : { file: null, label: target };
    const program = file === null ? this.program : this.#hooks.open(besideFile(this.program.name, file));
    const index = label === null ? 0 : program?.label(label);
    if (!program || index === undefined) {
      this.#fail("STORY_GOTO_UNKNOWN", `There is no ${program ? "label" : "file for"} "${target}".`, "missing");
      return;
    }
    this.program = program;
    this.index = this.#next = index;
  }

  #call(target: string): void {
    this.#calls = [...this.#calls, { program: this.program, index: this.index }];
    if (this.#calls.length <= DEEPEST_CALL) this.#jump(target);
    else this.#fail("STORY_GOTO_LOOP", `Calls are nested more than ${DEEPEST_CALL} deep.`, "loop");
  }

  #return(): void {
    const caller = this.#calls.at(-1);
    this.#calls = this.#calls.slice(0, -1);
    if (caller) [this.program, this.#next] = [caller.program, caller.index + 1];
    else this.finish("end");
  }

  #wait(delay: Delay | number | undefined): void {
    const { clock, events, reader } = this.#core;
    if (!delay || this.over) return;
    let settle: (() => void) | undefined;
    let instant = this.#hurried;
    const done = (): void => {
      if (!settle) instant = true;
      else if (this.#settle === settle) events.act(() => this.#run());
    };
    settle = typeof delay === "number" ? clock.after(delay, done) : delay(done);
    this.#settle = settle;
    if (instant) this.#endWait();
    else {
      reader.stopSkipping(this);
      reader.hide(this);
      reader.waiting.add(this);
    }
  }

  #endWait(): void {
    const settle = this.#settle;
    if (!settle) return;
    this.#settle = null;
    this.#core.reader.waiting.delete(this);
    settle();
  }

  #fail(code: string, message: string, reason: EndReason): void {
    this.#core.events.fail(code, this.position(), message);
    this.finish(reason);
  }
}
