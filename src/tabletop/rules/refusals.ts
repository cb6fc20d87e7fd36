import type { Context, Decision as Outcome, Refusal } from "../../live/rules.ts";
import type { KeyIn } from "../../text/translator.ts";
import type { ShowEvent } from "./events.ts";

export type RefusalCode = "show-ended" | "no-card" | "card-changed" | "gone" | "no-room" | "in-combat" | "unsaved";
export type Decision = Outcome<ShowEvent, RefusalCode>;

/** A code with no words in the catalogue does not compile, save the two that the panel answers with a question. */
export function refuse(code: RefusalCode & (KeyIn<"refusal"> | "in-combat" | "unsaved")): Refusal<RefusalCode> {
  return { refused: code };
}

export function freshId({ random }: Context): string {
  return Array.from(random(8), (byte) => byte.toString(36)).join("");
}
