import { phrase } from "../script/phrase.ts";
import type { Report } from "./folder.ts";

function meantName(path: string): string {
  // Notepad adds `.txt`, and Windows then hides it.
  const name = path.replace(/(?<=\.(?:scene|ink|json|rml|rcss))\.txt$/i, "");
  // A disk may ignore letter case, but a built site does not.
  return name.replace(/^(?:story|speakers|i18n\/[a-z]{2,3})\.json$/i, (known) => known.toLowerCase());
}

/** Files that would be read, were they named a little differently. */
export function checkFileNames(paths: string[], report: Report): void {
  for (const file of paths) {
    const meant = meantName(file);
    if (meant === file || paths.includes(meant)) continue;
    const message = phrase(`Rename this file to "${meant}".`, `Переименуйте этот файл в «${meant}».`);
    report.warning("STORY_FILE_NAME", { file, line: 1, column: 1 }, message);
  }
}
