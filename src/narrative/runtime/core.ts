import type { ThemeReader } from "../theme/reader.ts";
import { Themes, type ThemeToken } from "../theme/themes.ts";
import { type Clock, realClock } from "./clock.ts";
import { Backlog } from "./dialog/backlog.ts";
import type { Callback } from "./dialog/conversation.ts";
import type { Speaker } from "./dialog/line.ts";
import { LineReader } from "./dialog/reader.ts";
import { Rollback } from "./dialog/rollback.ts";
import { Events } from "./events.ts";
import { type ReadFile, readFile } from "./files.ts";
import { Flags } from "./flags.ts";
import { Gate } from "./gate.ts";
import type { Hosts } from "./hosts.ts";
import { GameInput } from "./input.ts";
import type { JsonErrorFinder } from "./json-place.ts";
import { I18n } from "./language/i18n.ts";
import { Wording } from "./language/wording.ts";
import type { RuntimeOptions } from "./runtime.ts";
import type { Loading } from "./saves/saves.ts";
import type { Fields } from "./shape.ts";
import { Prefetcher } from "./stage/prefetch.ts";
import { Stage } from "./stage/stage.ts";
import { Voice } from "./stage/voice.ts";
import { World } from "./stage/world.ts";

/** A part of the runtime that can be in the middle of something: it is saved, loaded and stopped with the rest. */
export interface Resumable {
  /** Its field in a save. */
  name: string;
  stop(): void;
  /** Null while it is idle. */
  save(): unknown;
  /** Throws if what it saved is unusable; otherwise returns the step that resumes, changing nothing yet. */
  load(saved: Fields, loading: Loading): () => void;
}

/** What an entry point may leave out, to keep its download small. */
export interface Parsers {
  themeReader?: ThemeReader | undefined;
  findJsonError?: JsonErrorFinder;
}

/** The state of one runtime that its parts share. */
export class Core {
  readonly events = new Events();
  readonly flags = new Flags();
  readonly backlog = new Backlog();
  readonly cast = new Map<string, Speaker>();
  readonly world = new World(this);
  readonly resumables: Resumable[] = [];
  readonly hosts: Hosts;
  readonly clock: Clock;
  readonly input: GameInput;
  readonly gate: Gate;
  readonly i18n: I18n;
  readonly wording: Wording;
  readonly stage: Stage;
  readonly voice: Voice;
  readonly prefetcher: Prefetcher;
  readonly rollback: Rollback;
  readonly reader: LineReader;
  readonly themes: Themes;
  readonly findJsonError: JsonErrorFinder | undefined;
  view: "dom" | "headless" = "headless";
  /** Lets stories load the dictionary of a language that is newly chosen. */
  onLanguage: (lang: string) => void = () => {};

  constructor({ sound, resource, fs, camera, clock, input, lang }: RuntimeOptions, parsers: Parsers) {
    const { events, flags } = this;
    this.hosts = { sound, resource, fs, camera };
    this.clock = clock ?? realClock;
    this.input = new GameInput(input);
    this.gate = new Gate(this.input, events);
    this.i18n = new I18n(lang ?? "ru", (chosen) =>
      events.act(() => {
        if (chosen !== undefined) this.onLanguage(chosen);
        this.reader.retranslate();
      }),
    );
    this.wording = new Wording(this.i18n, flags);
    this.stage = new Stage(this.hosts, events);
    this.voice = new Voice(this.hosts, events);
    this.prefetcher = new Prefetcher(this.hosts, events);
    this.rollback = new Rollback(flags, this.stage, this.backlog);
    this.reader = new LineReader(this);
    this.themes = new Themes(events, this.readFile, parsers.themeReader);
    this.findJsonError = parsers.findJsonError;
    let scripted: ThemeToken | undefined;
    this.stage.onTheme = (name) => {
      scripted?.release();
      scripted = name === null ? undefined : this.themes.push(name);
    };
  }

  /** Through the `fs` host. `ink.js` must use this one, since its own copy of the code knows another `Problem` class. */
  readonly readFile: ReadFile = (path) => readFile(this.hosts.fs, path);

  /** Another core, which reaches none of this one's hosts. */
  detached(clock: Clock): Core {
    const core = new Core({ clock }, {});
    core.wording.vars = this.wording.vars;
    return core;
  }

  /** Runs a callback of the game's, which a rollback cannot undo. */
  callGame(callback: Callback | undefined): void {
    if (!callback) return;
    this.rollback.fence();
    callback(this.flags.values);
  }
}
