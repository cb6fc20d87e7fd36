import { createHash } from "node:crypto";
import type { ModelId } from "../backend.ts";
import type { Served } from "./connection.ts";
import { INSTRUCTIONS } from "./prompt.ts";

const LONGEST_NAME = 200;
const PROMPT = createHash("sha256").update(INSTRUCTIONS).digest("hex").slice(0, 12);
const SNAPSHOT = /^(.+)-(\d{4})-?(\d\d)-?(\d\d)$/;

/** All that a score depends on but the model that replies. */
export interface Asking {
  url: string;
  model: string;
  dialect: string;
  exact: boolean;
}

/** Undefined if the name that was asked for is no sign of this model; else since when it can have been. */
function knownAsSince(asked: string, { name, since = 0 }: Served): number | undefined {
  if (name === asked || name === `${asked}:latest`) return since;
  const [, family, ...date] = SNAPSHOT.exec(name) ?? [];
  return family === asked.replace(/-(latest|0)$/, "") ? Date.parse(date.join("-")) : undefined;
}

export function identityOf({ url, model, dialect, exact }: Asking, served: Served): ModelId {
  const idOf = (name: string): string =>
    [new URL(url).origin, name, dialect, exact ? "measured" : "stated", PROMPT].join(" ");
  const since = knownAsSince(model, served);
  return {
    id: idOf([served.name, served.weights].filter(Boolean).join("@")),
    name: served.name.slice(0, LONGEST_NAME),
    alias: since === undefined ? undefined : { id: idOf(model), since },
  };
}
