import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { type Code, type Message, message } from "../../text/message.ts";
import { ShapeFault } from "../runtime/shape.ts";

export function findJsonError(json: string, { allowTrailingComma = false } = {}): ParseError | undefined {
  const errors: ParseError[] = [];
  try {
    parse(json, errors, { disallowComments: true, allowTrailingComma });
  } catch {
    // The parser recurses, so thousands of open brackets overflow the stack.
  }
  return errors[0];
}

/** By the parser's name for the error, and then the token at fault. */
const SLIPS: [RegExp, Code][] = [
  [/^(InvalidEscapeCharacter|InvalidUnicode) /, "storyJson.backslash"],
  [/^(InvalidCommentToken |InvalidSymbol #)/, "storyJson.comment"],
  [/^InvalidSymbol `/, "storyJson.fence"],
  [/^InvalidSymbol ['‘’“”„«»]/, "storyJson.quotes"],
  [/^CommaExpected [^\]}]/, "storyJson.missing-comma"],
];

function slipIn(json: string): Code {
  if (json.trim() === "") return "storyJson.empty";
  const found = findJsonError(json);
  if (!found) return "storyJson.broken";
  if (findJsonError(json, { allowTrailingComma: true })?.offset !== found.offset) return "storyJson.trailing-comma";
  const described = `${printParseErrorCode(found.error)} ${json[found.offset]}`;
  return SLIPS.find(([pattern]) => pattern.test(described))?.[1] ?? "storyJson.broken";
}

/** The messages of `JSON.parse` are for programmers, and in English only. */
export function explainJsonFault(json: string, fault: unknown): Message {
  if (!(fault instanceof ShapeFault)) return message(slipIn(json));
  const { path, expected } = fault;
  if (path === "$") return message("storyJson.wrong-content", { expected });
  return message("storyJson.wrong-field", { field: path.slice("$.".length), expected });
}
