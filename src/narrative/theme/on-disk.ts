import type { ReadFile } from "../runtime/files.ts";
import type { ThemeSpec } from "./compile.ts";

/** A theme in `ui/dialog/` needs no definition: its files are found by its name. */
export function themeOnDisk(name: string, read: ReadFile): ThemeSpec | undefined {
  if (!/^[\p{L}\d_-]+$/u.test(name)) return undefined;
  const [rml, rcss] = ["rml", "rcss"]
    .map((type) => `ui/dialog/${name}.${type}`)
    .map((path) => (read(path) === null ? undefined : path));
  return rml || rcss ? { rml, rcss } : undefined;
}
