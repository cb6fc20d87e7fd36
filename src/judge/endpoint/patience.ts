import { asFailure, Failure } from "../failure.ts";
import type { Cause } from "../judge.ts";

/** For one answer, its retries and waits included. */
const DEADLINE_MS = 60_000;
const ATTEMPTS = 3;
const BACKOFF_MS = 1000;

function wordsFor(status: number | undefined, said: string): [en: string, ru: string] {
  if (status === undefined) {
    return [
      "No connection. Check the address, and that the server runs",
      "Нет соединения. Проверьте адрес и запущен ли сервер",
    ];
  }
  // A refusal of a key often quotes part of it.
  if (causeOf(status) === "unauthorized")
    return [`The key was refused (HTTP ${status})`, `Ключ отклонён (HTTP ${status})`];
  return [`The server said: "${said}"`, `Сервер ответил: «${said}»`];
}

/** An HTTP status that is not a success, or with no status, a connection that failed. */
export class HttpFailure extends Failure {
  readonly status: number | undefined;
  readonly retryAfter: string | undefined;

  constructor(status: number | undefined, headers: Headers | undefined, said: string) {
    super(causeOf(status), ...wordsFor(status, said));
    this.status = status;
    this.retryAfter = headers?.get("retry-after") ?? undefined;
  }
}

function causeOf(status: number | undefined): Cause {
  if (status === undefined) return "unreachable";
  if (status === 401 || status === 402 || status === 403) return "unauthorized";
  if (status === 404) return "absent";
  if (status === 408 || status === 504) return "timeout";
  if (status === 429 || status === 529) return "rate-limited";
  return status >= 500 ? "crashed" : "refused";
}

function isPassing({ status }: HttpFailure): boolean {
  return status === undefined || status === 408 || status === 429 || status >= 500;
}

/** `Retry-After` is a number of seconds or a date. */
function retryTime({ retryAfter }: HttpFailure): number | undefined {
  if (!retryAfter) return undefined;
  const time = Number.isNaN(Number(retryAfter)) ? Date.parse(retryAfter) : Date.now() + 1000 * Number(retryAfter);
  return Number.isNaN(time) ? undefined : time;
}

function waitUntil(time: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", finish);
      resolve();
    };
    const timer = setTimeout(finish, time - Date.now());
    signal.addEventListener("abort", finish);
  });
}

/** Retries in place of the SDKs, whose waits hold back only one request and have no common deadline. */
export class Patience {
  readonly #closing: AbortSignal;
  readonly #deadlineMs: number;
  #notBefore = 0;

  constructor(closing: AbortSignal, deadlineMs = DEADLINE_MS) {
    this.#deadlineMs = deadlineMs;
    this.#closing = closing;
  }

  async run<T>(request: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.#closing.throwIfAborted();
    const stop = new AbortController();
    const onClose = (): void => stop.abort(new Failure("absent", "The judge is closed", "Судья выключен"));
    const seconds = this.#deadlineMs / 1000;
    const onDeadline = (): void =>
      stop.abort(new Failure("timeout", `No reply in ${seconds} seconds`, `Нет ответа за ${seconds} секунд`));
    const timer = setTimeout(onDeadline, this.#deadlineMs);
    this.#closing.addEventListener("abort", onClose);
    try {
      return await this.#attempts(request, stop.signal, Date.now() + this.#deadlineMs);
    } catch (error) {
      throw asFailure(stop.signal.aborted ? stop.signal.reason : error, "malformed");
    } finally {
      clearTimeout(timer);
      this.#closing.removeEventListener("abort", onClose);
    }
  }

  async #attempts<T>(request: (signal: AbortSignal) => Promise<T>, signal: AbortSignal, deadline: number): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      while (this.#notBefore > Date.now()) {
        if (this.#notBefore >= deadline)
          throw new Failure("rate-limited", "The endpoint asks for a long pause", "Сервис просит надолго остановиться");
        await waitUntil(this.#notBefore, signal);
        signal.throwIfAborted();
      }
      try {
        return await request(signal);
      } catch (error) {
        if (signal.aborted || !(error instanceof HttpFailure && isPassing(error))) throw error;
        this.#notBefore = Math.max(this.#notBefore, retryTime(error) ?? Date.now() + BACKOFF_MS * attempt);
        if (attempt === ATTEMPTS) throw error;
      }
    }
  }
}
