import type { Language } from "../text/language.ts";

export interface Question {
  lang: Language;
  question: string;
  /** The canon's answer, or several that are each right. Without `points`, it is the one required fact. */
  reference: string | string[];
  /** The facts that an answer must all convey. */
  points?: string[];
  /** Known wrong theories. */
  decoys?: string[];
  answer: string;
}

export interface Verdict {
  correct: boolean;
  /** From 0 to 1, of this verdict. */
  confidence: number;
  /** An uncalibrated verdict only suggests, whatever its confidence. */
  calibrated: boolean;
  /** One line for the host, in the question's language. It quotes the canon. */
  reason: string;
}

export type Cause =
  | "absent"
  | "not-ready"
  | "timeout"
  | "crashed"
  | "malformed"
  | "refused"
  | "truncated"
  | "unauthorized"
  | "rate-limited"
  | "out-of-credit"
  | "out-of-quota"
  | "region-blocked"
  | "swapped"
  | "database"
  | "unreachable"
  | "damaged"
  | "disk-full"
  | "no-runtime";

/** What exactly went wrong, for whoever must put it right. */
export type Detail = Record<Language, string>;

export interface Trouble {
  cause: Cause;
  detail: Detail;
}

export type Outcome = { ok: true; verdict: Verdict } | { ok: false; cause: Cause };

export type JudgeStatus =
  | { state: "off" }
  | { state: "downloading"; model: string; progress: number }
  | { state: "loading"; model: string }
  | { state: "calibrating"; model: string; progress: number }
  | {
      state: "ready";
      model: string;
      calibrated: Language[];
      /** Languages in which it was measured, and was too often wrong to mark on its own. */
      imprecise?: Language[];
      /** Why the last calibration was not finished, or not stored. */
      setback?: Trouble;
    }
  | ({ state: "failed"; model: string } & Trouble);

export interface Endpoint {
  kind: "openai" | "anthropic";
  url: string;
  model?: string;
  key?: string;
}

export type JudgeSettings = { kind: "none" } | { kind: "local"; folder?: string } | Endpoint;

export interface Judge {
  status(): JudgeStatus;
  /** Resolves once the model is no longer downloading or loading. */
  settled(): Promise<JudgeStatus>;
  /**
   * Never rejects. Answers "not-ready" at once while the model downloads or loads. Queues and bounds its own work;
   * equal questions share one model call.
   */
  mark(question: Question): Promise<Outcome>;
  /** Fits the confidence on the shipped labelled set and stores the result. Progress is in `status()`. */
  calibrate(): Promise<void>;
  close(): Promise<void>;
}
