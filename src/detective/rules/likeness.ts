/** Enough of a word to know it in another case or tense. */
const STEM = 5;

function stemsOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/\p{L}{4,}|\d+:\d+/gu) ?? [];
  return new Set(words.map((word) => word.replaceAll("ё", "е").slice(0, STEM)));
}

/** From 0, for texts that share no word, to 1. */
export function likeness(a: string, b: string): number {
  const [ours, theirs] = [stemsOf(a), stemsOf(b)];
  const shared = [...ours].filter((stem) => theirs.has(stem)).length;
  return shared && shared / Math.sqrt(ours.size * theirs.size);
}

/** The first of those that are most like the text. */
export function likeliest<Item>(items: Item[], text: string, wordsOf: (item: Item) => string): Item | undefined {
  const scores = items.map((item) => likeness(wordsOf(item), text));
  return items[scores.indexOf(scores.reduce((best, score) => Math.max(best, score), 0))];
}
