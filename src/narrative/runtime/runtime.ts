import type { Clock } from "./clock.ts";
import { Core, type Parsers } from "./core.ts";
import { Cutscenes } from "./cutscene/cutscene.ts";
import { Devtools } from "./devtools.ts";
import { Dialog } from "./dialog/dialog.ts";
import type { Hosts } from "./hosts.ts";
import type { GameInput, InputHost } from "./input.ts";
import type { I18n } from "./language/i18n.ts";
import { keepBacklogTranslated } from "./language/translate-backlog.ts";
import { BARE_STAGE, type Scenery } from "./stage/stage.ts";
import type { StoryFormat } from "./story/sources.ts";
import { Story } from "./story/story.ts";
import { Timelines } from "./timeline/timeline.ts";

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
  readonly timeline: Timelines;
  readonly cutscene: Cutscenes;
  readonly devtools: Devtools;
  readonly input: GameInput;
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

export function assemble(options: RuntimeOptions, parsers: Parsers = {}): { runtime: Runtime; core: Core } {
  const core = new Core(options, parsers);
  keepBacklogTranslated(core);
  const { events, hosts, input, stage } = core;
  const dialog = new Dialog(core);
  const changeScene = (): void =>
    events.act(() => {
      for (const part of core.resumables) part.stop();
      for (const lock of input.locks()) lock.release();
      core.world.popBubbles();
      stage.set(BARE_STAGE);
    });
  const runtime: Runtime = Object.assign(hosts, {
    dialog,
    story: new Story(core, options.ink),
    timeline: new Timelines(core),
    cutscene: new Cutscenes(core),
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
