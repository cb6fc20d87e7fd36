import { messageOf } from "../../../text/errors.ts";
import type { FlagValue, Instruction, Script } from "../../script/ir.ts";
import { parseScene } from "../../script/parse.ts";
import type { Core } from "../core.ts";
import type { EndReason, NarrativeEvents } from "../events.ts";
import type { Actor } from "../hosts.ts";
import type { InputLock } from "../input.ts";
import { routes } from "../route/routes.ts";
import type { Loading } from "../saves/saves.ts";
import { type Fields, text, yesNo } from "../shape.ts";
import { BARE_STAGE } from "../stage/stage.ts";
import {
  Sources,
  type StoryFormat,
  type StoryPosition,
  type StoryRun,
  type StorySource,
  type StoryStart,
} from "./sources.ts";

export interface StoryOptions extends StoryStart {
  free?: boolean;
  done?(reason: EndReason): void;
}

const LETTERBOX = 0.08;

export class Story {
  /** Game-wide, and shared with the dialog and timelines. */
  readonly flags: Record<string, FlagValue>;
  last_line: NarrativeEvents["story:line"] | null = null;
  readonly #core: Core;
  readonly #sources: Sources;
  #run: StoryRun | null = null;
  #lock: InputLock | null = null;
  #done: StoryOptions["done"];

  constructor(core: Core, ink: StoryFormat | undefined) {
    this.#core = core;
    this.#sources = new Sources(core, ink, this.#ended);
    this.flags = core.flags.values;
    core.reader.onLine = (flow, { speakerId, text, expression }) => {
      if (flow !== this.#run) return;
      this.last_line = { who: speakerId, text, emotion: expression };
      core.events.post("story:line", this.last_line);
    };
    core.resumables.push({
      name: "story",
      stop: () => {
        // A load or a change of scene is not the story's end, so whoever waits for that is not told.
        this.#done = undefined;
        this.stop();
      },
      save: () => this.#save(),
      load: (saved, loading) => this.#load(saved, loading),
    });
  }

  parse(text: string | Uint8Array): Script {
    return parseScene(text);
  }

  compile(source: string | Uint8Array | Script | Instruction[]): Instruction[] {
    if (Array.isArray(source)) return source;
    return (typeof source === "string" || source instanceof Uint8Array ? parseScene(source) : source).commands;
  }

  /** False if a story is running or this one cannot start; the `error` event says why. */
  play(source: StorySource, { free, done, ...from }: StoryOptions = {}): boolean {
    if (this.#run) return false;
    return this.#core.events.act(() => {
      const run = this.#sources.open(source, free);
      if (!run) return false;
      if (this.#core.reader.showing && !run.free) this.#core.reader.flow?.finish("restart");
      this.#begin(run, done);
      if (!run.free) this.#core.stage.set({ letterbox: this.#core.hosts.camera ? LETTERBOX : 0 }, 400);
      routes.record(this.#core, run, from);
      run.start(from);
      return true;
    });
  }

  stop(): boolean {
    const run = this.#run;
    this.#core.events.act(() => run?.finish("manual"));
    return run !== null;
  }

  running(): boolean {
    return this.#run !== null;
  }

  /** Where the line or the menu on the screen is written, or the command that play waits for. */
  position(): StoryPosition | null {
    return this.#run?.position() ?? null;
  }

  locked(): boolean {
    return this.#lock !== null;
  }

  /** Moves past the current page, typed out or not, or cuts a wait short. */
  advance(): boolean {
    const { events, reader } = this.#core;
    const run = this.#run;
    return events.act(() => {
      if (!run) return false;
      if (reader.waiting.has(run)) {
        run.advance();
        return true;
      }
      if (reader.flow !== run) return false;
      if (reader.typewriter.typing) reader.next();
      return reader.next();
    });
  }

  choose(index: number): boolean {
    return this.waitingChoice() && this.#core.events.act(() => this.#core.reader.choose(index));
  }

  auto(on?: boolean): boolean {
    return this.#core.reader.auto.set(on);
  }

  waitingChoice(): boolean {
    const { reader } = this.#core;
    return reader.flow === this.#run && reader.choices.length > 0;
  }

  /** Binds a name, in any case, to someone in the world; null unbinds it. */
  actor(name: string, target?: Actor | null): Actor | undefined {
    const { world } = this.#core;
    if (target) world.actors.set(name.toLowerCase(), target);
    if (target === null) world.actors.delete(name.toLowerCase());
    return world.find(name);
  }

  actors(): Record<string, Actor> {
    return Object.fromEntries(this.#core.world.actors);
  }

  /** Saves remember where in the story it was set, so it holds after an edit too. */
  set(key: string, value: FlagValue = 1): void {
    this.#core.flags.set(key, value);
  }

  check(condition: string): boolean {
    return this.#core.flags.check(condition);
  }

  resetFlags(): void {
    this.#core.flags.replace({});
  }

  #begin(run: StoryRun, done: StoryOptions["done"]): void {
    this.#run = run;
    this.#done = done;
    if (run.free) return;
    this.#lock = this.#core.input.lock("story", "story", { hard: this.#core.gate.hard });
    this.#core.events.post("story:lock", { locked: true });
  }

  readonly #ended = (reason: EndReason): void => {
    const { events, stage, world } = this.#core;
    const name = this.#run?.id ?? "";
    const done = this.#done;
    // A free scene may run beside a cutscene or a timeline, whose stage it must leave alone.
    const guest = this.#run?.free === true && this.#core.input.locked();
    this.#run = null;
    if (this.#lock?.release() !== undefined) events.post("story:lock", { locked: false });
    this.#lock = null;
    if (!guest) {
      stage.set({ ...BARE_STAGE, music: stage.scenery.music, musicVolume: stage.scenery.musicVolume }, 400);
      world.restoreCamera(400);
    }
    events.post("story:end", { name, reason });
    events.later(() => {
      try {
        done?.(reason);
      } catch (fault) {
        events.fail("STORY_CALLBACK", { file: name }, messageOf(fault));
      }
    });
  };

  #save(): unknown {
    const run = this.#run;
    if (!run) return null;
    const { id: name, free, route } = run;
    const carried = this.#sources.unfiled(name);
    return { name, free, bookmark: run.bookmark(), route: route?.save(), ...(carried && { text: carried }) };
  }

  #load(saved: Fields, loading: Loading): () => void {
    const { need, may } = saved;
    const name = need("name", text);
    const free = need("free", yesNo);
    const file = routes.scriptOf(this.#core, name, saved, loading);
    const run = this.#sources.reopen(file, file === name ? may("text", text) : undefined, free, this.#run);
    const resume = routes.load(this.#core, run, saved, loading);
    const done = this.#run?.id === name ? this.#done : undefined;
    return () => {
      this.#begin(run, done);
      resume();
    };
  }
}
