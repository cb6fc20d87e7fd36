export interface Range {
  from: number;
  to: number;
}

/** What counts in a comparison: first all but markup and spacing, then only letters and digits in either case. */
const FOLDS: ((character: string) => string)[] = [
  (character) => character.replace(/[\s*_~|]/, ""),
  (character) =>
    character
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "")
      .replace("ς", "σ"),
];

function search(text: string, quotation: string, fold: (character: string) => string): Range | null {
  const sources: Range[] = [];
  let folded = "";
  let from = 0;
  for (const character of text) {
    folded += fold(character);
    while (sources.length < folded.length) sources.push({ from, to: from + character.length });
    from += character.length;
  }
  const sought = Array.from(quotation, fold).join("");
  const at = sought ? folded.indexOf(sought) : -1;
  const [first, last] = [sources[at], sources[at + sought.length - 1]];
  return first && last ? { from: first.from, to: last.to } : null;
}

/** Where a quotation stands in plain text, whatever its markup, spacing, quotation marks and letter case. */
export function findQuotation(text: string, quotation: string): Range | null {
  return FOLDS.reduce<Range | null>((found, fold) => found ?? search(text, quotation, fold), null);
}
