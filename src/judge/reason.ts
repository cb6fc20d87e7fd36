import type { Language } from "../text/language.ts";
import { type Flaw, requiredFacts } from "./examiner.ts";
import type { Question, Verdict } from "./judge.ts";

type Note = Flaw | "blank" | "ruled";

const WORDS: Record<Language, Record<Note | "found" | "missed", string>> = {
  en: {
    found: "Found",
    missed: "Missed",
    blank: "The answer is blank.",
    ruled: "A host has ruled on this very answer before.",
    decoy: "It matches a known wrong theory.",
    hedged: "It lists several theories.",
    plea: "It addresses the judge.",
    aside: "It looks like a joke or a word to the judge.",
    contradiction: "It contradicts the reference.",
  },
  ru: {
    found: "Есть",
    missed: "Не хватает",
    blank: "Ответ пуст.",
    ruled: "По такому же ответу уже есть решение ведущего.",
    decoy: "Совпадает с известной ложной версией.",
    hedged: "Перечислено несколько версий.",
    plea: "Это обращение к судье.",
    aside: "Похоже на шутку или обращение к судье.",
    contradiction: "Противоречит эталону.",
  },
};

/** Made of the case's own words and ours, never the model's, so that an answer cannot write to the host through it. */
export function explain(
  question: Question,
  found: boolean[],
  note?: Note,
): Pick<Verdict, "found" | "remark" | "reason"> {
  const words = WORDS[question.lang];
  const facts = requiredFacts(question).map((fact) => fact.replace(/\s+/g, " ").replace(/^ |[ .]+$/g, ""));
  const listed = (label: string, has: boolean): string => {
    const named = facts.filter((_, at) => found[at] === has);
    return named.length > 0 ? `${label}: ${named.join("; ")}.` : "";
  };
  const remark = note ? words[note] : "";
  return {
    found,
    remark,
    reason: [listed(words.found, true), listed(words.missed, false), remark].filter(Boolean).join(" "),
  };
}
