import { type Code, type Message, message } from "../../text/message.ts";
import { withSuggestion } from "../../text/near-miss.ts";
import { FORMS } from "./forms.ts";

/** What writers bring from word processors and other languages, with the way to write it here. */
const HABITS: [RegExp, Code][] = [
  [/^[–—]|→/, "storySyntax.hint-dash"],
  [/^\/\//, "storySyntax.hint-comment"],
  [/^if [^=!<>]*=[^=]/, "storySyntax.hint-compare"],
  [/ \d+,\d+$/, "storySyntax.hint-fraction"],
];

/** Adds to a syntax error what the writer may have meant. `word` begins a line that is no command. */
export function withHint(fault: Message, line: string, word?: string): Message {
  const hint = HABITS.find(([habit]) => habit.test(line))?.[1];
  const hinted = hint ? message("text.two", { first: fault, second: message(hint) }) : fault;
  return word === undefined ? hinted : withSuggestion(hinted, word, [...FORMS.keys(), "@free"]);
}
