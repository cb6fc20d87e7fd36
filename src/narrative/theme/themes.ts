import type { Finding } from "../../text/findings.ts";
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
    return this.#all.has(name) || this.#reader?.themeOnDisk(name, this.#read) !== undefined;
  }

  /** A broken theme is refused, and whatever had this name before stays. */
  define(name: string, spec: ThemeSpec): boolean {
    if (!this.#events.fits(spec, specShape, "DIALOG_DEFINITION", name, "theme")) return false;
    if (!this.#reader) return this.#events.fail("STORY_THEME", { file: name }, NO_READER);
    const theme = this.#reader.readTheme(name, spec, this.#read, this.#events);
    if (theme) this.#all.set(name, { spec: { ...spec }, theme });
    this.#events.changed();
    return theme !== null;
  }

  check(source: string | ThemeSpec): Finding[] {
    const spec = typeof source === "string" ? (this.#all.get(source)?.spec ?? { rml: source }) : source;
    return this.reader.checkTheme(spec, this.#read);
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
    if (this.#all.has(name)) return true;
    const spec = this.#reader?.themeOnDisk(name, this.#read);
    if (spec) return this.define(name, spec);
    return this.#events.fail(
      "STORY_THEME",
      { file: name },
      this.#reader ? `No theme is defined as "${name}".` : NO_READER,
    );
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
