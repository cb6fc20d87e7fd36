import { asFailure, Failure } from "../failure.ts";
import type { Cause } from "../judge.ts";
import { HttpFailure } from "./http-failure.ts";

const REPLY_MS = 60_000;
/** No try starts later than this after the first. A limit by the minute never asks for more than half of it. */
const RETRY_WINDOW_MS = 120_000;
const MAX_RETRIES = 8;
/** A server that is down or broken gets fewer tries than one that limits its rate. */
const MAX_FAULTS = 3;
const PASSING: Cause[] = ["rate-limited", "timeout", "crashed", "refused"];

/** What either SDK's client is made with, for one call and its retries. */
interface SdkOptions {
  fetch: typeof fetch;
  maxRetries: number;
  logLevel: "off";
}

const closed = (): Failure => new Failure("absent", "judgeFault.closed");
const longPause = (): Failure => new Failure("rate-limited", "judgeFault.long-pause");
const silence = (seconds: number): Failure => new Failure("timeout", "judgeFault.no-reply", { seconds });
const noConnection = (): Failure => new Failure("unreachable", "judgeFault.no-connection");

/** `Retry-After` is a number of seconds or a date. */
function pauseIn(headers: Headers): number {
  const asked = headers.get("retry-after") ?? "";
  const ms = Number.isNaN(Number(asked)) ? Date.parse(asked) - Date.now() : 1000 * Number(asked);
  return Math.max(0, Number(headers.get("retry-after-ms")) || ms || 0);
}

/**
 * The SDKs retry; this is the `fetch` under them, which bounds that. Left alone they obey a pause of any length, repeat
 * a request that timed out, and take an empty account for a rate limit.
 */
export class Transport {
  /** When the endpoint's latest rate limit ends, or ended. */
  pausedUntil = 0;
  readonly #closing: AbortSignal;
  readonly #replyMs: number;

  constructor(closing: AbortSignal, replyMs = REPLY_MS) {
    this.#closing = closing;
    this.#replyMs = replyMs;
  }

  /** Makes one call of an SDK. Throws `Failure`. */
  async call<T>(request: (options: SdkOptions, signal: AbortSignal) => PromiseLike<T>): Promise<T> {
    if (this.#closing.aborted) throw closed();
    const stop = new AbortController();
    const { signal } = stop;
    const stopped = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    const lastTry = Date.now() + RETRY_WINDOW_MS;
    let timer: NodeJS.Timeout | undefined;
    let failure: Failure | undefined;
    let faults = 0;

    const awaitTurn = async (): Promise<void> => {
      if (Math.max(Date.now(), this.pausedUntil) > lastTry) stop.abort(failure ?? longPause());
      signal.throwIfAborted();
      if (this.pausedUntil <= Date.now()) return;
      const paused = new Promise((resolve) => {
        timer = setTimeout(resolve, this.pausedUntil - Date.now());
      });
      await Promise.race([paused, stopped]);
      await awaitTurn();
    };
    const send: typeof fetch = async (url, init) => {
      await awaitTurn();
      timer = setTimeout(() => stop.abort(silence(this.#replyMs / 1000)), this.#replyMs);
      try {
        const response = await fetch(url, init);
        const { status } = response;
        const [body, headers] = [await response.text(), new Headers(response.headers)];
        failure = response.ok ? undefined : new HttpFailure(status, body);
        if (failure && failure.cause !== "rate-limited") faults++;
        if (failure && PASSING.includes(failure.cause) && faults < MAX_FAULTS) this.#pause(failure, headers);
        else headers.set("x-should-retry", "false");
        return new Response(body || null, { status, headers });
      } catch (error) {
        failure = noConnection();
        if (++faults >= MAX_FAULTS) stop.abort(failure);
        throw error;
      } finally {
        clearTimeout(timer);
      }
    };

    const onClose = (): void => stop.abort(closed());
    this.#closing.addEventListener("abort", onClose);
    try {
      return await Promise.race([stopped, request({ fetch: send, maxRetries: MAX_RETRIES, logLevel: "off" }, signal)]);
    } catch (error) {
      throw asFailure(signal.reason ?? failure ?? error, "malformed");
    } finally {
      clearTimeout(timer);
      this.#closing.removeEventListener("abort", onClose);
    }
  }

  /**
   * The pause is spent before the next `fetch` and not in the SDK: it holds for every request, and OpenAI's timer
   * cannot be cancelled, so it would keep a closed judge's process alive.
   */
  #pause({ cause }: Failure, headers: Headers): void {
    const ms = pauseIn(headers);
    if (ms > 0 || cause === "rate-limited") this.pausedUntil = Math.max(this.pausedUntil, Date.now() + ms);
    if (ms > 0) headers.set("retry-after-ms", "1");
  }
}
