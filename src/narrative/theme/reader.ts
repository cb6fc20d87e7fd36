import { type Finding, worded } from "../../text/findings.ts";
import type { Events } from "../runtime/events.ts";
import type { ReadFile } from "../runtime/files.ts";
import { compileTheme, type Theme, type ThemeSpec } from "./compile.ts";
import { themeOnDisk } from "./on-disk.ts";
import { expandChoiceSlots, prepareMarkup } from "./roles.ts";

/** Reports what is wrong with the theme. Null if it cannot be drawn. */
function readTheme(name: string, spec: ThemeSpec, read: ReadFile, events: Events): Theme | null {
  const { theme, findings } = compileTheme(name, spec, read);
  for (const finding of findings) events.report(worded(finding, "en"));
  return theme;
}

function checkTheme(spec: ThemeSpec, read: ReadFile): Finding[] {
  return compileTheme("theme", spec, read).findings.map((finding) => worded(finding, "en"));
}

/** All that reads RML and RCSS. A runtime is handed it, so that a page with the default theme can leave it out. */
export const themeReader = { themeOnDisk, readTheme, checkTheme, expandChoiceSlots, prepareMarkup };
export type ThemeReader = typeof themeReader;
