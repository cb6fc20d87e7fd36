import { messageOf } from "../../../text/errors.ts";
import type { Core } from "../core.ts";
import { Emitter } from "../emitter.ts";
import type { EndReason } from "../events.ts";
import type { InputLock } from "../input.ts";
import { bookmarkShape } from "../interpreter/bookmark.ts";
import { Interpreter } from "../interpreter/interpreter.ts";
import { Program, type ProgramStep } from "../interpreter/program.ts";
import type { Loading } from "../saves/saves.ts";
import { type Fields, ShapeFault, yesNo } from "../shape.ts";
import { type CutsceneStep, lineMs, stageStep, stepMs, stepsShape } from "./cutscene-steps.ts";

interface Entry {
  steps: CutsceneStep[];
  program: Program;
  /** For each instruction of the program, the number of the step that it came from. */
  origins: number[];
}

interface Run extends Entry {
  interpreter: Interpreter;
  lock: InputLock | null;
  passing: boolean;
  stepStartedAt: number;
}

interface Signals {
  start: { name: string };
  end: { name: string; reason: EndReason };
}

interface CutsceneState {
  running: boolean;
  name: string | null;
  step: number;
  steps: number;
  blocking: boolean;
  progress: number;
  letterbox: number;
}

/** `$.cutscene`: staged moments inside the host's live world. Times are in milliseconds. */
export class Cutscenes {
  readonly #core: Core;
  readonly #all = new Map<string, Entry>();
  readonly #signals: Emitter<Signals>;
  #run: Run | null = null;

  constructor(core: Core) {
    this.#core = core;
    this.#signals = new Emitter((fault, name) => core.events.fail("LISTENER", { file: name }, messageOf(fault)));
    core.resumables.push({
      name: "cutscene",
      stop: () => this.stop(),
      save: () => {
        const run = this.#run;
        return run && { bookmark: run.interpreter.bookmark(), take: !!run.lock, passing: run.passing };
      },
      load: (saved, loading) => this.#load(saved, loading),
    });
  }

  define(name: string, steps: CutsceneStep[]): boolean {
    if (!this.#core.events.fits(steps, stepsShape, "CUTSCENE_STEPS", name, "steps")) return false;
    const parts = steps.map((step, number) => this.#compile(step, number));
    const origins = parts.flatMap((part, number) => part.map(() => number));
    const places = origins.map((number) => number + 1);
    this.#all.set(name, { steps, origins, program: new Program(name, parts.flat(), places) });
    return true;
  }

  has(name: string): boolean {
    return this.#all.has(name);
  }

  names(): string[] {
    return [...this.#all.keys()];
  }

  remove(name: string): boolean {
    if (this.runningName() === name) this.#finish("removed");
    return this.#all.delete(name);
  }

  duration(name = this.runningName() ?? ""): number {
    return (this.#all.get(name)?.steps ?? []).reduce((sum, step) => sum + stepMs(step), 0);
  }

  /** Replaces a running cutscene. `take` locks the input from the first step. */
  play(name: string, { take = false }: { take?: boolean | "input" } = {}): boolean {
    const { events } = this.#core;
    const entry = this.#all.get(name);
    if (!entry) return events.fail("CUTSCENE_MISSING", { file: name }, `No cutscene is defined as "${name}".`);
    return events.act(() => {
      this.#finish("restart");
      events.later(() => this.#signals.emit("start", { name }));
      this.#begin(entry, take !== false).interpreter.advance();
      return true;
    });
  }

  /** Gives back the input and the camera. */
  stop(): boolean {
    return this.#finish("manual");
  }

  /** From now on, passes over the steps marked `skip: true`. */
  skip(): boolean {
    const run = this.#run;
    if (!run) return false;
    run.passing = true;
    if (run.steps[this.#stepNumber()]?.skip) this.#core.events.act(() => run.interpreter.advance());
    return true;
  }

  running(): boolean {
    return this.#run !== null;
  }

  runningName(): string | null {
    return this.#run?.program.name ?? null;
  }

  /** Whether it holds the input. */
  blocking(): boolean {
    return Boolean(this.#run?.lock);
  }

  /** From 0 to 1. */
  progress(): number {
    const run = this.#run;
    if (!run) return 0;
    const number = this.#stepNumber();
    const times = run.steps.map(stepMs);
    const sum = (list: number[]): number => list.reduce((total, ms) => total + ms, 0);
    const inStep = Math.min(times[number] ?? 0, this.#core.clock.now() - run.stepStartedAt);
    return sum(times) > 0 ? (sum(times.slice(0, number)) + inStep) / sum(times) : number / times.length;
  }

  letterbox(): number {
    return this.#core.stage.scenery.letterbox;
  }

  state(): CutsceneState {
    return {
      running: this.running(),
      name: this.runningName(),
      step: this.#stepNumber(),
      steps: this.#run?.steps.length ?? 0,
      blocking: this.blocking(),
      progress: this.progress(),
      letterbox: this.letterbox(),
    };
  }

  /** One line for a log. */
  describe(): string {
    const { name, step, steps, blocking } = this.state();
    return name === null ? "idle" : `${name}: step ${step + 1} of ${steps}${blocking ? ", input taken" : ""}`;
  }

  on<Name extends keyof Signals>(name: Name, listener: (event: Signals[Name]) => void): () => void {
    return this.#signals.on(name, listener);
  }

  off<Name extends keyof Signals>(name: Name, listener?: (event: Signals[Name]) => void): void {
    this.#signals.off(name, listener);
  }

  #compile(step: CutsceneStep, number: number): ProgramStep[] {
    const core = this.#core;
    const passed = (): boolean => step.skip === true && this.#run?.passing === true;
    const start = (): undefined => {
      if (this.#run) this.#run.stepStartedAt = core.clock.now();
      if (step.take || step.give) this.#hold(step.take !== undefined);
      if (step.do || step.take || step.give) core.rollback.fence();
      step.do?.(core.flags.values);
    };
    const staging: ProgramStep[] = [
      { op: "run", name: "start", run: start },
      { op: "run", name: "stage", run: (hurried) => stageStep(core, step, hurried || passed()) },
    ];
    if (step.say === undefined) return staging;
    // Typing takes at most half of the line's time, and auto mode waits out the rest.
    const seconds = lineMs(step) / 1000;
    const speed = Math.max(40, (2 * step.say.length) / seconds);
    const options = { speed, auto: seconds - step.say.length / speed };
    return [
      ...staging,
      { op: "branch", condition: passed, goto: `#${number}` },
      { op: "say", speaker: step.who ?? "", expression: "", text: step.say, options },
      { op: "label", name: `#${number}` },
    ];
  }

  #stepNumber(): number {
    return this.#run?.origins[this.#run.interpreter.index] ?? 0;
  }

  #hold(taken: boolean): void {
    const { gate, input } = this.#core;
    if (!this.#run) return;
    this.#run.lock?.release();
    this.#run.lock = taken ? input.lock("cutscene", "cutscene", { hard: gate.hard }) : null;
  }

  #begin(entry: Entry, take: boolean): Run {
    const { clock, events, stage, world } = this.#core;
    const interpreter = new Interpreter(this.#core, entry.program, {
      free: false,
      open: () => undefined,
      ended: (reason) => {
        this.#hold(false);
        this.#run = null;
        stage.set({ letterbox: 0, fade: 0 }, 400);
        world.restoreCamera(400);
        events.later(() => this.#signals.emit("end", { name: entry.program.name, reason }));
      },
    });
    const run = { ...entry, interpreter, lock: null, passing: false, stepStartedAt: clock.now() };
    this.#run = run;
    this.#hold(take);
    return run;
  }

  #finish(reason: EndReason): boolean {
    const run = this.#run;
    this.#core.events.act(() => run?.interpreter.finish(reason));
    return run !== null;
  }

  #load({ need }: Fields, { page }: Loading): () => void {
    const bookmark = need("bookmark", bookmarkShape);
    const take = need("take", yesNo);
    const passing = need("passing", yesNo);
    const entry = this.#all.get(bookmark.at.file);
    if (!entry) throw new ShapeFault("save.cutscene", `names "${bookmark.at.file}", which is not defined`);
    return () => Object.assign(this.#begin(entry, take), { passing }).interpreter.resume(bookmark, page);
  }
}
