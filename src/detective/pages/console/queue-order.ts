import { likeness, trigrams } from "../../../judge/likeness.ts";
import { isUnmarked, isWithJudge, type QueueItem } from "../../rules/queue.ts";

/** One for each digit key that a hand covers, and few enough to read before one press settles them. */
const GROUP = 6;

/** What the judge would say; null where it has said nothing. */
export function suggestionOf({ judgement }: QueueItem): boolean | null {
  return judgement?.kind === "verdict" ? judgement.correct : null;
}

/** The facts that an answer lacks, so that those which lack none come first. */
function gapsOf({ judgement }: QueueItem): string {
  if (judgement?.kind !== "verdict") return "~";
  const found = judgement.found ?? [judgement.correct];
  return `${found.filter((has) => !has).length} ${found.join()}`;
}

/** Each answer is followed by the one most like it. */
function chained(items: QueueItem[]): QueueItem[] {
  const left = items.map((item) => ({ item, grams: trigrams(item.answer) }));
  const chain = left.splice(0, 1);
  for (const { grams } of chain) {
    const scores = left.map((other) => likeness(grams, other.grams));
    chain.push(...left.splice(scores.indexOf(Math.max(...scores)), 1));
  }
  return chain.map(({ item }) => item);
}

/** What holds up the stage comes before disputes, and what the judge may yet settle comes last. */
export function inQueueOrder(queue: QueueItem[], stage: number | null): QueueItem[] {
  const fields = queue.map(({ field }) => field);
  const kindOf = (item: QueueItem): string => {
    const rank = isWithJudge(item) ? 2 : Number(item.stage !== stage);
    return `${rank} ${String(fields.indexOf(item.field)).padStart(4, "0")} ${gapsOf(item)}`;
  };
  const kinds = queue.map(kindOf);
  return [...new Set(kinds)].sort().flatMap((kind) => chained(queue.filter((_, at) => kinds[at] === kind)));
}

/** An answer and those of its field that follow it. A dispute is read on its own. */
export function groupFrom(first: QueueItem, ordered: QueueItem[]): QueueItem[] {
  const joins = (item: QueueItem): boolean => isUnmarked(item) && !isWithJudge(item) && item.field === first.field;
  if (!joins(first)) return [first];
  const at = ordered.indexOf(first);
  return [...ordered.slice(at), ...ordered.slice(0, at)].filter(joins).slice(0, GROUP);
}
