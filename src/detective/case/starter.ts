import { randomBytes } from "node:crypto";
import { fileURLToPath } from "node:url";
import { LANGUAGES, type Language } from "../../text/language.ts";
import type { Case } from "./case.ts";
import { type CaseOnDisk, readCaseDirectory } from "./disk.ts";
import { CASE_FILE, documentPath, pathKey, STORIES, storyPath } from "./layout.ts";
import { Manuscript } from "./manuscript.ts";
import { CASE_FORMAT } from "./versions.ts";

const STARTER = fileURLToPath(new URL("../../../content/starter", import.meta.url));

export interface Beginning {
  id: string;
  languages: Language[];
  /** Absent, the starter's own stays. */
  title?: string | undefined;
  difficulty?: Case["difficulty"] | undefined;
}

/** It is random, since two authors who have published nothing yet must not get the same. */
export function freshId(stem = "case"): string {
  return `${stem.slice(0, 57)}-${randomBytes(3).toString("hex")}`;
}

/** A small sound case for an author to rewrite, in the wanted languages only. One that it lacks gets the English. */
export async function starterCase({ id, languages, title, difficulty }: Beginning): Promise<CaseOnDisk> {
  const folder = readCaseDirectory(STARTER);
  const manuscript = new Manuscript(folder.texts);
  const wanted = LANGUAGES.filter((language) => languages.includes(language));
  const written = manuscript.languages;
  const sourceOf = (language: Language): Language => (written.includes(language) ? language : "en");

  if (wanted.join() !== written.join()) {
    const paths = manuscript.everywhere().flatMap((path) => (path.at(-1) === "en" ? [path.slice(0, -1)] : []));
    const original = new Manuscript(folder.texts);
    for (const path of paths) {
      const each = wanted.map((language) => [language, original.wording(path, sourceOf(language))]);
      manuscript.set(path, each.length > 1 ? Object.fromEntries(each) : each[0]?.[1]);
    }
    manuscript.set(["languages"], wanted);
  }
  manuscript.set(["format"], CASE_FORMAT);
  manuscript.set(["id"], id);
  if (title) manuscript.set(["title"], title);
  if (difficulty) manuscript.set(["difficulty"], difficulty);

  const texts: Record<string, string> = { [CASE_FILE]: manuscript.text(CASE_FILE) };
  for (const language of wanted) {
    const copy = (pathOf: typeof storyPath, name: string): void => {
      texts[pathKey(pathOf(name, language))] = manuscript.text(pathOf(name, sourceOf(language)));
    };
    for (const document of manuscript.ids(["documents"])) copy(documentPath, document);
    for (const story of STORIES) copy(storyPath, story);
  }
  return { ...folder, texts };
}
