import type { ThemeReader } from "../theme/reader.ts";
import { Themes, type ThemeToken } from "../theme/themes.ts";
import { type Clock, realClock } from "./clock.ts";
import type { Core } from "./core.ts";
import { Cutscene } from "./cutscene/cutscene.ts";
import { Devtools } from "./devtools.ts";
import { Backlog } from "./dialog/backlog.ts";
import { Dialog } from "./dialog/dialog.ts";
import { Reader } from "./dialog/reader.ts";
import { Rollback } from "./dialog/rollback.ts";
import { Events } from "./events.ts";
import { readFile } from "./files.ts";
import { Flags } from "./flags.ts";
import { Gate } from "./gate.ts";
import type { Hosts } from "./hosts.ts";
import { Input, type InputHost } from "./input.ts";
import type { JsonErrorFinder } from "./json-place.ts";
import { I18n } from "./language/i18n.ts";
import { Wording } from "./language/wording.ts";
import type { Services } from "./services.ts";
import { Prefetcher } from "./stage/prefetch.ts";
import { BARE_STAGE, type Scenery, Stage } from "./stage/stage.ts";
import { Voice } from "./stage/voice.ts";
import { World } from "./stage/world.ts";
import type { StoryFormat } from "./story/sources.ts";
import { Story } from "./story/story.ts";
import { Timeline } from "./timeline/timeline.ts";

export interface RuntimeOptions extends Hosts {
  clock?: Clock | undefined;
  input?: InputHost | undefined;
  /** The language of the story and of the interface; `ru` unless given. */
  lang?: string | undefined;
  /** `ink()` of `storyhall/narrative/ink`, to play ink stories. In Node it is there by default. */
  ink?: StoryFormat | undefined;
}

/** The hosts can be replaced at any time by assigning to them. */
export interface Runtime extends Hosts {
  readonly dialog: Dialog;
  readonly story: Story;
  readonly timeline: Timeline;
  readonly cutscene: Cutscene;
  readonly devtools: Devtools;
  readonly input: Input;
  readonly i18n: I18n;
  on: Dialog["on"];
  off: Dialog["off"];
  /** The background, figures and music, for a host that draws the stage itself. */
  scenery(): Readonly<Scenery>;
  /** Of music and effects, from 0 to 1. */
  volume(level?: number): number;
  /** Stops all that is playing, clears the stage and releases every input lock, the game's own too. */
  changeScene(): void;
  /** Stops all timers and sounds, and removes the view if there is one. */
  dispose(): void;
}

/** What an entry point may leave out, to keep its download small. */
interface Parsers {
  themeReader?: ThemeReader | undefined;
  findJsonError?: JsonErrorFinder;
}

function createCore(hosts: Hosts, options: RuntimeOptions, { themeReader, findJsonError }: Parsers): Core {
  const events = new Events();
  const flags = new Flags();
  const backlog = new Backlog();
  const stage = new Stage(hosts, events);
  const input = new Input(options.input);
  const i18n = new I18n(options.lang ?? "ru", (lang) =>
    events.act(() => {
      if (lang !== undefined) services.onLanguage(lang);
      reader.retranslate();
    }),
  );
  const services: Services = {
    backlog,
    cast: new Map(),
    clock: options.clock ?? realClock,
    events,
    findJsonError,
    flags,
    gate: new Gate(input, events),
    hosts,
    i18n,
    input,
    onLanguage: () => {},
    prefetcher: new Prefetcher(hosts, events),
    readFile: (path) => readFile(hosts.fs, path),
    rollback: new Rollback(flags, stage, backlog),
    stage,
    voice: new Voice(hosts, events),
    wording: new Wording(i18n, flags),
  };
  const reader: Reader = new Reader(services);
  const themes = new Themes(events, services.readFile, themeReader);
  let scripted: ThemeToken | undefined;
  stage.onTheme = (name) => {
    scripted?.release();
    scripted = name === null ? undefined : themes.push(name);
  };
  return Object.assign(services, {
    reader,
    themes,
    world: new World(services),
    performers: [],
    view: "headless" as const,
  });
}

export function assemble(options: RuntimeOptions, parsers: Parsers = {}): { runtime: Runtime; core: Core } {
  const { sound, resource, fs, camera } = options;
  const hosts: Hosts = { sound, resource, fs, camera };
  const core = createCore(hosts, options, parsers);
  const { events, input, stage } = core;
  const dialog = new Dialog(core);
  const changeScene = (): void =>
    events.act(() => {
      for (const performer of core.performers) performer.stop();
      for (const lock of input.locks()) lock.release();
      core.world.popBubbles();
      stage.set(BARE_STAGE);
    });
  const runtime: Runtime = Object.assign(hosts, {
    dialog,
    story: new Story(core, options.ink),
    timeline: new Timeline(core),
    cutscene: new Cutscene(core),
    devtools: new Devtools(core),
    input,
    i18n: core.i18n,
    on: dialog.on.bind(dialog),
    off: dialog.off.bind(dialog),
    scenery: () => stage.scenery,
    volume(level?: number) {
      if (level === undefined) return stage.volume;
      stage.volume = Math.min(1, Math.max(0, level || 0));
      stage.set({});
      return stage.volume;
    },
    changeScene,
    dispose: changeScene,
  });
  return { runtime, core };
}
