import type { Phrase } from "../../narrative/script/phrase.ts";
import type { Finding } from "../../text/findings.ts";

export type Path = (string | number)[];

/** A value in `case.yaml`, or a line of another file. */
export type Place = Path | { file: string; line: number; column?: number };

export interface CaseFinding extends Finding {
  russian: string;
  /** The value in `case.yaml` that is meant; empty for other files. */
  path: Path;
}

export type Report = (code: string, place: Place, message: Phrase, severity?: Finding["severity"]) => void;

export function isWithin(path: Path, start: Path): boolean {
  return start.every((step, index) => step === path[index]);
}

export function hasErrors(findings: Finding[]): boolean {
  return findings.some(({ severity }) => severity === "error");
}

export function inFileOrder(findings: CaseFinding[]): CaseFinding[] {
  return [...findings].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}
