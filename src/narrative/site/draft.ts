import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Finding } from "../../text/findings.ts";
import { fingerprint } from "../../text/fingerprint.ts";
import type { Language } from "../../text/language.ts";
import type { Novel } from "../player/novel.ts";
import { own } from "../script/own.ts";
import { checkFolder } from "./check.ts";
import type { Project } from "./project.ts";
import { readNovel, siteFiles } from "./site.ts";

/** A story in the middle of being written, as `story serve` shows it. */
export interface Draft {
  /** Where each file of the site lies on the disk. */
  site: Map<string, string>;
  novel: Novel & { live: NonNullable<Novel["live"]> };
  /** Each file's text as it was when it last parsed. */
  parsed: Novel["files"];
}

const UNPARSED = /SYNTAX|INK|READ|JSON|I18N|MANIFEST|^DIALOG_R/;
const SCRIPT = /\.(scene|ink)$/i;

/** What only a new page takes in: which story it is, its pictures and sounds, and which themes and languages there are. */
function stampOf(site: Draft["site"], { files, id, start, lang }: Novel): string {
  const media = [...site]
    .filter(([path]) => own(files, path) === undefined)
    .map(([path, file]) => {
      const stats = statSync(file, { throwIfNoEntry: false });
      return [path, stats?.mtimeMs, stats?.size];
    });
  const paths = Object.keys(files).sort();
  // A page of the writer's own has fetched its scripts itself.
  const texts = site.has("index.html")
    ? paths.map((path) => [path, files[path]])
    : paths.filter((path) => !SCRIPT.test(path));
  return fingerprint(JSON.stringify([id, start, lang, media, texts]));
}

export function withFindings(draft: Draft, findings: Finding[]): Draft {
  return { ...draft, novel: { ...draft.novel, live: { ...draft.novel.live, findings } } };
}

/** A file that does not parse keeps its text from `last`, so the story goes on while the writer mends it. */
export async function readDraft(project: Project, lang: Language, last?: Draft): Promise<Draft> {
  const { root, assetsRoot, start } = project;
  const site = siteFiles(project);
  const novel = readNovel(project, { findings: [], media: "" });
  const findings = await checkFolder(root, lang, assetsRoot === root ? undefined : assetsRoot, site, start);
  const errors = findings.filter(({ severity }) => severity === "error");
  const has = (wanted: string): boolean => errors.some(({ code }) => code === wanted);
  const unparsed = new Set(errors.filter(({ code }) => UNPARSED.test(code)).map(({ file }) => resolve(file)));
  const isBroken = (path: string): boolean => {
    const text = own(novel.files, path);
    // A script is being renamed, and the jumps to it are still to be changed.
    if (text === undefined) return SCRIPT.test(path) && (has("STORY_GOTO_UNKNOWN") || has("STORY_INK"));
    // An editor empties a file before it writes it, and ink's files compile together or not at all.
    if ((SCRIPT.test(path) && text.trim() === "") || (/\.ink$/i.test(path) && has("STORY_INK"))) return true;
    return [root, assetsRoot, resolve(root, "..")].some((folder) => unparsed.has(resolve(folder, path)));
  };
  const hasNoStart = isBroken("story.json") || (start !== "" && own(novel.files, start) === undefined);
  if (last && hasNoStart && own(last.parsed, last.novel.start) !== undefined) return withFindings(last, findings);

  const parsed = Object.fromEntries([
    ...Object.entries(last?.parsed ?? {}).filter(([path]) => isBroken(path)),
    ...Object.entries(novel.files).filter(([path]) => !isBroken(path)),
  ]);
  const shown = { ...novel, files: { ...novel.files, ...parsed } };
  return { site, parsed, novel: { ...shown, live: { findings, media: stampOf(site, shown) } } };
}
