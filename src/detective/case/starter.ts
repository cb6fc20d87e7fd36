import { randomBytes } from "node:crypto";
import { fileURLToPath } from "node:url";
import { decodeText } from "../../text/decode.ts";
import { LANGUAGES, type Language } from "../../text/language.ts";
import { type CaseFolder, caseFolder, readCaseFolder } from "./folder.ts";
import { CASE_FILE, documentPath, STORIES, storyPath } from "./layout.ts";
import { Manuscript } from "./manuscript.ts";

const STARTER = fileURLToPath(new URL("../../../content/starter", import.meta.url));

export interface Beginning {
  id: string;
  languages: Language[];
  /** Absent, the starter's own stays. */
  title?: string | undefined;
}

export function freshId(): string {
  return `case-${randomBytes(3).toString("hex")}`;
}

/** A small sound case for an author to rewrite, in the wanted languages only. */
export async function starterCase({ id, languages, title }: Beginning): Promise<CaseFolder> {
  const folder = await readCaseFolder(STARTER);
  const manuscript = new Manuscript({ [CASE_FILE]: decodeText(folder.get(CASE_FILE) ?? new Uint8Array()) });
  const wanted = LANGUAGES.filter((language) => languages.includes(language));
  const [only, second] = wanted;
  if (only && !second) {
    const wordings = manuscript.everywhere().filter((path) => path.at(-1) === only);
    for (const [path, text] of wordings.map((path) => [path.slice(0, -1), manuscript.string(path)] as const)) {
      manuscript.set(path, text);
    }
    manuscript.set(["languages"], wanted);
  }
  manuscript.set(["id"], id);
  if (title) manuscript.set(["title"], title);

  const unwanted = LANGUAGES.filter((language) => !wanted.includes(language)).flatMap((language) => [
    ...manuscript.ids(["documents"]).map((document) => documentPath(document, language)),
    ...STORIES.map((story) => storyPath(story, language)),
  ]);
  const kept = folder.files.filter(([path]) => !unwanted.includes(path));
  return caseFolder([...kept, [CASE_FILE, new TextEncoder().encode(manuscript.text(CASE_FILE))]]);
}
