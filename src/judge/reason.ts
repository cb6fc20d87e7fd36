import { translator } from "../text/translator.ts";
import type { Flaw } from "./backend.ts";
import { requiredFacts } from "./examiner.ts";
import type { Question, Verdict } from "./judge.ts";

type Note = Flaw | "blank" | "ruled";

const t = translator("judgeReason");

/** Made of the case's own words and ours, never the model's, so that an answer cannot write to the host through it. */
export function explain(
  question: Question,
  found: boolean[],
  note?: Note,
): Pick<Verdict, "found" | "remark" | "reason"> {
  const facts = requiredFacts(question).map((fact) => fact.replace(/\s+/g, " ").replace(/^ |[ .]+$/g, ""));
  const listed = (label: "found" | "missed", has: boolean): string => {
    const named = facts.filter((_, at) => found[at] === has);
    return named.length > 0 ? t(label, { facts: named.join("; ") }, question.lang) : "";
  };
  const remark = note ? t(note, {}, question.lang) : "";
  return {
    found,
    remark,
    reason: [listed("found", true), listed("missed", false), remark].filter(Boolean).join(" "),
  };
}
