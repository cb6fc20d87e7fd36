import { messageOf } from "../../../text/errors.ts";
import { LANGUAGES } from "../../../text/language.ts";
import { besideFile } from "../../script/paths.ts";
import type { Core } from "../core.ts";
import type { Speaker } from "../dialog/line.ts";
import { placeInJson } from "../json-place.ts";
import type { JsonShape } from "../shape.ts";
import { dictionaryShape, manifestShape, speakersShape } from "./companion-shapes.ts";

/** Loads the JSON files that lie beside a script, or one folder up. */
export class CompanionLoader {
  readonly #core: Core;
  /** Keeps an unchanged file from loading twice. */
  readonly #contents = new Map<string, string>();
  readonly #filed = new WeakSet<Speaker>();
  readonly #scripts = new Map<string, string>();

  constructor(core: Core) {
    this.#core = core;
    core.onLanguage = (lang) => {
      for (const script of this.#scripts.values()) this.#loadDictionary(script, lang);
    };
  }

  loadFor(script: string): void {
    const { cast, i18n } = this.#core;
    this.#scripts.set(besideFile(script, "."), script);
    i18n.source(this.#load(script, "story.json", "STORY_MANIFEST", manifestShape)?.lang);
    const speakers = this.#load(script, "speakers.json", "STORY_SPEAKERS_JSON", speakersShape) ?? {};
    for (const [id, speaker] of Object.entries(speakers)) {
      const known = cast.get(id);
      this.#filed.add(speaker);
      // What the game registered in code outranks the file.
      if (!known || this.#filed.has(known)) cast.set(id, speaker);
    }
    for (const lang of new Set([i18n.lang(), i18n.fallback(), ...LANGUAGES])) this.#loadDictionary(script, lang);
  }

  #loadDictionary(script: string, lang: string): void {
    const dictionary = this.#load(script, `i18n/${lang}.json`, "STORY_I18N", dictionaryShape);
    if (dictionary) this.#core.i18n.add(lang, dictionary);
  }

  #load<Value>(script: string, name: string, code: string, shape: JsonShape<Value>): Value | undefined {
    const { events, readFile, findJsonError } = this.#core;
    for (const file of [besideFile(script, name), besideFile(script, `../${name}`)]) {
      const content = file.startsWith("../") && !script.startsWith("../") ? null : readFile(file);
      if (content === null) continue;
      if (typeof content !== "string") {
        events.fail(code, { file }, content.message);
        return undefined;
      }
      if (this.#contents.get(file) === content) return undefined;
      this.#contents.set(file, content);
      try {
        return shape(JSON.parse(content), "$");
      } catch (fault) {
        events.fail(code, { file, ...placeInJson(content, fault, findJsonError) }, messageOf(fault));
        return undefined;
      }
    }
    return undefined;
  }
}
