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

export function errorCode(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

export function asFailure(error: unknown, otherwise: Cause): Failure {
  if (error instanceof Failure) return error;
  const full = errorCode(error) === "ENOSPC" || errorCode(error) === "EDQUOT";
  return new Failure(full ? "disk-full" : otherwise, error instanceof Error ? error.message : String(error));
}
