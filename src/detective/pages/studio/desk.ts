import { createContext, useContext } from "react";
import type { Language } from "../../../text/language.ts";
import type { CaseFinding, Path } from "../../case/findings.ts";
import type { Manuscript } from "../../case/manuscript.ts";
import type { Sitting } from "./sitting.ts";

export interface PlacedFinding extends CaseFinding {
  place: Path;
}

/** What every part of the editor works with. */
export interface Desk {
  sitting: Sitting;
  manuscript: Manuscript;
  findings: PlacedFinding[];
  /** What is open: its first step picks the section, and the others unfold items. */
  place: Path;
  open(place: Path): void;
  /** Opens a place and puts the cursor there. */
  goTo(place: Path): void;
  /** The edition on the phone. It follows the field that is being typed in. */
  language: Language;
  showLanguage(language: Language): void;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error("The editor's parts need a DeskContext");
  return desk;
}
