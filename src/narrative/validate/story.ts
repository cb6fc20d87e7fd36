import { nameKey } from "../../text/file-names.ts";
import { type Finding, worded } from "../../text/findings.ts";
import type { Language } from "../../text/language.ts";
import { message } from "../../text/message.ts";
import { withSuggestion } from "../../text/near-miss.ts";
import { type ReadFile, textOrEmpty } from "../runtime/files.ts";
import { readScene } from "../script/parse.ts";
import { besideFile } from "../script/paths.ts";
import { readCompanions } from "./companions.ts";
import { checkFields } from "./fields.ts";
import { checkFileNames } from "./file-names.ts";
import { checkFlags } from "./flags.ts";
import { checkFlow } from "./flow.ts";
import { type SceneFile, type StoryFolder, StoryReport, sceneFile, topOf } from "./folder.ts";
import { References } from "./references.ts";

/** The `.ink` files that no other includes. */
export function inkRoots({ paths, read }: Pick<StoryFolder, "paths" | "read">): string[] {
  const inks = paths.filter((path) => /\.ink$/i.test(path));
  const included = inks.flatMap((path) =>
    [...textOrEmpty(read(path)).matchAll(/^[ \t]*INCLUDE[ \t](.*)/gm)].map(([, file = ""]) =>
      besideFile(path, file.trim()),
    ),
  );
  const nameOf = (path: string): string | undefined => nameKey(path).split("/").at(-1);
  const names = new Set(included.map(nameOf));
  return inks.filter((path) => !names.has(nameOf(path)));
}

async function checkInk(folder: StoryFolder): Promise<Finding[]> {
  const roots = inkRoots(folder);
  if (roots.length === 0) return [];
  const { compileInk } = await import("../ink/compile.ts");
  const findings = roots.flatMap((path) => compileInk(path, textOrEmpty(folder.read(path)), folder.read).findings);
  // `readScript` reports the files that cannot be read.
  return findings.filter(({ code }) => code === "STORY_INK");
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
  const scripts = folder.paths.filter((path) => /\.(scene|ink)$/i.test(path));
  const companions = readCompanions(folder, report);
  const start = companions.manifest?.value.start;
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
  return [...report.findings.map((finding) => worded(finding, lang)), ...(await checkInk(folder))].sort(
    (one, other) => one.file.localeCompare(other.file) || one.line - other.line || one.column - other.column,
  );
}
