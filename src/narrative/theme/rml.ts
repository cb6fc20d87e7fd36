import { type Message, message } from "../../text/message.ts";
import { putOwn } from "../script/own.ts";
import { decodeEntities } from "./entities.ts";

export interface RmlElement {
  tag: string;
  attributes: Record<string, string>;
  children: RmlNode[];
  /** Offsets in the source: of the opening tag, and of what follows it. */
  at: number;
  contentAt: number;
}

export type RmlNode = RmlElement | string;

const DEEPEST = 100;
const TOKEN =
  /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[([\s\S]*?)(?:\]\]>|$)|<[?!][^<>]*>|<(\/?)([a-z][\w:-]*)(?![\w:-])((?:"(?:[^"<]|<(?![a-z/]))*"|'(?:[^'<]|<(?![a-z/]))*'|[^<>"'])*?)(\/?)>|<(?=[a-z/])/gi;
const ATTRIBUTE = /([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;
const EMPTY = new Set(["br", "hr", "img", "link", "meta", "input"]);

/**
 * RML is neither HTML, since any tag may close itself, nor XML, since `&nbsp;` is legal and `<style>` is raw; and
 * an HTML parser would mend the unbalanced tags that an author needs to hear about. Returns a nameless top element.
 */
export function parseRml(source: string, onFault: (at: number, fault: Message) => void = () => {}): RmlElement {
  const top: RmlElement = { tag: "", attributes: {}, children: [], at: 0, contentAt: 0 };
  const open = [top];
  const tokens = new RegExp(TOKEN);
  const unclosed = ({ tag, at }: RmlElement): void => onFault(at, message("storyTheme.tag-unclosed", { tag }));
  let position = 0;
  for (let match = tokens.exec(source); match; match = tokens.exec(source)) {
    const [token, cdata, closing, name, attributes = "", selfClosing] = match;
    const parent = open.at(-1) ?? top;
    const at = match.index;
    if (at > position) parent.children.push(decodeEntities(source.slice(position, at)));
    position = tokens.lastIndex;
    if (/^<!(--|\[CDATA\[)/.test(token) && !/(--|\]\])>$/.test(token)) {
      onFault(at, message("storyTheme.comment-unclosed"));
    }
    if (cdata) parent.children.push(cdata);
    if (token === "<") onFault(at, message("storyTheme.tag-malformed"));
    const tag = name?.toLowerCase();
    if (!tag) continue;
    if (closing) {
      const depth = open.findLastIndex((element) => element.tag === tag);
      if (depth > 0) open.splice(depth).slice(1).forEach(unclosed);
      else if (!EMPTY.has(tag)) onFault(at, message("storyTheme.stray-tag", { tag }));
      continue;
    }
    const element: RmlElement = { tag, attributes: {}, children: [], at, contentAt: position };
    for (const [, key = "", double, single, bare] of attributes.matchAll(ATTRIBUTE)) {
      putOwn(element.attributes, key.toLowerCase(), decodeEntities(double ?? single ?? bare ?? ""));
    }
    parent.children.push(element);
    if (selfClosing || EMPTY.has(tag)) continue;
    if (open.push(element) > DEEPEST + 1) {
      onFault(at, message("storyTheme.tags-too-deep", { most: DEEPEST }));
      return top;
    }
    const rawLength = tag === "style" || tag === "script" ? source.slice(position).search(RegExp(`</${tag}`, "i")) : -1;
    if (rawLength < 0) continue;
    element.children.push(source.slice(position, position + rawLength));
    tokens.lastIndex = position += rawLength;
  }
  if (position < source.length) open.at(-1)?.children.push(decodeEntities(source.slice(position)));
  open.slice(1).forEach(unclosed);
  return top;
}

const encode = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

export function writeRml(node: RmlNode): string {
  if (typeof node === "string") return encode(node);
  const { tag, attributes, children } = node;
  const inner = tag === "style" ? children.join("") : children.map(writeRml).join("");
  if (tag === "") return inner;
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${encode(value)}"`);
  return EMPTY.has(tag) ? `<${tag}${written.join("")}/>` : `<${tag}${written.join("")}>${inner}</${tag}>`;
}

/** The element and all below it, in document order. */
export function elementsOf(node: RmlNode): RmlElement[] {
  return typeof node === "string" ? [] : [node, ...node.children.flatMap(elementsOf)];
}
