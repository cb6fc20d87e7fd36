import { nameKey } from "../../text/file-names.ts";
import { message } from "../../text/message.ts";
import { type StoryReport, topOf } from "./folder.ts";

function meantName(path: string): string {
  // Notepad adds `.txt`, and Windows then hides it.
  const name = path.replace(/(?<=\.(?:scene|ink|json|rml|rcss))\.txt$/i, "");
  // A disk may ignore letter case, but a built site does not.
  return /^(?:story|speakers|i18n\/[a-z]{2,3})\.json$/.test(nameKey(name)) ? nameKey(name) : name;
}

/** Files that would be read, were they named a little differently. */
export function checkFileNames(paths: string[], report: StoryReport): void {
  for (const file of paths) {
    const meant = meantName(file);
    if (meant === file || paths.includes(meant)) continue;
    report.warning("STORY_FILE_NAME", topOf(file), message("storyCheck.rename", { meant }));
  }
}
