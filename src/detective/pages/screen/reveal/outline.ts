import { Children, isValidElement, type ReactElement, type ReactNode } from "react";
import type { Range } from "./quotations.ts";

export interface Props {
  children?: ReactNode;
  start?: number;
  value?: number;
  "data-after-cut"?: boolean;
}

/** An element of a drawn document, or a run of its text, with its place in the document's plain text. */
export interface Piece extends Range {
  element: ReactElement<Props> | null;
  parts: Piece[];
}

const INLINE = ["strong", "em", "del"];
const LINES = ["p", "li", "tr", "h3", "pre", "hr"];

export function isTag({ element }: Piece, ...tags: string[]): boolean {
  return tags.some((tag) => tag === element?.type);
}

/** Reads drawn Markdown as the room would: as one plain text, and a tree of places in it. */
export function outlineOf(nodes: ReactNode): { text: string; pieces: Piece[] } {
  let text = "";
  const read = (node: ReactNode): Piece => {
    const from = text.length;
    const element = isValidElement<Props>(node) ? node : null;
    const parts = Children.toArray(element?.props.children).map(read);
    if (!element) text += String(node);
    else if (!INLINE.includes(String(element.type))) text += " ";
    return { from, to: text.length, element, parts };
  };
  const pieces = Children.toArray(nodes).map(read);
  return { text, pieces };
}

/** The paragraphs, headings, items and rows. */
export function linesOf(piece: Piece): Piece[] {
  return isTag(piece, ...LINES) ? [piece] : piece.parts.flatMap(linesOf);
}

export function within(piece: Piece, tag: string): Piece[] {
  return isTag(piece, tag) ? [piece] : piece.parts.flatMap((part) => within(part, tag));
}
