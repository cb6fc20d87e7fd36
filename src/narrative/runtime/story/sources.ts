import type { Instruction, Script } from "../../script/ir.ts";
import { isInk } from "../../script/paths.ts";
import type { Core } from "../core.ts";
import type { Flow } from "../dialog/line.ts";
import type { EndReason } from "../events.ts";
import { bookmarkShape } from "../interpreter/bookmark.ts";
import { Interpreter } from "../interpreter/interpreter.ts";
import type { Program } from "../interpreter/program.ts";
import type { Outline } from "../route/outline.ts";
import { ShapeFault } from "../shape.ts";
import { type CompiledScene, SceneCache, UNNAMED } from "./scene-cache.ts";

export interface StoryPosition {
  file: string;
  /** From 1. Unknown in compiled ink, and in a list of commands. */
  line: number | undefined;
}

/** Where a story begins, if not at its top. Saves remember it, and find it again after an edit. */
export interface StoryStart {
  /** A label, or ink's `knot` or `knot.stitch`. */
  label?: string | undefined;
  /** For tools: begin at this line of the script, or at the first one below it that can be played. */
  line?: number | undefined;
  /** The file that `line` counts in, if the ink story includes it. A `.scene` is played by its own path. */
  file?: string | undefined;
}

/** The scripts of a `.scene` run. */
export interface SceneFiles {
  cursor: Interpreter;
  opened: Map<string, Program>;
  open(file: string): Program | undefined;
}

/** A story of any format, ready to be played. */
export interface StoryRun extends Flow {
  start(from: StoryStart): void;
  position(): StoryPosition;
  readonly source: SceneFiles | Outline;
  /** Another run of the same text, not yet begun. */
  twin(core: Core, ended: StoryRequest["ended"]): StoryRun;
  bookmark(): unknown;
  /** Throws if the bookmark is unusable; otherwise returns the step that resumes from it. */
  load(bookmark: unknown, page: number): () => void;
}

export interface StoryRequest {
  name: string;
  text: string;
  free: boolean;
  ended(reason: EndReason): void;
}

/** Plays stories that are not `.scene`, as `ink()` of `storyhall/narrative/ink` does. Null when it has errors. */
export type StoryFormat = (core: Core, request: StoryRequest) => StoryRun | null;

/** A path, or text. A `name` lets saves and read marks tell one text from another. */
export type StorySource = string | { text: string; name?: string } | Script | Instruction[];

function isSource(source: unknown): boolean {
  if (typeof source !== "object" || source === null) return typeof source === "string";
  if ("text" in source) return typeof source.text === "string";
  return Array.isArray("commands" in source ? source.commands : source);
}

/** Turns a path, a text or a save into a run, in whichever format the story is written. */
export class Sources {
  readonly #core: Core;
  readonly #scenes: SceneCache;
  readonly #ink: StoryFormat | undefined;
  readonly #inkTexts = new Map<string, string>();
  readonly #ended: StoryRequest["ended"];

  constructor(core: Core, ink: StoryFormat | undefined, ended: StoryRequest["ended"]) {
    this.#core = core;
    this.#scenes = new SceneCache(core);
    this.#ink = ink;
    this.#ended = ended;
  }

  /** The text that a save must carry, since no file could give it back. */
  unfiled(name: string): string | undefined {
    return this.#inkTexts.get(name) ?? this.#scenes.unfiled(name);
  }

  /** For a save. Throws if its story cannot be played, or has been broken since `playing` began. */
  reopen(name: string, carried: string | undefined, free: boolean, playing: StoryRun | null): StoryRun {
    if (isInk(name) && carried !== undefined && !this.#inkTexts.has(name)) this.#inkTexts.set(name, carried);
    const scene = isInk(name) ? undefined : this.#scenes.forSave(name, carried);
    const run = isInk(name) ? this.#openInk(name, free) : scene && this.#openScene(scene, free);
    if (!run) throw new ShapeFault("save.story.name", `names "${name}", which cannot be played`);
    if (scene?.script.errors.length && playing instanceof Interpreter && playing.first !== scene.program) {
      throw new ShapeFault("save.story.name", `names "${name}", which has errors`);
    }
    return run;
  }

  open(source: StorySource, free: boolean | undefined): StoryRun | null {
    const { events, reader } = this.#core;
    if (!isSource(source)) {
      events.fail("STORY_READ", { file: UNNAMED }, "A story is a path, `{ text }` or a parsed script.");
      return null;
    }
    const inline = typeof source === "object" && "text" in source ? source : undefined;
    const name = typeof source === "string" ? source : (inline?.name ?? UNNAMED);
    if (isInk(name)) {
      if (inline) this.#inkTexts.set(name, inline.text);
      return this.#openInk(name, free ?? false);
    }
    const given = typeof source === "string" ? undefined : "text" in source ? source.text : source;
    const scene = given === undefined ? this.#scenes.get(name, { required: true }) : this.#scenes.put(name, given);
    // A script plays on without its bad lines, but is not worth interrupting the player for.
    if (!scene || (scene.script.errors.length > 0 && reader.showing)) return null;
    return this.#openScene(scene, free ?? scene.script.free);
  }

  #openInk(name: string, free: boolean): StoryRun | null {
    if (!this.#ink) {
      this.#core.events.fail("STORY_READ", { file: name }, "To play ink, pass the `ink` option to the runtime.");
      return null;
    }
    const text = this.#inkTexts.get(name) ?? this.#scenes.text(name, { required: true });
    return text === null ? null : this.#ink(this.#core, { name, text, free, ended: this.#ended });
  }

  #openScene({ program }: CompiledScene, free: boolean): StoryRun {
    // Each file is read once in a run, so an edit on disk cannot shift the steps under a story in progress.
    const opened = new Map([[program.name, program]]);
    const open = (file: string): Program | undefined => {
      const other = opened.get(file) ?? this.#scenes.get(file)?.program;
      if (other) opened.set(file, other);
      return other;
    };
    const twin: StoryRun["twin"] = (core, ended) => {
      const cursor = new Interpreter(core, program, { free, open, ended });
      return Object.assign(cursor, {
        source: { cursor, opened, open },
        twin,
        start: ({ label, line }: StoryStart) => cursor.goTo(label ?? program.stepAt(line ?? 0)),
        load: (saved: unknown, page: number) => {
          const bookmark = bookmarkShape(saved, "save.story.bookmark");
          const gone = [bookmark.at, ...bookmark.calls].find(({ file }) => !open(file));
          if (gone) throw new ShapeFault("save.story", `stands in "${gone.file}", which cannot be read`);
          return () => cursor.resume(bookmark, page);
        },
      });
    };
    return twin(this.#core, this.#ended);
  }
}
