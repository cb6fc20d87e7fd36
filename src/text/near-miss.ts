import { type Message, message } from "./message.ts";

const LONGEST_WORD = 200;

/** Edits from one word to the other, with a swap of neighbours counted as one. It stops counting at `limit`. */
function distance(from: string, to: string, limit: number): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let row = 1; row <= from.length; row++) {
    const current = [row];
    for (let column = 1; column <= to.length; column++) {
      const swapped = row > 1 && from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      current[column] = Math.min(
        (previous[column] ?? 0) + 1,
        (current[column - 1] ?? 0) + 1,
        (previous[column - 1] ?? 0) + (from[row - 1] === to[column - 1] ? 0 : 1),
        swapped ? (twoBack[column - 2] ?? 0) + 1 : Infinity,
      );
    }
    if (Math.min(...current) >= limit) return limit;
    twoBack = previous;
    previous = current;
  }
  return previous[to.length] ?? 0;
}

function nearMiss(word: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let limit = Math.min(3, Math.max(1, Math.floor(word.length / 3))) + 1;
  for (const candidate of known) {
    if (candidate === word || Math.abs(candidate.length - word.length) >= limit) continue;
    const edits = distance(word.toLowerCase(), candidate.toLowerCase(), limit);
    if (edits < limit) [best, limit] = [candidate, edits];
  }
  return best;
}

export function withSuggestion(said: Message, word: string, known: Iterable<string>): Message {
  const near = word.length > LONGEST_WORD ? undefined : nearMiss(word, known);
  return near === undefined ? said : message("text.near-miss", { said, near });
}
