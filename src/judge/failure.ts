import { codeOf, messageOf } from "../text/errors.ts";
import type { Cause, Detail } from "./judge.ts";

/** Its message is the English detail. Neither ever holds a key. */
export class Failure extends Error {
  override readonly cause: Cause;
  readonly detail: Detail;

  /** A detail with no Russian is a quotation: what a server, a library or the system said. */
  constructor(cause: Cause, en: string, ru = `Техническое сообщение: «${en}»`) {
    super(en);
    this.cause = cause;
    this.detail = { en, ru };
  }
}

export function asFailure(error: unknown, otherwise: Cause): Failure {
  if (error instanceof Failure) return error;
  const full = codeOf(error) === "ENOSPC" || codeOf(error) === "EDQUOT";
  return new Failure(full ? "disk-full" : otherwise, messageOf(error));
}
