import type { Finding } from "../../text/findings.ts";
import { worded } from "../../text/findings.ts";
import type { Language } from "../../text/language.ts";
import { withSuggestion } from "../script/near-miss.ts";
import { readScene } from "../script/parse.ts";
import { besideFile } from "../script/paths.ts";
import { phrase } from "../script/phrase.ts";
import { placeAt } from "../script/place.ts";
import { readCompanions } from "./companions.ts";
import { checkFields } from "./fields.ts";
import { checkFileNames } from "./file-names.ts";
import { checkFlags } from "./flags.ts";
import { checkFlow } from "./flow.ts";
import { Report, type SceneFile, type Spot, type StoryFolder, sceneFile } from "./folder.ts";
import { References } from "./references.ts";

/** The `.ink` files that no other includes. */
export function inkRoots({ paths, read }: Pick<StoryFolder, "paths" | "read">): string[] {
  const inks = paths.filter((path) => /\.ink$/i.test(path));
  const included = inks.flatMap((path) =>
    [...(read(path) ?? "").matchAll(/^[ \t]*INCLUDE[ \t](.*)/gm)].map(([, file = ""]) => besideFile(path, file.trim())),
  );
  const names = new Set(included.map((path) => path.split("/").at(-1)));
  return inks.filter((path) => !names.has(path.split("/").at(-1)));
}

async function checkInk(folder: StoryFolder): Promise<Finding[]> {
  const roots = inkRoots(folder);
  if (roots.length === 0) return [];
  const { compileInk } = await import("../ink/compile.ts");
  return roots.flatMap((path) => compileInk(path, folder.read(path) ?? "", folder.read).findings);
}

const top = (file: string): Spot => ({ file, line: 1, column: 1 });

const UNREADABLE = phrase("This file cannot be read.", "Не удаётся прочитать этот файл.");
const NOT_TEXT = phrase(
  "This is not plain text: there is a NUL character here.",
  "Это не простой текст: здесь стоит знак NUL.",
);
const EMPTY = phrase("This script has nothing to play.", "В этом сценарии нечего играть.");

/** Undefined for ink, which its own compiler checks. */
function readScript(file: string, text: string | null, report: Report): SceneFile | undefined {
  if (text === null) report.error("STORY_READ", top(file), UNREADABLE);
  else if (text.includes("\0")) report.error("STORY_READ", { file, ...placeAt(text, text.indexOf("\0")) }, NOT_TEXT);
  else if (text.trim() === "" && /\.ink$/i.test(file)) report.warning("STORY_EMPTY", top(file), EMPTY);
  else if (/\.scene$/i.test(file)) {
    const read = readScene(text);
    const script = { ...read, errors: read.errors.map((fault) => worded(fault, report.lang)) };
    for (const { message, ...place } of script.errors) {
      report.error("STORY_SYNTAX", { file, ...place }, phrase(message, message));
    }
    if (script.commands.length === 0 && script.errors.length === 0) report.warning("STORY_EMPTY", top(file), EMPTY);
    return sceneFile(file, script);
  }
  return undefined;
}

/** Checks every script of a folder with the runtime's own parser. It touches no disk, so an editor can run it too. */
export async function validateStory(folder: StoryFolder, lang: Language = "en"): Promise<Finding[]> {
  const report = new Report(lang);
  const scripts = folder.paths.filter((path) => /\.(scene|ink)$/i.test(path));
  const companions = readCompanions(folder, report);
  const start = companions.manifest?.value.start;
  if (start && companions.manifest && !folder.paths.includes(start)) {
    const message = phrase(`There is no script "${start}".`, `Нет сценария «${start}».`);
    report.error("STORY_MANIFEST", companions.manifest.spot(start), withSuggestion(message, start, scripts));
  } else if (scripts.length === 0 && !start) {
    report.error(
      "STORY_READ",
      top("."),
      phrase("There is no .scene or .ink file here.", "Здесь нет файлов .scene или .ink."),
    );
  }

  checkFileNames(folder.paths, report);
  checkFields(companions, report);
  const references = new References(folder.assets, companions, report);
  references.checkCompanions();
  const scenes = scripts.flatMap((path) => readScript(path, folder.read(path), report) ?? []);
  for (const scene of scenes) references.checkScene(scene);
  checkFlow(scenes, start, report);
  checkFlags(scenes, report);
  return [...report.findings, ...(await checkInk(folder))].sort(
    (one, other) => one.file.localeCompare(other.file) || one.line - other.line || one.column - other.column,
  );
}
