import type { Entry, HandIn, Marking } from "./game.ts";

export type Mark =
  | { state: "blank" | "void" | "pending"; points: 0 }
  | { state: "right" | "wrong"; by: "rule" | "ai" | "host"; points: number };

function marked({ worth, penalty }: Entry, correct: boolean, by: "rule" | "ai" | "host"): Mark {
  return correct ? { state: "right", by, points: worth } : { state: "wrong", by, points: 0 - penalty };
}

/** The host's word beats a rule and a verdict, whichever came first. */
export function markOf(marking: Marking, field: string, entry: Entry | undefined): Mark {
  if (marking.voided.includes(field)) return { state: "void", points: 0 };
  if (!entry) return { state: "blank", points: 0 };
  const ruling = marking.rulings[entry.key];
  if (ruling) return marked(entry, ruling.correct, "host");
  if (entry.byRule !== null) return marked(entry, entry.byRule, "rule");
  const judgement = marking.judgements[entry.key];
  if (judgement?.kind === "verdict" && judgement.stands) return marked(entry, judgement.correct, "ai");
  return { state: "pending", points: 0 };
}

/** All that `markOf` reads of the marking for a form's entries. */
export function groundsOf({ entries }: HandIn, { voided, rulings, judgements }: Marking): unknown[] {
  const grounds: unknown[] = [voided];
  for (const id in entries) {
    const key = entries[id]?.key ?? "";
    grounds.push(rulings[key], judgements[key]);
  }
  return grounds;
}
