import { areTwins } from "../../judge/likeness.ts";
import { findField } from "./answers.ts";
import type { CommandOf } from "./commands.ts";
import type { MarkingEvent } from "./events.ts";
import type { Game, Marking, PastRuling } from "./game.ts";
import { findAnswer, isInOwnWords, isUnmarked, type QueueItem, queueOf } from "./queue.ts";
import { type Decision, refuse } from "./refusals.ts";

type Asked = Omit<CommandOf<"rule">, "type">;
type Ruled = Extract<MarkingEvent, { type: "ruled" }>;

/** Only answers that still wait, so that no mark changes unless the host rules on it. */
function twinsOf(item: QueueItem, queue: QueueItem[]): QueueItem[] {
  return queue.filter(
    (other) =>
      other.field === item.field && isUnmarked(other) && isInOwnWords(other) && areTwins(item.answer, other.answer),
  );
}

/** All the rulings of one press, with their near twins, are undone together. */
export function rule(game: Game, rulings: Asked[]): Decision {
  const taken = new Set(rulings.map(({ key }) => key));
  const events: Ruled[] = [];
  for (const { key, correct, comment = "" } of rulings) {
    const item = findAnswer(game, key);
    if (!item) return refuse("unknown-answer");
    const disputed = game.marking.disputes.some((dispute) => dispute.key === key && dispute.settledBy === null);
    if (game.marking.rulings[key]?.correct === correct && !comment && !disputed) continue;
    const judged = isInOwnWords(item) && findField(game.case, item.field)?.field.kind !== "time";
    events.push({
      type: "ruled",
      key,
      ruling: { correct, comment },
      ...(judged && !game.rehearsal && { teaches: true }),
    });
    for (const twin of judged ? twinsOf(item, queueOf(game)).filter((other) => !taken.has(other.key)) : []) {
      taken.add(twin.key);
      events.push({ type: "ruled", key: twin.key, ruling: { correct, comment: "" }, twin: true });
    }
  }
  return events.map((event, at) => (at === 0 ? event : { ...event, follows: true }));
}

/** The rulings that Undo would take back. */
export function lastRulings({ history }: Pick<Marking, "history">): PastRuling[] {
  return history.slice(history.findLastIndex(({ follows }) => !follows));
}

export function undoRuling(game: Game, { number }: CommandOf<"undo-ruling">): Decision {
  if (game.marking.history.at(-1)?.number !== number) return refuse("nothing-to-undo");
  return lastRulings(game.marking)
    .toReversed()
    .map(({ key }) => ({ type: "ruling-undone", key }));
}
