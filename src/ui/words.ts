import { isCode, say } from "../text/message.ts";
import { translator } from "../text/translator.ts";

export const common = translator("common");

/** Words for the code with which a command, or the page itself, has refused. */
export function explain(refusal: string): string {
  const code = `refusal.${refusal}`;
  return say({ code: isCode(code) ? code : "refusal.failed" });
}
