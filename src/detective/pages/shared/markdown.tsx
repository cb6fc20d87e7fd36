import { Lexer, type MarkedToken, type Token } from "marked";
import { createElement, type ReactNode } from "react";

/** With no extensions, marked makes none but its own kinds of token. */
function isKnown(token: Token): token is MarkedToken {
  return "raw" in token;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: "\u00a0" };

function draw(token: Token, key: number): ReactNode {
  if (!isKnown(token)) return null;
  switch (token.type) {
    case "heading":
      return <h3 key={key}>{token.tokens.map(draw)}</h3>;
    case "paragraph":
      return <p key={key}>{token.tokens.map(draw)}</p>;
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return createElement(token.type, { key }, token.tokens.map(draw));
    case "hr":
    case "br":
      return createElement(token.type, { key });
    case "code":
      return <pre key={key}>{token.text}</pre>;
    case "list":
      if (!token.ordered) return <ul key={key}>{token.items.map(draw)}</ul>;
      return createElement("ol", { key, start: token.start || 1 }, token.items.map(draw));
    case "list_item":
      return <li key={key}>{token.tokens.map(draw)}</li>;
    case "table": {
      const cells = (Cell: "th" | "td") => (cell: { tokens: Token[] }, at: number) => (
        <Cell key={at}>{cell.tokens.map(draw)}</Cell>
      );
      const row = (ofRow: { tokens: Token[] }[], at: number): ReactNode => <tr key={at}>{ofRow.map(cells("td"))}</tr>;
      return (
        <table key={key}>
          <thead>
            <tr>{token.header.map(cells("th"))}</tr>
          </thead>
          <tbody>{token.rows.map(row)}</tbody>
        </table>
      );
    }
    case "text":
      return token.tokens?.map(draw) ?? token.text.replace(/&(\w+);/g, (whole, name) => ENTITIES[name] ?? whole);
    default:
      // Markup, links and pictures in a document stay the text that they are.
      return "text" in token ? token.text : null;
  }
}

export interface Passage {
  type: string;
  node: ReactNode;
  /** The passage without its markup. */
  text: string;
  /** The bold name that opens a chat's message. */
  author: string | null;
}

/** A document's top-level blocks as React elements; no HTML is ever made from it. */
export function passagesOf(markdown: string): Passage[] {
  return Lexer.lex(markdown)
    .filter(({ type }) => type !== "space")
    .map((token, index) => ({
      type: token.type,
      node: draw(token, index),
      text: token.raw
        .replace(/-{3,}|[*_~#>|]/g, " ")
        .replace(/\s+/g, " ")
        .trim(),
      author: /^\*\*(.+?)\*\*/.exec(token.raw)?.[1] ?? null,
    }));
}
