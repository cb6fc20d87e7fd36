import { messageOf } from "../../../text/errors.ts";
import { LANGUAGES } from "../../../text/language.ts";
import { besideFile } from "../../script/paths.ts";
import type { Speaker } from "../dialog/line.ts";
import { placeInJson } from "../json-place.ts";
import type { Services } from "../services.ts";
import type { Shape } from "../shape.ts";
import { dictionaryShape, manifestShape, speakersShape } from "./companion-shapes.ts";

/** Loads the JSON files that lie beside a script, or one folder up. */
export class Companions {
  readonly #services: Services;
  /** Keeps an unchanged file from loading twice. */
  readonly #contents = new Map<string, string>();
  readonly #filed = new WeakSet<Speaker>();
  readonly #scripts = new Map<string, string>();

  constructor(services: Services) {
    this.#services = services;
    services.onLanguage = (lang) => {
      for (const script of this.#scripts.values()) this.#loadDictionary(script, lang);
    };
  }

  loadFor(script: string): void {
    const { cast, i18n } = this.#services;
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
    if (dictionary) this.#services.i18n.add(lang, dictionary);
  }

  #load<Value>(script: string, name: string, code: string, shape: Shape<Value>): Value | undefined {
    const { events, readFile, findJsonError } = this.#services;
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
