import { own } from "../script/own.ts";
import { decodeEntities } from "../theme/entities.ts";
import { safeAddress } from "./tags.ts";

/** A stretch of text, and the names of the styles that lie on it. */
export interface Phrase {
  text: string;
  styles: string[];
}

export interface RichText {
  text: string;
  phrases: Phrase[];
  links: { address: string; label: string }[];
}

const ELEMENTS = {
  italic: "i em cite dfn var",
  bold: "b strong h1 h2 h3 h4 h5 h6",
  underline: "u ins",
  link: "a",
  struck: "s strike del",
  small: "small",
  big: "big",
  raised: "sup",
  lowered: "sub",
  marked: "mark",
  code: "code kbd samp tt",
  plain: "span font p div center blockquote",
};
const STYLE_OF = Object.fromEntries(
  Object.entries(ELEMENTS).flatMap(([style, names]) => names.split(" ").map((name) => [name, style])),
);
const BLOCK = /^(p|div|center|blockquote|h\d)$/;
// An attribute must have a value, so that "a <b and c> d" is a sentence.
const TAG = /<(\/?)([a-z][a-z\d]*)((?:\s+[\w-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))*)\s*\/?>/gi;
const HREF = /\shref\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))/i;

/** A no-break space is kept, since writers indent with it. */
function trimmed(phrases: Phrase[]): Phrase[] {
  const shows = ({ text }: Phrase): boolean => /[^ \n]/.test(text);
  const kept = phrases.slice(Math.max(0, phrases.findIndex(shows)), phrases.findLastIndex(shows) + 1);
  const [first, last] = [kept[0], kept.at(-1)];
  if (first) first.text = first.text.replace(/^[ \n]+/, "");
  if (last) last.text = last.text.replace(/(?<=[^ \n])[ \n]+$/, "");
  return kept;
}

/**
 * Inky's page takes a line as HTML. Here its emphasis, breaks and entities are read, and no element is ever made
 * from it: whatever else looks like a tag stays in the text. As there, an unclosed tag lasts to the end of the line.
 */
export function readHtml(html: string): RichText {
  if (!/[<&]/.test(html)) return { text: html, phrases: [{ text: html, styles: [] }], links: [] };
  const source = html.replace(/ ?<\/?br\s*\/?> ?/gi, "\n");
  const phrases: Phrase[] = [];
  const links: RichText["links"] = [];
  const open = new Map<string, number>();
  let position = 0;
  const takeUpTo = (end: number): void => {
    const text = decodeEntities(source.slice(position, end));
    const styles = [...open].flatMap(([style, depth]) => (depth > 0 && style !== "plain" ? style : []));
    const link = open.get("link") ? links.at(-1) : undefined;
    if (link) link.label += text;
    if (text) phrases.push({ text, styles });
  };
  for (const { 0: tag, 1: closing, 2: written = "", 3: attributes = "", index } of source.matchAll(TAG)) {
    const name = written.toLowerCase();
    const style = own(STYLE_OF, name);
    const address = name === "a" && safeAddress(decodeEntities(HREF.exec(attributes)?.slice(1).join("") ?? ""));
    if (!style || (name === "a" && !(closing ? open.get(style) : address))) continue;
    takeUpTo(index);
    position = index + tag.length;
    open.set(style, Math.max(0, (open.get(style) ?? 0) + (closing ? -1 : 1)));
    if (address) links.push({ address, label: "" });
    if (BLOCK.test(name) && !phrases.at(-1)?.text.endsWith("\n")) phrases.push({ text: "\n", styles: [] });
  }
  takeUpTo(source.length);
  const shown = trimmed(phrases);
  return { text: shown.map(({ text }) => text).join(""), phrases: shown, links };
}
