import { createContext, useContext } from "react";
import type { Language } from "../../../text/language.ts";
import type { CaseFinding, Path } from "../../case/findings.ts";
import type { Manuscript } from "../../case/manuscript.ts";
import type { EditableDraft } from "./editable-draft.ts";
import type { LineToRecord } from "./recording/Recorder.tsx";

export interface LocatedFinding extends CaseFinding {
  /** The field or section that shows it. */
  target: Path;
}

/** What every part of the editor works with. */
export interface Studio {
  draft: EditableDraft;
  manuscript: Manuscript;
  findings: LocatedFinding[];
  /** What is open: its first step picks the section, and the others unfold items. */
  openPath: Path;
  open(path: Path): void;
  /** Opens a field and puts the cursor there. */
  goTo(path: Path): void;
  /** The edition on the phone. It follows the field that is being typed in. */
  language: Language;
  showLanguage(language: Language): void;
  /** Opens the recorder, which outlives the line and its section. */
  record(line: LineToRecord): void;
}

export const StudioContext = createContext<Studio | null>(null);

export function useStudio(): Studio {
  const studio = useContext(StudioContext);
  if (!studio) throw new Error("The editor's parts need a StudioContext");
  return studio;
}
