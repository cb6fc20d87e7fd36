import {
  type Document,
  type ErrorCode,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  parseDocument,
  type Scalar,
  visit,
} from "yaml";
import { type Code, type Message, message } from "../../text/message.ts";
import type { Path } from "./findings.ts";

interface LineAndColumn {
  line: number;
  column: number;
}

export interface CaseYaml {
  document: Document;
  errors: (LineAndColumn & { message: Message; fatal: boolean })[];
  /** Valid YAML that silently cuts a text short: at a comma inside braces, or at a `#`. */
  cuts: (LineAndColumn & { at: "," | "#"; lost: string })[];
  /** Where a value stands, or else the nearest value that would hold it. */
  locate(path: Path): LineAndColumn;
}

/** The slips that authors make, in their words and not the parser's. */
const SLIPS: Partial<Record<ErrorCode, Code>> = {
  BAD_INDENT: "caseYaml.indent",
  TAB_AS_INDENT: "caseYaml.indent",
  BLOCK_AS_IMPLICIT_KEY: "caseYaml.colon",
  BLOCK_IN_FLOW: "caseYaml.colon",
  BAD_SCALAR_START: "caseYaml.sign",
  BAD_ALIAS: "caseYaml.sign",
  BAD_DQ_ESCAPE: "caseYaml.escape",
  MISSING_CHAR: "caseYaml.missing",
  MULTILINE_IMPLICIT_KEY: "caseYaml.key",
  MULTIPLE_DOCS: "caseYaml.second",
};

/** YAML makes 23.4 of `23.40` and 30 of `0030`, so such values stay as typed, and the schema converts them. */
function keepAsTyped(document: Document): void {
  visit(document, {
    Scalar(role, node) {
      const converted = typeof node.value === "number" || typeof node.value === "boolean";
      if (converted && node.source && (role === "key" || node.source !== String(node.value))) node.value = node.source;
    },
  });
}

function cutsIn(document: Document, text: string, position: (offset: number) => LineAndColumn): CaseYaml["cuts"] {
  const cuts: CaseYaml["cuts"] = [];
  visit(document, {
    Map(_, { flow, items }) {
      for (const { key, value } of flow ? items : []) {
        if (value === null && isScalar(key) && key.range) {
          cuts.push({ ...position(key.range[0]), at: ",", lost: String(key.value) });
        }
      }
    },
    Scalar(_, { type, range, comment, value }) {
      const glued = type === "PLAIN" && range && value !== null && /^ #[^\s#]/.test(text.slice(range[1], range[1] + 3));
      if (glued) cuts.push({ ...position(range[1] + 1), at: "#", lost: `#${comment?.split("\n")[0] ?? ""}` });
    },
  });
  return cuts;
}

/** Each map's pairs by key, and the keys that are given again. The library's own check of keys is quadratic. */
function indexKeys(document: Document): { pairs: Map<unknown, Map<string, Pair>>; repeats: Scalar[] } {
  const pairs = new Map<unknown, Map<string, Pair>>();
  const repeats: Scalar[] = [];
  visit(document, {
    Map(_, map) {
      const byKey = new Map<string, Pair>();
      pairs.set(map, byKey);
      for (const pair of map.items) {
        if (!isScalar(pair.key) || typeof pair.key.value === "symbol") continue;
        const key = String(pair.key.value).toLowerCase();
        if (byKey.has(key)) repeats.push(pair.key);
        byKey.set(key, pair);
      }
    },
  });
  return { pairs, repeats };
}

/** Tabs, no-break spaces and a Markdown fence come with pasted text, and YAML allows none. Lines stay in place. */
function tidy(typed: string): string {
  return typed
    .normalize("NFC")
    .replace(/^```(ya?ml)?[ \t]*$/gim, "")
    .replace(/^[ \t\u00a0]*(-[ \u00a0]+)?([\w-]+:\u00a0)?/gm, (opening) =>
      opening.replaceAll("\t", "  ").replaceAll("\u00a0", " "),
    );
}

export function parseCaseYaml(typed: string): CaseYaml {
  const text = tidy(typed);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true, uniqueKeys: false });
  keepAsTyped(document);
  const { pairs, repeats } = indexKeys(document);
  const position = (offset: number): LineAndColumn => {
    const { line, col } = lineCounter.linePos(offset);
    return { line: Math.max(line, 1), column: col || 1 };
  };
  const offsetOf = (path: Path): number => {
    let holder: unknown = document.contents;
    let offset = 0;
    for (const step of path) {
      const pair = pairs.get(holder)?.get(String(step).toLowerCase());
      holder = isSeq(holder) ? holder.items[Number(step)] : pair?.value;
      const node = pair && !isScalar(holder) ? pair.key : holder;
      if (isNode(node) && node.range) [offset] = node.range;
    }
    return offset;
  };
  return {
    document,
    errors: [
      ...document.errors.map(({ pos, code }) => ({
        ...position(pos[0]),
        message: message(SLIPS[code] ?? "caseYaml.syntax"),
        fatal: true,
      })),
      ...repeats.map(({ range, value }) => ({
        ...position(range?.[0] ?? 0),
        message: message("caseYaml.twice", { key: String(value) }),
        fatal: false,
      })),
    ],
    cuts: cutsIn(document, text, position),
    locate: (path) => position(offsetOf(path)),
  };
}
