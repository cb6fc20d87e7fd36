import type { Instruction, Script } from "../../script/ir.ts";
import { parseScene } from "../../script/parse.ts";
import type { Core } from "../core.ts";
import { Program } from "../interpreter/program.ts";
import { CompanionLoader } from "./companions.ts";

export const UNNAMED = "scene";

export interface CompiledScene {
  script: Script;
  program: Program;
}

function sameStory(one: string, other: string): boolean {
  const lines = one.split("\n").filter((line) => line.trim());
  const kept = new Set(other.split("\n"));
  return lines.filter((line) => kept.has(line)).length * 2 >= lines.length;
}

/** The scripts that a runtime knows: from files, read anew when they change, and from the host. */
export class SceneCache {
  readonly #core: Core;
  readonly #given = new Map<string, CompiledScene>();
  readonly #read = new Map<string, CompiledScene>();
  readonly #companions: CompanionLoader;

  constructor(core: Core) {
    this.#core = core;
    this.#companions = new CompanionLoader(core);
  }

  put(name: string, source: string | Script | Instruction[]): CompiledScene {
    const scene = this.#compile(name, source);
    this.#given.set(name, scene);
    return scene;
  }

  /** A file that is not text is always reported; a missing one only if it is `required`. */
  text(path: string, { required = false } = {}): string | null {
    const { events, readFile } = this.#core;
    const text = readFile(path);
    if (typeof text !== "string") {
      if (text || required) events.fail("STORY_READ", { file: path }, text?.message ?? "The file is missing.");
      return null;
    }
    this.#companions.loadFor(path);
    return text;
  }

  get(path: string, options?: { required: boolean }): CompiledScene | undefined {
    const given = this.#given.get(path);
    const text = given ? null : this.text(path, options);
    if (text === null) return given;
    if (this.#read.get(path)?.script.source !== text) this.#read.set(path, this.#compile(path, text));
    return this.#read.get(path);
  }

  unfiled(name: string): string | undefined {
    return this.#given.get(name)?.script.source || undefined;
  }

  /** The runtime's own version wins, being the newer; but all unnamed scripts share a name, so it must be alike. */
  forSave(name: string, carried: string | undefined): CompiledScene | undefined {
    const known = this.get(name);
    if (carried === undefined || (known && (name !== UNNAMED || sameStory(carried, known.script.source)))) return known;
    return this.put(name, carried);
  }

  #compile(name: string, source: string | Script | Instruction[]): CompiledScene {
    const parsed = typeof source === "string" ? parseScene(source) : source;
    const script = Array.isArray(parsed) ? { ...parseScene(""), commands: parsed } : parsed;
    for (const { message, ...place } of script.errors) {
      this.#core.events.fail("STORY_SYNTAX", { file: name, ...place }, message);
    }
    return { script, program: new Program(name, script.commands, script.lines) };
  }
}
