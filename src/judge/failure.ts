import { codeOf, messageOf } from "../text/errors.ts";
import { type Code, type Message, message, say, type Values } from "../text/message.ts";
import type { Cause, FailureReport } from "./judge.ts";

/** Why the judge could not do its work. It never holds a key. */
export class Failure extends Error {
  override readonly cause: Cause;
  /** What exactly went wrong, for whoever must put it right. It is plain data, so it can pass between processes. */
  readonly detail: Message;

  constructor(cause: Cause, code: Code, values?: Values) {
    super(say({ code, values }, "en"));
    this.cause = cause;
    this.detail = message(code, values);
  }
}

export const failureOf = ({ cause, detail }: FailureReport): Failure => new Failure(cause, detail.code, detail.values);

export function asFailure(error: unknown, otherwise: Cause): Failure {
  if (error instanceof Failure) return error;
  const full = codeOf(error) === "ENOSPC" || codeOf(error) === "EDQUOT";
  return new Failure(full ? "disk-full" : otherwise, "judgeFault.technical", { text: messageOf(error) });
}
