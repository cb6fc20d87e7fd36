import type { Finding } from "../../text/findings.ts";
import { message } from "../../text/message.ts";
import { compileInk } from "../ink/compile.ts";
import { headerOf } from "../ink/header.ts";
import { type Found, survey } from "../ink/survey.ts";
import { readTag } from "../ink/tags.ts";
import { textOrEmpty } from "../runtime/files.ts";
import { placeInJson } from "../runtime/json-place.ts";
import { besideFile } from "../script/paths.ts";
import { placeAt } from "../script/place.ts";
import { pageScripts, type Spot, type StoryFolder, type StoryReport } from "./folder.ts";
import { InkTags } from "./ink-tags.ts";
import { explainJsonFault, findJsonError } from "./json-faults.ts";
import type { References } from "./references.ts";

/** Elements that Inky's page would draw or run. */
const UNDRAWN = /<(img|audio|video|iframe|script|style|hr|table|ul|ol|button|input)\b/i;

/** Checks ink stories, as source or compiled. Returns the compiler's own findings, which are already in words. */
export function checkInk(roots: string[], folder: StoryFolder, references: References, report: StoryReport): Finding[] {
  const tagChecks = new InkTags(folder.assets, references, report);
  return roots.flatMap((root) => {
    const source = textOrEmpty(folder.read(root));
    if (/\.json$/i.test(root) && !parses(root, source, report)) return [];
    const { story, findings } = compileInk(root, source, folder.read);
    // The files that cannot be read are reported with the other scripts.
    if (!story) return findings.filter(({ code }) => code === "STORY_INK");

    const spotOf = ({ text, file, line }: Found, word = text.trim()): Spot => {
      if (line === undefined) return { file: root, ...placeAt(source, Math.max(0, source.indexOf(word))) };
      const path = file ? besideFile(root, file) : root;
      const row = textOrEmpty(folder.read(path)).split("\n")[line - 1] ?? "";
      return { file: path, line, column: Math.max(0, row.indexOf(word)) + 1 };
    };
    const { tags, texts, externals } = survey(story);
    for (const tag of tags) tagChecks.check(tag, () => spotOf(tag));
    const { theme } = headerOf(story);
    const themeTag = tags.find(({ text }) => readTag(text).name === "theme");
    if (theme && themeTag) references.theme(theme, () => spotOf(themeTag), "warning");
    for (const found of texts) {
      const [markup] = UNDRAWN.exec(found.text) ?? [];
      if (markup) report.warning("STORY_INK_HTML", spotOf(found, markup), message("storyCheck.ink-html", { markup }));
    }
    for (const call of externals) {
      const spot =
        call.line === undefined ? spotOf(call, `"${call.text}"`) : (declarationOf(call, folder) ?? spotOf(call));
      checkExternal(call.text, spot, folder, report);
    }
    return findings;
  });
}

function parses(file: string, json: string, report: StoryReport): boolean {
  try {
    JSON.parse(json);
    return true;
  } catch (fault) {
    report.error("STORY_READ", { file, ...placeInJson(json, fault, findJsonError) }, explainJsonFault(json, fault));
    return false;
  }
}

function declarationOf({ text: name }: Found, { paths, read }: StoryFolder): Spot | undefined {
  for (const file of paths.filter((path) => /\.ink$/i.test(path))) {
    const source = textOrEmpty(read(file));
    const declared = [...source.matchAll(/^([ \t]*EXTERNAL[ \t]+)([^\s(]+)/gm)].find((match) => match[2] === name);
    if (declared) return { file, ...placeAt(source, declared.index + (declared[1]?.length ?? 0)) };
  }
  return undefined;
}

/** The player binds nothing, and ink will not start a story while one function is missing. */
function checkExternal(name: string, spot: Spot, folder: StoryFolder, report: StoryReport): void {
  const ownPage = folder.paths.includes("index.html");
  const forPlayer = !ownPage && folder.assets.inSite !== undefined;
  if (!forPlayer && pageScripts(folder).some((script) => script.match(/[\p{L}\d_]+/gu)?.includes(name))) return;
  const said = message("storyCheck.ink-external", { name });
  report[ownPage ? "warning" : "error"]("STORY_INK_EXTERNAL", spot, said);
}
