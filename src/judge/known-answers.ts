import { plainText, references, requiredFacts } from "./examiner.ts";
import type { Question, Verdict } from "./judge.ts";
import { explain } from "./reason.ts";

type Settled = Omit<Verdict, "confidence" | "calibrated">;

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
  if (ruling) {
    const found = ruling.correct ? requiredFacts(question).map(() => true) : [];
    return { correct: ruling.correct, ...explain(question, found, "ruled") };
  }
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
  return {
    correct: true,
    ...explain(
      question,
      requiredFacts(question).map(() => true),
    ),
  };
}
