import { fieldOfKey, findField } from "./answers.ts";
import type { GameEvent } from "./events.ts";
import type { Game } from "./game.ts";
import { stagesScored } from "./position.ts";
import { isInScope, publicScope } from "./scores.ts";

/** Whether an event that changed the forms or the marking shows nowhere but on the console, until a later step. */
function isUnpublished({ case: played, position }: Game, event: GameEvent): boolean {
  if (event.type === "handed-in") return event.stage > stagesScored(position);
  if (event.type === "ruling-filed") return true;
  if (event.type !== "judged" && event.type !== "ruled" && event.type !== "ruling-undone") return false;
  const found = findField(played, fieldOfKey(event.key));
  return found !== undefined && !isInScope(publicScope(position), found.stage, found.field);
}

/** Brings `published` up to date, unless the event cannot show in it. */
export function withPublished(before: Game, after: Game, event: GameEvent): Game {
  const { forms, marking, position, published } = after;
  if (forms === published.forms && marking === published.marking) return after;
  const isUntouched = forms === before.forms && marking === before.marking;
  if (position === before.position && (isUntouched || isUnpublished(after, event))) return after;
  return { ...after, published: { forms, marking } };
}
