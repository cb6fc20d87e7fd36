import { messageOf } from "../../../text/errors.ts";
import type { FlagValue } from "../../script/ir.ts";
import { own } from "../../script/own.ts";
import type { Core } from "../core.ts";
import type { Choice } from "../dialog/line.ts";
import { Emitter } from "../emitter.ts";
import type { EndReason } from "../events.ts";
import { bookmarkShape } from "../interpreter/bookmark.ts";
import { Interpreter } from "../interpreter/interpreter.ts";
import type { Program } from "../interpreter/program.ts";
import type { Loading } from "../saves/saves.ts";
import { type Fields, listOf, ShapeFault, text } from "../shape.ts";
import { BARE_STAGE } from "../stage/stage.ts";
import type { Ending } from "./beats.ts";
import { compileTimeline } from "./compile.ts";
import {
  goToLocation,
  heroOf,
  stageBeat,
  stand,
  type TimelineDefinition,
  type TimelineLine,
  voiceOf,
} from "./timeline-stage.ts";

interface Entry {
  definition: TimelineDefinition;
  program: Program;
}

interface TimelineState {
  id: string | null;
  running: boolean;
  location: string;
  hero: string;
  who: string;
  text: string;
  choices: Choice[];
  ending: string | null;
  flags: Record<string, FlagValue>;
  dialogTheme: TimelineDefinition["dialogTheme"];
}

const MOST_MENUS = 1000;

/** `$.timeline`: a whole-screen novel written as data. Times are in milliseconds. */
export class Timelines {
  readonly #core: Core;
  readonly #all = new Map<string, Entry>();
  readonly #signals: Emitter<Record<string, unknown>>;
  #run: (Entry & { interpreter: Interpreter }) | null = null;
  #markers: string[] = [];
  #skippedMarkers: string[] = [];
  #ending: string | null = null;

  constructor(core: Core) {
    this.#core = core;
    this.#signals = new Emitter((fault, name) => core.events.fail("LISTENER", { file: name }, messageOf(fault)));
    core.resumables.push({
      name: "timeline",
      stop: () => this.stop(),
      save: () => this.#save(),
      load: (saved, loading) => this.#load(saved, loading),
    });
  }

  define(id: string, definition: TimelineDefinition): boolean {
    const program = compileTimeline(this.#core, id, definition, {
      stage: (beat, hurried) => stageBeat(this.#core, id, this.#run?.definition ?? definition, beat, hurried),
      emit: (name, data) => this.emit(name, data),
      marker: (name, once, hurried) => this.#mark(name, once, hurried),
      ending: (ending) => this.#reach(ending),
    });
    if (program) this.#all.set(id, { definition, program });
    return program !== undefined;
  }

  has(id: string): boolean {
    return this.#all.has(id);
  }

  list(): string[] {
    return [...this.#all.keys()];
  }

  remove(id: string): boolean {
    if (this.current() === id) this.#finish("removed");
    return this.#all.delete(id);
  }

  /** `at` is a label to start from. */
  play(id: string, { at }: { at?: string } = {}): boolean {
    const { events, reader, stage } = this.#core;
    const entry = this.#all.get(id);
    if (!entry) return events.fail("TIMELINE_MISSING", { file: id }, `No timeline is defined as "${id}".`);
    return events.act(() => {
      this.#finish("restart");
      if (reader.showing) reader.flow?.finish("restart");
      stage.set({ ...BARE_STAGE, theme: entry.definition.dialogTheme ?? null });
      stand(this.#core, entry.definition, heroOf(entry.definition));
      const interpreter = this.#begin(entry);
      this.emit("start", { id });
      if (at === undefined) interpreter.advance();
      else interpreter.goTo(at);
      return true;
    });
  }

  stop(): boolean {
    return this.#finish("manual");
  }

  goto(label: string): boolean {
    const run = this.#run;
    if (!run || (label !== "end" && run.program.label(label) === undefined)) return false;
    this.#core.events.act(() => run.interpreter.goTo(label));
    return true;
  }

  next(): boolean {
    return this.#reading(() => this.#core.reader.next());
  }

  /** On to the next menu or the end. */
  skip(): boolean {
    const run = this.#run;
    return run !== null && this.#core.events.act(() => this.#core.reader.skip(false, run.interpreter));
  }

  /** To the very end, with every change of state. At a menu it takes the first option that it has not yet tried. */
  skipAll(): boolean {
    const run = this.#run;
    const visits = new Map<number, number>();
    for (let menus = 0; run && this.#run === run; menus++) {
      this.skip();
      if (this.#run !== run) break;
      const options = this.choices().length;
      const visit = visits.get(run.interpreter.index) ?? 0;
      visits.set(run.interpreter.index, visit + 1);
      if (menus > MOST_MENUS) this.#finish("loop");
      else if (options > 0) this.#reading(() => this.#core.reader.skipThrough(visit % options));
      else break;
    }
    return run !== null;
  }

  choose(index: number): boolean {
    return this.#reading(() => this.#core.reader.choose(index));
  }

  chooseByText(text: string): boolean {
    return this.#reading(() => this.#core.reader.chooseByText(text));
  }

  choices(): Choice[] {
    const { reader } = this.#core;
    return reader.flow === this.#run?.interpreter ? reader.choices.map((choice) => ({ ...choice })) : [];
  }

  /** The pause after each line; 0 or false turns auto mode off, and true keeps the pause. */
  auto(ms?: number | boolean): number {
    const { reader } = this.#core;
    if (ms && ms !== true) reader.auto.delay = ms / 1000;
    return reader.auto.set(ms === undefined ? undefined : Number(ms) > 0) ? reader.auto.delay * 1000 : 0;
  }

  speed(charactersPerSecond?: number): number {
    this.#core.reader.speed = charactersPerSecond ?? this.#core.reader.speed;
    return this.#core.reader.speed;
  }

  location(id?: string): string {
    if (id !== undefined && this.#run) goToLocation(this.#core, this.#run.definition, id, false);
    return this.#core.stage.scenery.location;
  }

  pose(pose?: string, who = this.hero()): string {
    if (pose !== undefined && this.#run) stand(this.#core, this.#run.definition, who, pose);
    return this.#core.stage.figure(who)?.pose ?? "";
  }

  /** With an id, hands the stage and the unsigned lines to another member of the cast. */
  hero(id?: string): string {
    if (id !== undefined && this.#run && own(this.#run.definition.cast, id)) {
      this.#core.rollback.fence();
      this.#core.stage.hide(this.hero());
      this.#run.definition = { ...this.#run.definition, hero: id };
      stand(this.#core, this.#run.definition, id);
    }
    return this.#run ? heroOf(this.#run.definition) : "";
  }

  /** Those that have fired in this run, in order. */
  markers(): string[] {
    return [...this.#markers];
  }

  /** Those of them that fired during a skip. */
  skippedMarkers(): string[] {
    return [...this.#skippedMarkers];
  }

  /** Every line with its lasting id, for voice recording. */
  lines(id = this.current() ?? ""): TimelineLine[] {
    const program = this.#all.get(id)?.program;
    const lines = program?.steps.flatMap((step, index) =>
      step.op === "say" ? [{ id: program.node(index), who: step.speaker, text: step.text }] : [],
    );
    return lines ?? [];
  }

  state(): TimelineState {
    const { flags, reader } = this.#core;
    const showing = reader.flow === this.#run?.interpreter ? reader.showing : null;
    return {
      id: this.current(),
      running: this.running(),
      location: this.location(),
      hero: this.hero(),
      who: showing?.speakerId ?? "",
      text: showing ? reader.typewriter.page.text : "",
      choices: this.choices(),
      ending: this.#ending,
      flags: { ...flags.values },
      dialogTheme: this.#run?.definition.dialogTheme,
    };
  }

  running(): boolean {
    return this.#run !== null;
  }

  current(): string | null {
    return this.#run?.program.name ?? null;
  }

  /** The id of the ending that the last run reached. */
  ended(): string | null {
    return this.#ending;
  }

  /** `start`, `marker`, `marker:<name>`, `ending`, `end`, and whatever the script emits. */
  on(name: string, listener: (data: unknown) => void): () => void {
    return this.#signals.on(name, listener);
  }

  off(name: string, listener?: (data: unknown) => void): void {
    this.#signals.off(name, listener);
  }

  emit(name: string, data?: unknown): void {
    if (this.#signals.isHeard(name)) this.#core.rollback.fence();
    this.#signals.emit(name, data);
  }

  #mark(name: string, once: boolean, skipped: boolean): void {
    if (once && this.#markers.includes(name)) return;
    this.#core.rollback.fence();
    this.#markers.push(name);
    if (skipped) this.#skippedMarkers.push(name);
    for (const signal of ["marker", `marker:${name}`]) this.emit(signal, { name, skipped });
  }

  #reach(ending: Ending): void {
    this.#ending = ending.id;
    this.emit("ending", ending);
  }

  #begin(entry: Entry): Interpreter {
    const { events, gate, input, stage } = this.#core;
    const { definition, program } = entry;
    const lock = input.lock("timeline", "timeline", { hard: gate.hard });
    const interpreter = new Interpreter(this.#core, program, {
      free: false,
      open: () => undefined,
      dress: (line, byHero) => {
        if (byHero) line.speaker = this.hero();
        const { node: id, speaker: who = "", pages } = line;
        line.name = own(definition.cast, who)?.name;
        line.speed = definition.speed;
        line.voice ??= voiceOf(definition, { id, who, text: pages.join("") });
      },
      ended: (reason) => {
        this.#run = null;
        lock.release();
        stage.set(BARE_STAGE, 400);
        const ending = this.#ending;
        events.later(() => this.emit("end", { id: program.name, reason, ending }));
      },
    });
    this.#run = { ...entry, interpreter };
    [this.#markers, this.#skippedMarkers, this.#ending] = [[], [], null];
    return interpreter;
  }

  #finish(reason: EndReason): boolean {
    const run = this.#run;
    this.#core.events.act(() => run?.interpreter.finish(reason));
    return run !== null;
  }

  #reading(action: () => boolean): boolean {
    return this.#core.reader.flow === this.#run?.interpreter && this.#core.events.act(action);
  }

  #save(): unknown {
    const bookmark = this.#run?.interpreter.bookmark();
    return bookmark
      ? { bookmark, hero: this.hero(), markers: this.markers(), skippedMarkers: this.skippedMarkers() }
      : null;
  }

  #load({ need }: Fields, { page }: Loading): () => void {
    const bookmark = need("bookmark", bookmarkShape);
    const hero = need("hero", text);
    const markers = need("markers", listOf(text));
    const skippedMarkers = need("skippedMarkers", listOf(text));
    const entry = this.#all.get(bookmark.at.file);
    if (!entry) throw new ShapeFault("save.timeline", `names "${bookmark.at.file}", which is not defined`);
    return () => {
      const interpreter = this.#begin({ ...entry, definition: { ...entry.definition, hero } });
      [this.#markers, this.#skippedMarkers] = [markers, skippedMarkers];
      interpreter.resume(bookmark, page);
    };
  }
}
