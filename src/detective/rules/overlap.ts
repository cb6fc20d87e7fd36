/** Enough of a word to know it in another case or tense. */
const STEM = 5;
/** Counted into every text's length, so that a heading does not win by its one word. */
const PADDING = 8;

export function stemsOf(text: string): Set<string> {
  const words =
    text
      .toLowerCase()
      .replaceAll("ё", "е")
      .match(/\p{L}{4,}|\d[\d:]+/gu) ?? [];
  return new Set(words.map((word) => word.replace(/[аяыиеуюоьs]$/, "").slice(0, STEM)));
}

/** From 0, for texts that share no word, towards 1. The judge's trigrams would match prose by its small words. */
export function overlap(ours: Set<string>, theirs: Set<string>): number {
  let shared = 0;
  for (const stem of ours) if (theirs.has(stem)) shared++;
  return shared / Math.sqrt((ours.size + PADDING) * (theirs.size + PADDING));
}
