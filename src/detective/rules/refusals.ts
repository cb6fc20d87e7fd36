import type * as Live from "../../live/rules.ts";
import type { KeyIn } from "../../text/translator.ts";
import type { GameEvent } from "./events.ts";

export type RefusalCode =
  | "stale-step"
  | "out-of-turn"
  | "game-over"
  | "rules-frozen"
  | "too-few-teams"
  | "checklist-open"
  | "forms-open"
  | "queue-not-empty"
  | "needs-confirmation"
  | "stage-not-open"
  | "not-open-yet"
  | "registration-closed"
  | "game-full"
  | "team-full"
  | "name-taken"
  | "name-blank"
  | "too-many-teams"
  | "too-little-time"
  | "drops-answers"
  | "already-in-team"
  | "barred"
  | "wrong-code"
  | "no-team"
  | "unknown-team"
  | "unknown-member"
  | "unknown-field"
  | "unknown-document"
  | "unknown-answer"
  | "bad-answer"
  | "not-captain"
  | "captain-changed"
  | "captain-active"
  | "already-handed-in"
  | "not-handed-in"
  | "already-published"
  | "not-published"
  | "already-disputed"
  | "nothing-to-dispute"
  | "nothing-to-undo"
  | "too-many-flags"
  | "not-owed";

export type Refusal = Live.Refusal<RefusalCode>;
export type Decision = Live.Decision<GameEvent, RefusalCode>;

/** A code with no words in the catalogue does not compile. */
export function refuse(code: RefusalCode & KeyIn<"refusal">): Refusal {
  return { refused: code };
}
