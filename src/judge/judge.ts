import type { Language } from "../text/language.ts";
import type { Message } from "../text/message.ts";
import type { Example } from "./examples.ts";

export interface HostRuling {
  answer: string;
  correct: boolean;
}

/** A field, with all that the judge has been told of it. */
export interface Teaching {
  lang: Language;
  question: string;
  /** The canon's answer, or several that are each right. Without `points`, it is the one required fact. */
  reference: string | string[];
  /** The facts that an answer must all convey. */
  points?: string[];
  /** Known wrong theories. */
  decoys?: string[];
  examples?: Example[];
  /** The latest last. */
  rulings?: HostRuling[];
}

export interface Question extends Teaching {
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
  /** For each required fact, whether the answer conveys it. Empty where no fact was looked for. */
  found: boolean[];
  /** What the reason says beside the facts. */
  remark: string;
}

/** How a field's examples fare, each marked as if it had not been taught. */
export interface Forecast {
  /** The share that would be marked automatically. */
  automatic: number;
  /** By an example's plain text, the chance of each fact. */
  chances: [answer: string, chances: number[]][];
}

export type Learning =
  /** The model is not ready, or is not one that learns. */
  | { state: "unable" }
  | { state: "learning"; progress: number }
  | { state: "learnt"; forecast: Forecast }
  | { state: "failed"; cause: Cause };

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

export interface Trouble {
  cause: Cause;
  detail: Message;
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
      /** It learns each field from its examples and calibrates itself on them, so it needs no calibration. */
      learns?: true;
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
  /** Starts to learn a field in the background, if it has not, and says how far it has come. `asker` names who wants it. */
  learn(teaching: Teaching, asker: string): Learning;
  /** Fits the confidence on the shipped labelled set and stores the result. Progress is in `status()`. */
  calibrate(): Promise<void>;
  close(): Promise<void>;
}
