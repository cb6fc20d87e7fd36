import type { Finding } from "../../text/findings.ts";
import type { Message } from "../../text/message.ts";
import { withSuggestion } from "../../text/near-miss.ts";
import { type ReadFile, textOrEmpty } from "../runtime/files.ts";
import type { Script } from "../script/ir.ts";

/** A story's files, wherever they are kept: on a disk, in an archive or in an editor. Paths use `/`. */
export interface StoryFolder {
  /** Every file in the folder, and those of the folder above that a story may use (`../speakers.json`). */
  paths: string[];
  read: ReadFile;
  /** Pictures, sounds and themes, which may have a root of their own. */
  assets: AssetFolder;
  /** The first script, when a command has named it. */
  start?: string | undefined;
}

/** The code that lies with a story: its own page, and the scripts of that page or of a game. */
export function pageScripts({ paths, read }: StoryFolder): string[] {
  return paths.filter((path) => /\.(html|[cm]?[jt]sx?)$/i.test(path)).map((path) => textOrEmpty(read(path)));
}

export interface AssetFolder {
  /** Only for suggestions, so it need not be complete. */
  paths: string[];
  has(path: string): boolean;
  /** Given when the story is to be served or built, which takes only some files. */
  inSite?(path: string): boolean;
  read: ReadFile;
}

export interface SceneFile {
  path: string;
  script: Script<Message>;
  /** The source, split into lines. */
  rows: string[];
  /** The rows of each menu's options, by the row of its first. */
  menus: Map<number, number[]>;
}

export function sceneFile(path: string, script: Script<Message>): SceneFile {
  const rows = script.source.split("\n");
  const broken = new Set(script.errors.map(({ line }) => line - 1));
  const options = [...rows.keys()].filter((row) => rows[row]?.trimStart().startsWith("-") && !broken.has(row));
  const menus = new Map<number, number[]>();
  let next = 0;
  for (const step of script.commands) {
    if (step.op !== "choice") continue;
    menus.set(options[next] ?? 0, options.slice(next, next + step.choices.length));
    next += step.choices.length;
  }
  return { path, script, rows, menus };
}

export type Spot = Pick<Finding, "file" | "line" | "column">;

export const topOf = (file: string): Spot => ({ file, line: 1, column: 1 });

/** A word that may be a misspelling, and the names that it may have been meant as. */
type Misspelling = [word: string, known: () => Iterable<string>];

const MOST_SUGGESTIONS = 100;

export class StoryReport {
  readonly findings: Finding<Message>[] = [];
  #suggestions = 0;

  /** Each search goes through every known name, so a story with thousands of faults gets only its first few. */
  suggest(message: Message, near?: Misspelling): Message {
    return near && this.#suggestions++ < MOST_SUGGESTIONS ? withSuggestion(message, near[0], near[1]()) : message;
  }

  error(code: string, spot: Spot, message: Message, near?: Misspelling): void {
    this.findings.push({ code, severity: "error", ...spot, message: this.suggest(message, near) });
  }

  warning(code: string, spot: Spot, message: Message, near?: Misspelling): void {
    this.findings.push({ code, severity: "warning", ...spot, message: this.suggest(message, near) });
  }
}

/** Where a command stands, or one option of a menu; with `word`, where that word stands in it. */
export function spotOf({ path, script, rows, menus }: SceneFile, index: number, word = "", option = 0): Spot {
  const first = (script.lines[index] ?? 1) - 1;
  const row = menus.get(first)?.[option] ?? first;
  const text = rows[row] ?? "";
  const speaks = script.commands[index]?.op === "say";
  const at = word === "" ? -1 : speaks ? text.indexOf(word) : text.lastIndexOf(word);
  return { file: path, line: row + 1, column: (at < 0 ? Math.max(0, text.search(/\S/)) : at) + 1 };
}
