/** Enough of a word to know it in another case or tense. */
const STEM = 5;
/** Counted into every text's length, so that a heading does not win by its one word. */
const PADDING = 8;

function stemsOf(text: string): Set<string> {
  const words =
    text
      .toLowerCase()
      .replaceAll("ё", "е")
      .match(/\p{L}{4,}|\d[\d:]+/gu) ?? [];
  return new Set(words.map((word) => word.replace(/[аяыиеуюоьs]$/, "").slice(0, STEM)));
}

/** From 0, for texts that share no word, towards 1. The judge's trigrams would match prose by its small words. */
export function overlap(a: string, b: string): number {
  const [ours, theirs] = [stemsOf(a), stemsOf(b)];
  const shared = [...ours].filter((stem) => theirs.has(stem)).length;
  return shared / Math.sqrt((ours.size + PADDING) * (theirs.size + PADDING));
}
