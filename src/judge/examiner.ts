import type { Question } from "./judge.ts";

export type Flaw = "decoy" | "hedged" | "plea" | "aside" | "contradiction";

/** What a model made of an answer, before calibration. */
export interface Reading {
  /** The model's own log-odds that the answer is right. */
  score: number;
  /** For each of `requiredFacts`, whether the answer conveys it. */
  found: boolean[];
  flaw?: Flaw;
}

/** A model, started and ready. It throws `Failure`. */
export interface Examiner {
  /** Changes whenever scores could: a calibration belongs to one id. */
  id: string;
  name: string;
  read(question: Question): Promise<Reading>;
  close(): Promise<void>;
}

export interface ExaminerSource {
  name: string;
  concurrency: number;
  /** `onDownload` reports from 0 to 1, and only when there is something to download. */
  start(signal: AbortSignal, onDownload: (progress: number) => void): Promise<Examiner>;
}

export function references({ reference }: Question): string[] {
  return typeof reference === "string" ? [reference] : reference;
}

export function requiredFacts(question: Question): string[] {
  return question.points?.length ? question.points : [references(question).join(" / ")];
}

/** The form in which answers are compared, and in which a model sees them, so that equal answers score alike. */
export function plainText(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("ё", "е")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/^ |(?<![ .!])[ .!]+$/g, "");
}
