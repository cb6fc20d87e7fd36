import type { Language } from "../text/language.ts";
import { say } from "../text/message.ts";
import type { Cause } from "./judge.ts";

export function describeCause(cause: Cause, language?: Language): string {
  return say({ code: `judgeCause.${cause}` }, language);
}
