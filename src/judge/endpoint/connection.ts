import type { Question } from "../judge.ts";
import type { Completion } from "./prompt.ts";

export const MAX_CHAT_TOKENS = 4000;

/** The model that gave a reply, as far as its server tells. */
export interface Served {
  name: string;
  /** Tells apart the models that a self-hosted server offers under one name. */
  weights?: string;
  /** When the weights were put there, in milliseconds. */
  since?: number;
}

/** One way of asking. It throws `HttpFailure` or `Failure`. */
export interface Dialect {
  name: string;
  complete(question: Question): Promise<Completion & { served: Served }>;
}

export interface Connection {
  /** The name that is asked for, which may be an alias. */
  model: string;
  /** From the most exact to the plainest; the first that the endpoint accepts is used. */
  dialects: Dialect[];
  /** Sends each text as a chat of its own, as a person would. */
  chat(prompts: string[]): Promise<string[]>;
}
