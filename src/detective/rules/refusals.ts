import type * as Live from "../../live/rules.ts";
import type { KeyIn } from "../../text/translator.ts";
import type { GameEvent } from "./events.ts";

/** The catalogue is the list of codes, so a code with no words does not compile. */
type RefusalCode = KeyIn<"refusal">;

export type Refusal = Live.Refusal<RefusalCode>;
export type Decision = Live.Decision<GameEvent, RefusalCode>;

export function refuse(code: RefusalCode): Refusal {
  return { refused: code };
}
