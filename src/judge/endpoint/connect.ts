import type { Message } from "../../text/message.ts";
import { asFailure, Failure, failureOf } from "../failure.ts";
import type { Endpoint } from "../judge.ts";
import type { Connection } from "./connection.ts";
import type { Transport } from "./transport.ts";

const LONGEST_QUOTATION = 280;

export function hostOf({ url }: Endpoint): string {
  return URL.canParse(url) ? new URL(url).host : "";
}

/** Loads the maker's library only when it is needed. */
export async function connectTo(endpoint: Endpoint, transport: Transport): Promise<Connection> {
  if (!hostOf(endpoint)) throw new Failure("unreachable", "judgeFault.bad-address");
  if (/[^!-~]/.test(endpoint.key ?? "")) throw new Failure("unauthorized", "judgeFault.bad-key");
  const { connect } = await (endpoint.kind === "openai" ? import("./openai.ts") : import("./anthropic.ts"));
  return connect(endpoint, transport);
}

function withoutKey({ code, values = {} }: Message, key: string | undefined): Message {
  const safe = Object.entries(values).map(([name, value]) => {
    if (typeof value !== "string") return [name, typeof value === "object" ? withoutKey(value, key) : value];
    return [name, (key ? value.replaceAll(key, "…") : value).replace(/\s+/g, " ").slice(0, LONGEST_QUOTATION)];
  });
  return { code, values: Object.fromEntries(safe) };
}

/** A failure as it may be shown: short, with the server's name, and without the key that a server may quote. */
export function shownFailure(endpoint: Endpoint, error: unknown): Failure {
  const { cause, detail } = asFailure(error, "crashed");
  const [host, safe] = [hostOf(endpoint), withoutKey(detail, endpoint.key)];
  return host ? new Failure(cause, "judgeFault.at-host", { host, detail: safe }) : failureOf({ cause, detail: safe });
}
