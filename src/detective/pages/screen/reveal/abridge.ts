import { isTag, linesOf, type Piece, within } from "./outline.ts";
import type { Range } from "./quotations.ts";

/** An ellipsis in place of fewer characters than this saves nothing. */
const LEAST_CUT = 24;
const SENTENCE_END = /[.!?…]\p{P}*\s+(?=[\p{Lu}\p{P}]|$)/gu;
/** However short, a line takes the room of so many characters. */
const LEAST_LINE = 30;
const LONGEST_LABEL = 60;
const LONGEST_WHOLE_ROW = 110;

/** Where the bold name, the time or the first cell that opens a line ends. */
function labelEnd(text: string, line: Piece): number {
  const isLabel = (part: Piece, index: number): boolean =>
    isTag(part, "strong", "em") || (isTag(part, "td") && index === 0) || !text.slice(part.from, part.to).trim();
  const end = line.parts.find((part, index) => !isLabel(part, index))?.from ?? line.to;
  return end - line.from <= LONGEST_LABEL ? end : line.from;
}

/** The part of a line that is shown with a passage: whole sentences if any end within reach, or else whole words. */
function around(text: string, line: Piece, passage: Range, reach: number): Range {
  if (isTag(line, "tr") && line.to - line.from <= LONGEST_WHOLE_ROW) return line;
  const [start, end] = [passage.from - reach, passage.to + reach];
  const breaks = (pattern: RegExp): number[] =>
    Array.from(text.slice(line.from, line.to).matchAll(pattern), ({ 0: gap, index }) => line.from + index + gap.length);
  const [sentences, words] = [breaks(SENTENCE_END), breaks(/\s+/g)];
  const from =
    sentences.find((at) => at >= start - LEAST_CUT && at <= passage.from) ??
    words.findLast((at) => at <= start && at >= start - LEAST_CUT);
  const to =
    sentences.findLast((at) => at >= passage.to && at <= end + LEAST_CUT) ??
    words.find((at) => at >= end && at <= end + LEAST_CUT);
  return {
    from: start - labelEnd(text, line) < LEAST_CUT ? line.from : (from ?? start),
    to: line.to - end < LEAST_CUT ? line.to : (to ?? end),
  };
}

/**
 * For each character, whether it is shown: the passages, `reach` characters on either side of each,
 * and what tells whose words they are (a speaker's name, a heading, the head of a table).
 */
export function abridge(text: string, pieces: Piece[], passages: Range[], reach: number): boolean[] {
  const shown = new Array<boolean>(text.length).fill(false);
  const show = ({ from, to }: Range): unknown => shown.fill(true, from, to);
  const lines = pieces.flatMap(linesOf);
  const neighbours = Math.floor(reach / LEAST_LINE);
  for (const passage of passages) {
    for (const [index, line] of lines.entries()) {
      if (line.to <= passage.from || line.from >= passage.to) continue;
      show(around(text, line, passage, reach));
      show({ from: line.from, to: labelEnd(text, line) });
      for (const near of lines.slice(Math.max(0, index - neighbours), index + neighbours + 1)) {
        if (near.from >= passage.from - reach && near.to <= passage.to + reach) show(near);
      }
      const above = lines[index - 1];
      if (above && isTag(above, "h3") && reach > 0) show(above);
    }
  }
  for (const table of pieces.flatMap((piece) => within(piece, "table"))) {
    const [head] = table.parts;
    if (!head || passages.some(({ from, to }) => from < head.to && to > head.from)) continue;
    shown.fill(shown.slice(head.to, table.to).includes(true), head.from, head.to);
  }
  return shown;
}
