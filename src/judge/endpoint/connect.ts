import { asFailure, Failure } from "../failure.ts";
import type { Endpoint } from "../judge.ts";
import type { Connection } from "./connection.ts";
import type { Transport } from "./transport.ts";

const LONGEST_DETAIL = 300;

export function hostOf({ url }: Endpoint): string {
  return URL.canParse(url) ? new URL(url).host : "";
}

/** Loads the maker's library only when it is needed. */
export async function connectTo(endpoint: Endpoint, transport: Transport): Promise<Connection> {
  if (!hostOf(endpoint)) {
    const example = "http://localhost:11434/v1";
    throw new Failure("unreachable", `The address must be a URL such as ${example}`, `Нужен адрес вида ${example}`);
  }
  if (/[^!-~]/.test(endpoint.key ?? "")) {
    throw new Failure(
      "unauthorized",
      "The key holds a space or a character that no key has",
      "В ключе есть пробел или знак, которого в ключах не бывает",
    );
  }
  const { connect } = await (endpoint.kind === "openai" ? import("./openai.ts") : import("./anthropic.ts"));
  return connect(endpoint, transport);
}

/** A failure as it may be shown: short, with the server's name, and without the key that a server may quote. */
export function shownFailure(endpoint: Endpoint, error: unknown): Failure {
  const { cause, detail } = asFailure(error, "crashed");
  const shown = (text: string): string => {
    const safe = endpoint.key ? text.replaceAll(endpoint.key, "…") : text;
    return [hostOf(endpoint), safe.replace(/\s+/g, " ").slice(0, LONGEST_DETAIL)].filter(Boolean).join(": ");
  };
  return new Failure(cause, shown(detail.en), shown(detail.ru));
}
