import type { Speaker } from "../runtime/dialog/line.ts";
import { placeInJson } from "../runtime/json-place.ts";
import type { Dictionary } from "../runtime/language/i18n.ts";
import type { JsonShape } from "../runtime/shape.ts";
import { dictionaryShape, type Manifest, manifestShape, speakersShape } from "../runtime/story/companion-shapes.ts";
import { placeAt } from "../script/place.ts";
import { type Spot, type StoryFolder, type StoryReport, topOf } from "./folder.ts";
import { explainJsonFault, findJsonError } from "./json-faults.ts";

export interface JsonFile<Value> {
  value: Value;
  /** As it was written, with the fields that nothing reads. */
  written: unknown;
  spot(text: string): Spot;
}

export interface CompanionFiles {
  manifest: JsonFile<Manifest> | undefined;
  speakers: JsonFile<Record<string, Speaker>> | undefined;
  dictionaries: Map<string, Dictionary>;
}

export function readCompanions({ paths, read }: StoryFolder, report: StoryReport): CompanionFiles {
  const load = <Value>(
    file: string | undefined,
    code: string,
    shape: JsonShape<Value>,
  ): JsonFile<Value> | undefined => {
    if (file === undefined) return undefined;
    const json = read(file) ?? "";
    if (typeof json !== "string") {
      report.error(code, topOf(file), json);
      return undefined;
    }
    try {
      const written: unknown = JSON.parse(json);
      const spot = (text: string): Spot => ({ file, ...placeAt(json, json.indexOf(JSON.stringify(text))) });
      return { value: shape(written, "$"), written, spot };
    } catch (fault) {
      report.error(code, { file, ...placeInJson(json, fault, findJsonError) }, explainJsonFault(json, fault));
      return undefined;
    }
  };
  const first = (...candidates: string[]): string | undefined => candidates.find((path) => paths.includes(path));
  const dictionaries = new Map<string, Dictionary>();
  for (const path of paths) {
    const lang = /^(?:\.\.\/|story\/)?i18n\/([^/]+)\.json$/.exec(path)?.[1];
    const dictionary = lang ? load(path, "STORY_READ", dictionaryShape) : undefined;
    if (lang && dictionary) dictionaries.set(lang, { ...dictionaries.get(lang), ...dictionary.value });
  }
  const speakers = first("speakers.json", "story/speakers.json", "../speakers.json");
  return {
    manifest: load(first("story.json"), "STORY_MANIFEST", manifestShape),
    speakers: load(speakers, "STORY_SPEAKERS_JSON", speakersShape),
    dictionaries,
  };
}
