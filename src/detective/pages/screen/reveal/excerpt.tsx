import { type CSSProperties, cloneElement, createElement, type ReactNode } from "react";
import { type Passage, passagesOf } from "../../shared/markdown.tsx";
import { abridge } from "./abridge.ts";
import { isTag, linesOf, outlineOf, type Piece } from "./outline.ts";
import { findQuotation, type Range } from "./quotations.ts";

const ITEM_NUMBERS = /(?:^|\s)\d+[.)]\s/g;
const WORDS = /\s+|\S{1,24}/gu;

export interface Excerpt {
  passages: Passage[];
  /** Quotations that the text does not hold, such as those from a picture's description. */
  missing: string[];
}

/** A quotation may also hold markup that has letters or digits in it: a link, an entity, an item's number. */
function find(text: string, quotation: string): Range | null {
  const drawn = (): string => outlineOf(passagesOf(quotation).map(({ node }) => node)).text;
  const found =
    findQuotation(text, quotation) ??
    findQuotation(text, drawn()) ??
    findQuotation(text, quotation.replace(ITEM_NUMBERS, " "));
  // The marker would half cover a full stop that it stopped short of.
  return found && { ...found, to: found.to + text.slice(found.to).search(/\P{P}|$/u) };
}

/** Each word knows how far along the marker's stroke it lies, from 0 to 1. */
export function drawMarked(run: string, before = 0, total = run.length): ReactNode {
  const words = Array.from(run.matchAll(WORDS), ({ 0: word, index }) => {
    const style: CSSProperties & { "--along": string } = { "--along": ((before + index) / total).toFixed(2) };
    return word.trim() ? createElement("span", { key: index, style }, word) : word;
  });
  return <mark key={`lit ${before}`}>{words}</mark>;
}

function drawer(text: string, lines: Piece[], lit: boolean[], shown: boolean[]): (piece: Piece) => ReactNode {
  const starts = new Set(lines.map(({ from }) => from));
  const cut = lines.map(({ from, to }) => !shown.slice(from, to).includes(true));
  const litBefore = (end: number): number => lit.slice(0, end).filter(Boolean).length;

  const drawRun = (from: number, to: number): ReactNode => {
    if (lit[from]) return drawMarked(text.slice(from, to), litBefore(from), litBefore(text.length));
    const ellipsis = starts.has(from) ? "… " : shown[from - 1] ? " … " : "";
    const run = shown[from] ? text.slice(from, to) : ellipsis;
    return run ? createElement("span", { key: from, className: "unlit" }, run) : null;
  };

  const drawText = ({ from, to }: Range): ReactNode[] => {
    const runs: ReactNode[] = [];
    for (let start = from, at = from + 1; at <= to; at++) {
      if (at < to && lit[at] === lit[start] && shown[at] === shown[start]) continue;
      runs.push(drawRun(start, at));
      start = at;
    }
    return runs;
  };

  const draw = (piece: Piece, value?: number): ReactNode[] => {
    const { element, parts } = piece;
    if (!element) return drawText(piece).filter(Boolean);
    const line = lines.indexOf(piece);
    if (cut[line]) return [];
    if (isTag(piece, "hr", "br")) return shown[piece.from] ? [element] : [];
    // An item keeps its number when those before it are cut.
    const { start } = element.props;
    const children = parts.flatMap((part, index) => draw(part, start === undefined ? undefined : start + index));
    if (children.length === 0 && !isTag(piece, "td", "th")) return [];
    const afterCut = cut[line - 1] && cut.indexOf(false) < line;
    return [cloneElement(element, { ...(value && { value }), ...(afterCut && { "data-after-cut": true }) }, children)];
  };
  return (piece) => draw(piece)[0];
}

/** A document cut down to about `length` characters around its quotations, which are marked and never cut. */
export function excerptOf(markdown: string, quotations: string[], length: number): Excerpt {
  const whole = passagesOf(markdown).filter(({ node }) => node);
  const { text, pieces } = outlineOf(
    whole.map(({ node }, key) => (typeof node === "string" ? createElement("p", { key }, node) : node)),
  );
  const found = quotations.map((quotation) => find(text, quotation));
  const marked = found.filter((range) => range !== null);
  const lit = new Array<boolean>(text.length).fill(false);
  for (const { from, to } of marked) lit.fill(true, from, to);
  const spare = Math.max(0, length - quotations.join("").length);
  const shown =
    marked.length > 0
      ? abridge(text, pieces, marked, Math.floor(spare / (2 * marked.length)))
      : abridge(text, pieces, [{ from: 0, to: 1 }], spare);
  const nodes = pieces.map(drawer(text, pieces.flatMap(linesOf), lit, shown));
  return {
    passages: whole.map((passage, index) => ({ ...passage, node: nodes[index] })).filter(({ node }) => node),
    missing: quotations.filter((_, index) => !found[index]),
  };
}
