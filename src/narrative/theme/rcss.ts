import { type Message, message } from "../../text/message.ts";

export interface Declaration {
  name: string;
  value: string;
  at: number;
}

export interface Block {
  /** The selectors, or the at-rule with its parameters. */
  head: string;
  declarations: Declaration[];
  blocks: Block[];
  at: number;
}

const DEEPEST = 20;
// The patterns that translate a selector or a value backtrack, so a huge one could stall a page.
const LONGEST_STATEMENT = 2000;
const TOO_LONG = message("storyTheme.statement-too-long", { most: LONGEST_STATEMENT });
const TOKEN = /\/\*[\s\S]*?\*\/|"[^"\n]*"|'[^'\n]*'|url\([^()"'\n]*\)|\/\*|[{};"']|[^{};"'/u]+|./gs;

/** Reads the block structure of a sheet. Offsets count from `offset`, where the sheet starts in its file. */
export function parseRcss(source: string, offset: number, onFault: (at: number, fault: Message) => void): Block {
  const top: Block = { head: "", declarations: [], blocks: [], at: offset };
  const open = [top];
  let pending = "";
  let at = offset;
  const endStatement = (block: Block): void => {
    const [, name, value] = /^([\w-]+)\s*:\s*(.*)$/s.exec(pending.trim()) ?? [];
    if (name && value !== undefined) {
      block.declarations.push({ name: name.startsWith("--") ? name : name.toLowerCase(), value, at });
    } else if (pending.startsWith("@")) block.blocks.push({ head: pending.trim(), declarations: [], blocks: [], at });
    else if (pending) onFault(at, message("storyTheme.property-expected"));
    pending = "";
  };
  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    const block = open.at(-1) ?? top;
    if (token === "/*" || token === '"' || token === "'") {
      onFault(offset + index, message("storyTheme.token-unclosed", { token }));
      return top;
    }
    if (token === "{") {
      const inner: Block = { head: pending.trim(), declarations: [], blocks: [], at };
      if (open.push(inner) > DEEPEST + 1) {
        onFault(at, message("storyTheme.rules-too-deep", { most: DEEPEST }));
        return top;
      }
      block.blocks.push(inner);
      pending = "";
    } else if (token === ";" || token === "}") {
      endStatement(block);
      if (token === "}" && open.length > 1) open.pop();
      else if (token === "}") onFault(offset + index, message("storyTheme.stray-brace"));
    } else if (!token.startsWith("/*")) {
      if (pending === "") at = offset + index + token.length - token.trimStart().length;
      pending = (pending + token).trimStart();
      if (pending.length > LONGEST_STATEMENT) {
        onFault(at, TOO_LONG);
        return top;
      }
    }
  }
  endStatement(open.at(-1) ?? top);
  for (const block of open.slice(1)) onFault(block.at, message("storyTheme.brace-unclosed"));
  return top;
}

/** Splits at a separator that stands outside all brackets and quotes. */
export function splitOutside(text: string, separator: "," | " "): string[] {
  const parts = [""];
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"]*"|'[^']*'|./gs)) {
    if (token === "(" || token === "[") depth++;
    if (token === ")" || token === "]") depth--;
    if (depth === 0 && (token.trim() || " ") === separator) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

export function unquote(text: string): string {
  return text.trim().replace(/^(["'])(.*)\1$/s, "$2");
}

/** `name(inside)`, or a bare name. */
export function splitCall(text: string): { name: string; inside: string } {
  const [, name = text, inside = ""] = /^([\w-]+)\s*\((.*)\)/s.exec(text) ?? [];
  return { name: name.toLowerCase(), inside };
}
