import { type Code, type Message, message } from "../../text/message.ts";

/** What writers bring from word processors and other languages, with the way to write it here. */
const HABITS: [RegExp, Code][] = [
  [/^[–—]|→/, "storySyntax.hint-dash"],
  [/^\/\//, "storySyntax.hint-comment"],
  [/^if [^=!<>]*=[^=]/, "storySyntax.hint-compare"],
  [/ \d+,\d+$/, "storySyntax.hint-fraction"],
];

export function withHint(fault: Message, line: string): Message {
  const hint = HABITS.find(([habit]) => habit.test(line))?.[1];
  return hint ? message("text.two", { first: fault, second: message(hint) }) : fault;
}
