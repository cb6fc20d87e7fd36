import { plainText } from "./examiner.ts";

export const wordsIn = (text: string): string[] => plainText(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Runs of three letters survive typos and Russian endings. */
export function trigrams(...texts: string[]): Set<string> {
  const padded = texts.flatMap(wordsIn).map((word) => ` ${word} `);
  return new Set(padded.flatMap((word) => Array.from({ length: word.length - 2 }, (_, at) => word.slice(at, at + 3))));
}

/** From 0 to 1. */
export function likeness(first: Set<string>, second: Set<string>): number {
  let shared = 0;
  for (const gram of first) if (second.has(gram)) shared++;
  return shared / Math.max(1, Math.sqrt(first.size * second.size));
}

const FILLERS = new Set(
  "a an the and then just we think probably obviously lol и а ну вот же потом просто типа короче думаем наверное".split(
    " ",
  ),
);
const SHORTEST_MISTYPED = 5;

/** One letter lost, added, changed or swapped, but not at either end, where a letter changes the word or its role. */
function isTypo(first: string, second: string): boolean {
  if (Math.min(first.length, second.length) < SHORTEST_MISTYPED || /\d/.test(first + second)) return false;
  if (first[0] !== second[0] || first.slice(-2) !== second.slice(-2)) return false;
  const at = [...first].findIndex((letter, index) => letter !== second[index]);
  const swapped = first[at] === second[at + 1] && first[at + 1] === second[at];
  const skips = [[1, 1], [1, 0], [0, 1], ...(swapped ? [[2, 2]] : [])];
  return skips.some(([one = 0, other = 0]) => first.slice(at + one) === second.slice(at + other));
}

/** The same words in the same order, but for typos and fillers. */
export function areTwins(first: string, second: string): boolean {
  const [one = [], other = []] = [first, second].map((text) => wordsIn(text).filter((word) => !FILLERS.has(word)));
  return (
    one.length > 0 &&
    one.length === other.length &&
    one.every((word, at) => word === other[at] || isTypo(word, other[at] ?? ""))
  );
}
