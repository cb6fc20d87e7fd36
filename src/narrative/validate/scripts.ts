import { nameKey } from "../../text/file-names.ts";
import { textOrEmpty } from "../runtime/files.ts";
import { besideFile } from "../script/paths.ts";
import type { StoryFolder } from "./folder.ts";

type Files = Pick<StoryFolder, "paths" | "read">;

/** The `.ink` files that no other includes. */
export function inkRoots({ paths, read }: Files): string[] {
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

/** The scripts that a story could start with. Compiled ink counts only in a folder that holds no source. */
export function entryScripts(files: Files): string[] {
  const { paths, read } = files;
  const sources = [...paths.filter((path) => /\.scene$/i.test(path)), ...inkRoots(files)];
  if (sources.length > 0) return sources;
  return paths.filter((path) => /^(?!\.\.).*\.json$/i.test(path) && /"inkVersion"\s*:/.test(textOrEmpty(read(path))));
}

export function firstScript(scripts: string[]): string | undefined {
  const main = scripts.find((path) => /^main\.(scene|ink|(ink\.)?json)$/i.test(path));
  return main ?? (scripts.length === 1 ? scripts[0] : undefined);
}
