import type { PlattCurve } from "./calibration.ts";
import type { Forecast, Question, Teaching } from "./judge.ts";

export type Flaw = "decoy" | "hedged" | "plea" | "aside" | "contradiction";

export interface ModelId {
  /** Changes whenever scores could: a calibration belongs to one id. */
  id: string;
  name: string;
  /** The id by the name that was asked for, and the earliest time at which that name can have meant this model. */
  alias?: { id: string; since: number };
}

/** What a model made of an answer, before calibration. */
export interface Reading {
  /** The model's own log-odds that the answer is right. At 0 it has no verdict, and the host decides. */
  score: number;
  /** For each of `requiredFacts`, whether the answer conveys it. */
  found: boolean[];
  flaw?: Flaw;
  /** The field's own calibration, from a model that learns. */
  curve?: PlattCurve | undefined;
  /** The model that replied, where it may differ from the one that started. */
  by?: ModelId;
}

export type StudyStep = { progress: number } | { forecast: Forecast };

/** The built-in model or an endpoint, started and ready. It throws `Failure`. */
export interface Backend extends ModelId {
  /** Asks which model is there now, where it can be swapped. */
  identify?(): Promise<ModelId>;
  read(question: Question): Promise<Reading>;
  /** Where the model learns: does a little more of a lesson. */
  study?(teaching: Teaching): Promise<StudyStep>;
  close(): Promise<void>;
}

export interface BackendSource {
  name: string;
  concurrency: number;
  /** `onDownload` reports from 0 to 1, and only when there is something to download. */
  start(signal: AbortSignal, onDownload: (progress: number) => void): Promise<Backend>;
}
