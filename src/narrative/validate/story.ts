import { type Finding, worded } from "../../text/findings.ts";
import type { Language } from "../../text/language.ts";
import { message } from "../../text/message.ts";
import { withSuggestion } from "../../text/near-miss.ts";
import type { ReadFile } from "../runtime/files.ts";
import { readScene } from "../script/parse.ts";
import { RTL_LETTER } from "../view/bidi.ts";
import { readCompanions } from "./companions.ts";
import { checkFields } from "./fields.ts";
import { checkFileNames } from "./file-names.ts";
import { checkFlags } from "./flags.ts";
import { checkFlow } from "./flow.ts";
import { pageScripts, type SceneFile, type StoryFolder, StoryReport, sceneFile, topOf } from "./folder.ts";
import { References } from "./references.ts";
import { entryScripts, firstScript, inkRoots } from "./scripts.ts";

/** A writer who edits `main.ink` expects to see it played. */
function checkMainInk(first: string | undefined, folder: StoryFolder, report: StoryReport): void {
  const main = inkRoots(folder).find((path) => /^main\.ink$/i.test(path));
  if (!main) return;
  const ownPage = folder.paths.includes("index.html");
  const ignored = ownPage ? !pageScripts(folder).some((script) => script.includes(main)) : first !== main;
  const said = ownPage ? message("storyCheck.ignored-by-page") : message("storyCheck.ignored", { first });
  if (ignored) report.warning("STORY_IGNORED", topOf(main), said);
}

/** The player takes the direction of its menus and of mixed text from the story's language. */
function checkLanguageGiven(script: string, folder: StoryFolder, report: StoryReport): void {
  const text = folder.read(script);
  if (typeof text !== "string" || folder.paths.includes("index.html")) return;
  const words = text.match(/\p{L}+/gu) ?? [];
  if (words.filter((word) => RTL_LETTER.test(word)).length * 4 <= words.length) return;
  report.warning("STORY_LANG", topOf(script), message("storyCheck.no-lang"));
}

/** Undefined for ink, which its own compiler checks. */
function readScript(file: string, text: ReturnType<ReadFile>, report: StoryReport): SceneFile | undefined {
  const empty = message("storyCheck.empty");
  if (typeof text !== "string") report.error("STORY_READ", topOf(file), text ?? message("storyCheck.unreadable"));
  else if (text.trim() === "" && /\.ink$/i.test(file)) report.warning("STORY_EMPTY", topOf(file), empty);
  else if (/\.scene$/i.test(file)) {
    const script = readScene(text);
    for (const fault of script.errors) report.error("STORY_SYNTAX", { file, ...fault }, fault.message);
    if (script.commands.length === 0 && script.errors.length === 0) report.warning("STORY_EMPTY", topOf(file), empty);
    return sceneFile(file, script);
  }
  return undefined;
}

/** Checks every script of a folder with the runtime's own parser. It touches no disk, so an editor can run it too. */
export async function validateStory(folder: StoryFolder, lang: Language = "en"): Promise<Finding[]> {
  const report = new StoryReport();
  const companions = readCompanions(folder, report);
  const start = companions.manifest?.value.start;
  const entries = entryScripts(folder);
  const first = folder.start ?? start ?? firstScript(entries);
  const compiled = (first ? [first] : entries).filter((path) => /\.json$/i.test(path) && folder.paths.includes(path));
  // The source of a compiled story is not what its readers get.
  const isScript = (path: string): boolean => (compiled.length > 0 ? /\.scene$/i : /\.(scene|ink)$/i).test(path);
  const scripts = [...folder.paths.filter(isScript), ...compiled];
  if (start && companions.manifest && !folder.paths.includes(start)) {
    const said = message("storyCheck.no-start", { start });
    report.error("STORY_MANIFEST", companions.manifest.spot(start), withSuggestion(said, start, scripts));
  } else if (scripts.length === 0 && !start) {
    report.error("STORY_READ", topOf("."), message("storyCheck.no-scripts"));
  }

  checkFileNames(folder.paths, report);
  checkFields(companions, report);
  const references = new References(folder.assets, companions, report);
  references.checkCompanions();
  const scenes = scripts.flatMap((path) => readScript(path, folder.read(path), report) ?? []);
  for (const scene of scenes) references.checkScene(scene);
  checkFlow(scenes, start, report);
  checkFlags(scenes, report);
  checkMainInk(first, folder, report);
  if (first && !companions.manifest?.value.lang) checkLanguageGiven(first, folder, report);
  const inks = compiled.length > 0 ? compiled : inkRoots(folder);
  const readable = inks.filter((path) => typeof folder.read(path) === "string");
  const ofCompiler = inks.length > 0 ? (await import("./ink.ts")).checkInk(readable, folder, references, report) : [];
  return [...report.findings.map((finding) => worded(finding, lang)), ...ofCompiler].sort(
    (one, other) => one.file.localeCompare(other.file) || one.line - other.line || one.column - other.column,
  );
}
