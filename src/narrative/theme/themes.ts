import { type Finding, worded } from "../../text/findings.ts";
import type { Events } from "../runtime/events.ts";
import type { ReadFile } from "../runtime/files.ts";
import { object, text } from "../runtime/shape.ts";
import type { Theme, ThemeSpec } from "./compile.ts";
import { defaultTheme } from "./default.ts";
import type { ThemeReader } from "./reader.ts";

export interface ThemeToken {
  readonly name: string;
  /** False when it was already released, or named no theme. */
  release(): boolean;
}

const NO_READER = "To use a theme of your own, import the runtime from themes.js instead of narrative.js.";

const specShape = object(({ may }) => ["rml", "rcss", "choiceTemplate"].map((key) => may(key, text)));

/** A theme in `ui/dialog/` needs no definition: its files are found by its name. */
export function themeOnDisk(name: string, read: ReadFile): ThemeSpec | undefined {
  if (!/^[\p{L}\d_-]+$/u.test(name)) return undefined;
  const [rml, rcss] = ["rml", "rcss"]
    .map((type) => `ui/dialog/${name}.${type}`)
    .map((path) => (read(path) === null ? undefined : path));
  return rml || rcss ? { rml, rcss } : undefined;
}

/** Named themes, the one that the game chose, and the stack of temporary ones over it. */
export class Themes {
  base = "default";
  readonly #events: Events;
  readonly #read: ReadFile;
  readonly #reader: ThemeReader | undefined;
  readonly #all = new Map<string, { spec: ThemeSpec; theme: Theme }>([
    ["default", { spec: {}, theme: defaultTheme() }],
  ]);
  readonly #stack = new Set<ThemeToken>();

  constructor(events: Events, read: ReadFile, reader: ThemeReader | undefined) {
    this.#events = events;
    this.#read = read;
    this.#reader = reader;
  }

  get reader(): ThemeReader {
    if (!this.#reader) throw new Error(NO_READER);
    return this.#reader;
  }

  get name(): string {
    return [...this.#stack].at(-1)?.name ?? this.base;
  }

  get current(): Theme | undefined {
    return this.#all.get(this.name)?.theme;
  }

  names(): string[] {
    return [...this.#all.keys()];
  }

  /** Defined, or to be found by its name. */
  has(name: string): boolean {
    return this.#all.has(name) || themeOnDisk(name, this.#read) !== undefined;
  }

  /** A broken theme is refused, and whatever had this name before stays. */
  define(name: string, spec: ThemeSpec): boolean {
    if (!this.#events.fits(spec, specShape, "DIALOG_DEFINITION", name, "theme")) return false;
    if (!this.#reader) return this.#events.fail("STORY_THEME", { file: name }, NO_READER);
    const { theme, findings } = this.#reader.compileTheme(name, spec, this.#read);
    for (const finding of findings) this.#events.report(worded(finding, "en"));
    if (theme) this.#all.set(name, { spec: { ...spec }, theme });
    this.#events.changed();
    return theme !== null;
  }

  check(source: string | ThemeSpec): Finding[] {
    const spec = typeof source === "string" ? (this.#all.get(source)?.spec ?? { rml: source }) : source;
    return this.reader.compileTheme("theme", spec, this.#read).findings.map((finding) => worded(finding, "en"));
  }

  /** Returns whether the current theme is sound. The others are read again too, ready for when they come up. */
  reload(): boolean {
    const sound = [...this.#all].filter(([name, { spec }]) => this.define(name, spec));
    return sound.some(([name]) => name === this.name);
  }

  use(name: string): boolean {
    if (!this.#known(name)) return false;
    this.#switching(() => {
      this.base = name;
    });
    return true;
  }

  push(name: string): ThemeToken {
    const token: ThemeToken = { name, release: () => this.#switching(() => this.#stack.delete(token)) };
    if (!this.#known(name)) return token;
    this.#events.post("themePush", { name });
    this.#switching(() => this.#stack.add(token));
    return token;
  }

  #known(name: string): boolean {
    const spec = this.#all.has(name) ? undefined : themeOnDisk(name, this.#read);
    if (spec) return this.define(name, spec);
    return this.#all.has(name) || this.#events.fail("STORY_THEME", { file: name }, `No theme is defined as "${name}".`);
  }

  #switching<Result>(change: () => Result): Result {
    return this.#events.act(() => {
      const before = this.name;
      const changed = change();
      if (this.name !== before) this.#events.post("theme", { name: this.name });
      return changed;
    });
  }
}
