import { z } from "zod";
import { Failure } from "../failure.ts";
import type { Cause } from "../judge.ts";

/** Only the body tells these from a rate limit (429), a bad request (400) or a wrong key (403). The first one wins. */
const SIGNS: [Cause, RegExp][] = [
  ["out-of-credit", /credit_balance_exhausted|billing_not_active|billing_error|credit balance is too low/i],
  [
    "out-of-quota",
    /insufficient_quota|(spend|usage|hard)_limit_(exceeded|reached)|reached your [\w ]*API usage limits/i,
  ],
  ["region-blocked", /unsupported_country|unsupported countries|location is not supported|"Request not allowed"/i],
  ["truncated", /context_length_exceeded|exceeds the (available )?context|prompt is too long/i],
];

const bodySchema = z.object({
  error: z.union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)]),
});

function messageIn(body: string): string {
  try {
    return bodySchema.parse(JSON.parse(body)).error;
  } catch {
    return body;
  }
}

function causeOf(status: number, body: string): Cause {
  const signed = SIGNS.find(([, sign]) => sign.test(body));
  if (signed) return signed[0];
  if (status === 401 || status === 403) return "unauthorized";
  if (status === 402) return "out-of-credit";
  if (status === 404) return "absent";
  if (status === 408 || status === 504) return "timeout";
  if (status === 429 || status === 529) return "rate-limited";
  if (status === 451) return "region-blocked";
  return status >= 500 ? "crashed" : "refused";
}

/** A reply whose HTTP status is not a success. */
export class HttpFailure extends Failure {
  readonly status: number;

  constructor(status: number, body: string) {
    const cause = causeOf(status, body);
    // A refusal of a key often quotes part of it.
    if (cause === "unauthorized") super(cause, "judgeFault.key-refused", { status });
    else super(cause, "judgeFault.server-said", { text: `${status} ${messageIn(body)}`.trim() });
    this.status = status;
  }
}
