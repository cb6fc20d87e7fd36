import { translator } from "../text/translator.ts";
import type { Flaw, Reading } from "./backend.ts";
import { decide, type PlattCurve } from "./calibration.ts";
import { plainText, references, requiredFacts } from "./examiner.ts";
import type { Question, Verdict } from "./judge.ts";

type Settled = Omit<Verdict, "confidence" | "calibrated">;

const t = translator("judgeReason");

const allFound = (question: Question): boolean[] => requiredFacts(question).map(() => true);

/** Made of the case's own words and ours, never the model's, so that an answer cannot write to the host through it. */
function explain(
  question: Question,
  found: boolean[],
  note?: Flaw | "blank" | "ruled",
): Pick<Verdict, "found" | "remark" | "reason"> {
  const facts = requiredFacts(question).map((fact) => fact.replace(/\s+/g, " ").replace(/^ |[ .]+$/g, ""));
  const listed = (label: "found" | "missed", has: boolean): string => {
    const named = facts.filter((_, at) => found[at] === has);
    return named.length > 0 ? t(label, { facts: named.join("; ") }, question.lang) : "";
  };
  const remark = note ? t(note, {}, question.lang) : "";
  return { found, remark, reason: [listed("found", true), listed("missed", false), remark].filter(Boolean).join(" ") };
}

/** The verdict is that of the facts. Where the score says otherwise, the host decides. */
export function verdictOn(question: Question, { score, found, flaw }: Reading, curve: PlattCurve | undefined): Verdict {
  const decided = decide(score, curve);
  const complete = !found.includes(false);
  // A flaw accounts for refusing an answer that holds every fact, such as a list of theories.
  const correct = complete && (flaw === undefined || (decided.correct && score !== 0));
  const agreed = score !== 0 && decided.correct === correct;
  return {
    correct,
    confidence: agreed ? decided.confidence : 0.5,
    calibrated: agreed && curve !== undefined,
    ...explain(question, found, correct ? undefined : flaw),
  };
}

// A field's examples are the same list for every answer.
const indexes = new WeakMap<object, Map<string, number>>();

function lastEqual<Item extends { answer: string }>(items: Item[] = [], answer: string): Item | undefined {
  const index = indexes.get(items) ?? new Map(items.map((item, at) => [plainText(item.answer), at]));
  indexes.set(items, index);
  return items[index.get(answer) ?? -1];
}

/** An answer that a host has ruled on, or that the case's author has labelled. */
export function taughtVerdict(question: Question): Settled | undefined {
  const answer = plainText(question.answer);
  const ruling = lastEqual(question.rulings, answer);
  if (ruling)
    return { correct: ruling.correct, ...explain(question, ruling.correct ? allFound(question) : [], "ruled") };
  const facts = lastEqual(question.examples, answer)?.facts;
  if (!facts || facts.includes(null)) return undefined;
  return { correct: !facts.includes(false), ...explain(question, facts.map(Boolean)) };
}

/** A blank, or the reference or the only fact word for word, needs no model. */
export function obviousVerdict(question: Question): Settled | undefined {
  const answer = plainText(question.answer);
  if (answer === "") return { correct: false, ...explain(question, [], "blank") };
  const onlyFact = question.points?.length === 1 ? question.points : [];
  if (![...references(question), ...onlyFact].map(plainText).includes(answer)) return undefined;
  return { correct: true, ...explain(question, allFound(question)) };
}
