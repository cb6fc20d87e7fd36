import type { Teaching } from "./judge.ts";

export function references({ reference }: Teaching): string[] {
  return typeof reference === "string" ? [reference] : reference;
}

export function requiredFacts(question: Teaching): string[] {
  return question.points?.length ? question.points : [references(question).join(" / ")];
}

/** The form in which answers are compared, and in which a model sees them, so that equal answers score alike. */
export function plainText(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("ё", "е")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/^ |(?<![ .!])[ .!]+$/g, "");
}
