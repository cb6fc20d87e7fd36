import type { Finding } from "../../text/findings.ts";
import { type Message, message } from "../../text/message.ts";
import { withSuggestion } from "../../text/near-miss.ts";
import { compileTheme, type ThemeSpec } from "../theme/compile.ts";
import type { AssetFolder } from "./folder.ts";

interface ThemeFiles extends Pick<AssetFolder, "has" | "read"> {
  /** The files that a missing one may have been meant to be. */
  neighbours(path: string): string[];
}

/** What the runtime would say of a theme, and also whether the fonts and pictures that it names exist. */
export function validateTheme(spec: ThemeSpec, files: ThemeFiles): Finding<Message>[] {
  const { assets, findings } = compileTheme("theme", spec, files.read);
  for (const { kind, path, faults, at } of assets.filter((asset) => !files.has(asset.path))) {
    const said = withSuggestion(message("storyCheck.no-file", { path }), path, files.neighbours(path));
    if (kind === "font") faults.error("DIALOG_FONT_MISSING", at, said);
    else faults.warning("DIALOG_IMAGE_MISSING", at, said);
  }
  // Every copy of a choice slot repeats its faults.
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}
