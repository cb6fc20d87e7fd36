import type { Language } from "../text/language.ts";
import type { Message } from "../text/message.ts";
import type { Example } from "./examples.ts";
import type { Cause, Forecast, JudgeStatus, Learning } from "./status.ts";

// Types alone, so that a page which imports them gets no zod.
export type { Cause, Forecast, JudgeStatus, Learning };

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

export interface FailureReport {
  cause: Cause;
  detail: Message;
}

export type Outcome = { ok: true; verdict: Verdict } | { ok: false; cause: Cause };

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
