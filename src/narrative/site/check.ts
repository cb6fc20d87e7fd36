import { readdirSync } from "node:fs";
import { basename, dirname, join, posix, relative, resolve } from "node:path";
import { type Finding, worded } from "../../text/findings.ts";
import type { Language } from "../../text/language.ts";
import { type Message, message, say } from "../../text/message.ts";
import { textOrEmpty } from "../runtime/files.ts";
import { besideFile } from "../script/paths.ts";
import { themeOnDisk } from "../theme/on-disk.ts";
import { validateStory } from "../validate/story.ts";
import { validateTheme } from "../validate/theme.ts";
import { assetsIn, isFile, isFolder, listFiles, openFolder } from "./folders.ts";

const from = (root: string) => (finding: Finding) => ({ ...finding, file: join(root, finding.file) });

/** `site` has the paths that a page could fetch, when the story is to be served or built. */
export async function checkFolder(
  dir: string,
  lang: Language,
  assetsRoot?: string,
  site?: ReadonlyMap<string, unknown>,
  start?: string,
): Promise<Finding[]> {
  const missing = [dir, assetsRoot ?? dir].find((path) => !isFolder(path));
  if (missing !== undefined) {
    const said = message(isFile(missing) ? "storyCheck.not-a-folder" : "storyCheck.no-folder");
    return [{ code: "STORY_READ", severity: "error", file: missing, line: 1, column: 1, message: say(said, lang) }];
  }
  const folder = { ...openFolder(dir, assetsRoot), start: start || undefined };
  if (site) folder.assets.inSite = (path) => site.has(besideFile("", path));
  const inUi = listFiles(assetsRoot ?? dir, "ui/dialog/").filter((path) => /\.(rml|rcss)$/.test(path));
  const specs = [...new Set(inUi.map((path) => basename(path).replace(/\.\w+$/, "")))].flatMap(
    (name) => themeOnDisk(name, folder.assets.read) ?? [],
  );
  const ofThemes = specs.flatMap((spec) =>
    validateTheme(spec, { ...folder.assets, neighbours: () => folder.assets.paths }).map((finding) =>
      worded(finding, lang),
    ),
  );
  return [...(await validateStory(folder, lang)).map(from(dir)), ...ofThemes.map(from(assetsRoot ?? dir))];
}

/** Without `assetsRoot` nobody knows where the story's folder ends, so the theme may reach anywhere above it. */
export function checkThemeFile(file: string, lang: Language, assetsRoot?: string): Finding[] {
  const absolute = resolve(file);
  const root = assetsRoot ?? resolve(absolute, "/");
  const rml = relative(root, absolute).replaceAll("\\", "/");
  const { has, read } = assetsIn(root);
  const beside = rml.replace(/\.rml$/i, ".rcss");
  const unlinked = beside !== rml && has(beside) && !/<link\b/i.test(textOrEmpty(read(rml)));
  const neighbours = (path: string): string[] => {
    const folder = join(root, dirname(path));
    return isFolder(folder) ? readdirSync(folder).map((name) => posix.join(dirname(path), name)) : [];
  };
  const findings = validateTheme({ rml, rcss: unlinked ? beside : undefined }, { has, read, neighbours });
  const asTyped = (path: string): string => join(dirname(file), relative(dirname(absolute), resolve(root, path)));
  const withTypedPaths = ({ code, values = {} }: Message): Message => {
    const entries = Object.entries(values).map(([name, value]) => {
      if (typeof value === "object") return [name, withTypedPaths(value)];
      return [name, /^(path|file|near)$/.test(name) ? asTyped(String(value)) : value];
    });
    return message(code, Object.fromEntries(entries));
  };
  return findings.map((finding) => {
    const namesFiles = /(RML|RCSS|FONT|IMAGE)_MISSING/.test(finding.code);
    const said = namesFiles ? withTypedPaths(finding.message) : finding.message;
    return worded({ ...finding, file: asTyped(finding.file), message: said }, lang);
  });
}
