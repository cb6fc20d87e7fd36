import type { Question } from "../judge.ts";
import type { Completion } from "./prompt.ts";

/** One way of asking. It throws `HttpFailure` or `Failure`. */
export interface Dialect {
  name: string;
  complete(question: Question, signal: AbortSignal): Promise<Completion>;
}

export interface Connection {
  model: string;
  /** From the most exact to the plainest; the first that the endpoint accepts is used. */
  dialects: Dialect[];
  /** Sends free text, as a person would in a chat. */
  chat(prompt: string, signal: AbortSignal): Promise<string>;
}
