import type { Core } from "../core.ts";
import type { Loading } from "../saves/saves.ts";
import { anything, type Fields, object, text } from "../shape.ts";
import { BARE_STAGE } from "../stage/stage.ts";
import type { StoryRun, StoryStart } from "../story/sources.ts";
import { isInput, type Mark, type Outset, outsetShape, routeShape } from "./format.ts";
import { rebuildRoute } from "./rebuild.ts";
import { type Landing, replay } from "./replay.ts";
import { Route, setFlags } from "./route.ts";
import type { Setting } from "./sandbox.ts";

/** The player's saves keep this many pages, so a shorter backlog is a whole one. */
const WHOLE_BACKLOG = 150;

const fileOf = ({ id }: { id: string }): string => id.replace(/:[^:]*:\d+$/, "");

/** One load of a story's save. */
class StoryLoad {
  readonly #core: Core;
  readonly #run: StoryRun;
  readonly #route: Route;
  readonly #loading: Loading;
  readonly #bookmark: unknown;

  constructor(core: Core, run: StoryRun, bookmark: unknown, loading: Loading) {
    this.#core = core;
    this.#run = run;
    this.#route = new Route(core, run, {});
    this.#loading = loading;
    this.#bookmark = bookmark;
  }

  get #setting(): Setting {
    const { flags, scenery } = this.#loading;
    const tables = Object.entries(flags).filter(([, value]) => !isInput(value));
    // A free scene shares the stage with whatever else is playing.
    const stage = this.#run.free ? scenery : { ...BARE_STAGE, letterbox: scenery.letterbox };
    return { core: this.#core, run: this.#run, flags: Object.fromEntries(tables), scenery: stage };
  }

  isUnchanged(files: string[], edition: string): boolean {
    return this.#route.edition(files) === edition;
  }

  /** Resumes from the save's own bookmark. */
  exactly(from: Outset, marks: Mark[], bookmark = this.#bookmark): () => void {
    const resume = this.#run.load(bookmark, this.#loading.page);
    return () => {
      this.#route.from = from;
      this.#route.resume(marks);
      resume();
    };
  }

  /** `files` are the story's scripts as the save knew them. What others said before it stays in the backlog. */
  byReplay(from: Outset, marks: Mark[], files: string[], moved = false): () => void {
    const loading = this.#loading;
    const landing = replay(this.#setting, from, marks, loading.page);
    const earlier = loading.backlog.findIndex((line) => files.includes(fileOf(line)));
    loading.backlog = loading.backlog.slice(0, earlier < 0 ? undefined : earlier);
    const resume = landing ? this.#landAt(landing) : this.#beginAgain(from, marks);
    return () => {
      resume();
      if (!moved && landing?.moved === false) return;
      this.#core.events.warn("SAVE_MOVED", this.#run.position(), "The story has been edited; play goes on from here.");
    };
  }

  /** For a save with no route. */
  bySearch(name: string): () => void {
    const loading = this.#loading;
    const { outline } = this.#route;
    const clues = outline.clues(this.#bookmark);
    const novel = loading.start !== undefined;
    const files = [name, ...new Set(loading.backlog.map(fileOf).filter((file) => novel || /\.scene$/i.test(file)))];
    // Opens them, so that their flags are known for the story's own.
    outline.edition(files);
    const backlog = loading.backlog.filter((line) => files.includes(fileOf(line)));
    // A novel begins at its top, with nothing set and nothing playing; a game may begin a story anywhere.
    const given = Object.entries(novel ? {} : loading.flags).flatMap(([key, value]) =>
      isInput(value) && key !== "_last_choice" && !outline.owns(key) ? [[key, value] as const] : [],
    );
    const top: Outset = { flags: Object.fromEntries(given), seed: clues.seed };
    const label = /:([^:]+)\.[^.:]*:\d+$/.exec(backlog[0]?.id ?? "")?.[1];
    const whole = loading.backlog.length < WHOLE_BACKLOG;
    const outsets = label && whole && !novel ? [top, { ...top, label }] : [top];
    const found = rebuildRoute(this.#setting, outsets, { backlog, flags: loading.flags, clues });
    if (found?.arrived && clues.intact === "surely") return this.exactly(found.from, found.marks);
    // In a game the host may have made the difference; in a novel only an edit can have.
    const edited = found?.arrived || (novel && whole && found?.exhaustive && clues.intact !== "surely");
    if (clues.intact && !edited) return this.exactly({}, []);
    const { backlog: saved, scenery } = loading;
    const resume = this.byReplay(found?.from ?? top, found?.marks ?? [], files, found?.moved);
    if (clues.intact && found?.arrived && found.verbatim) {
      loading.backlog = saved;
      if (!novel && !loading.scenery.music) loading.scenery = { ...loading.scenery, music: scenery.music };
    }
    return resume;
  }

  #landAt({ sandbox }: Landing): () => void {
    const { bookmark, page, flags, scenery, backlog } = sandbox.snapshot();
    Object.assign(this.#loading, { page, flags, scenery, backlog: [...this.#loading.backlog, ...backlog] });
    return this.exactly(sandbox.route.from, sandbox.route.marks(), bookmark);
  }

  #beginAgain(from: Outset, marks: Mark[]): () => void {
    const { flags, scenery } = this.#setting;
    Object.assign(this.#loading, { flags, scenery });
    return () => {
      for (const inputs of [from, ...marks]) setFlags(this.#core, inputs.flags);
      const known = from.label === undefined || this.#route.outline.labels().includes(from.label);
      this.#route.from = known ? from : { seed: from.seed };
      this.#run.start(this.#route.from);
    };
  }
}

/** Keeps each story's route in its saves, and loads an edited story by it. */
export const routes = {
  record(core: Core, run: StoryRun, { label, line, file }: StoryStart): void {
    const { music, musicVolume } = core.stage.scenery;
    const route = new Route(core, run, { label, line, file, ...(music !== null && { music, musicVolume }) });
    // Now, so that the first save is as quick as the rest.
    route.outline.edition([run.id]);
  },

  /** The script to load a save into. A story that was begun elsewhere than at its top keeps its own while it can. */
  scriptOf(core: Core, name: string, { may }: Fields, { start = name }: Loading): string {
    const from = may(
      "route",
      object(({ need }) => need("from", outsetShape)),
    );
    return (from?.label ?? from?.line) !== undefined && core.readFile(name) !== null ? name : start;
  },

  /** Corrects `loading` to the story as it is now, and returns the step that resumes the run. */
  load(core: Core, run: StoryRun, { need, may }: Fields, loading: Loading): () => void {
    const saved = may("route", routeShape);
    const load = new StoryLoad(core, run, need("bookmark", anything), loading);
    if (saved && load.isUnchanged(saved.files, saved.edition)) return load.exactly(saved.from, saved.marks);
    return saved?.marks.length
      ? load.byReplay(saved.from, saved.marks, saved.files)
      : load.bySearch(need("name", text));
  },
};
