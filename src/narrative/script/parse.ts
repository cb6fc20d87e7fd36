import { cleanText, decodeText } from "../../text/decode.ts";
import { worded } from "../../text/findings.ts";
import { type Message, message, Problem } from "../../text/message.ts";
import { withSuggestion } from "../../text/near-miss.ts";
import { parseCommit, parseCondition } from "./conditions.ts";
import { FORMS, type Headings, knownSpeech, parseSpeech } from "./forms.ts";
import { withHint } from "./habits.ts";
import { type Commit, type Instruction, labelsOf, type MenuOption, type Script } from "./ir.ts";

const OPTION_CONDITION = /^\[if\s+([^\]]*)\]\s*/;
const OPTION_SETS = /\{([^{}]*)\}$/;

// Speech may be of any length. The patterns of commands backtrack, so a huge one could stall a server.
const LONGEST_COMMAND = 1000;
const TOO_LONG = message("storySyntax.too-long", { most: LONGEST_COMMAND });

function parseOption(line: string): MenuOption | Message {
  if (line.length > LONGEST_COMMAND) return TOO_LONG;
  let text = line.slice(1).trimStart();
  let arrow = text.lastIndexOf("->");
  while (arrow > 0 && text[arrow - 1] === "\\") arrow = text.lastIndexOf("->", arrow - 1);
  const goto = arrow < 0 ? null : text.slice(arrow + 2).trim();
  if (goto === "") return message("storySyntax.arrow-without-label");
  if (arrow >= 0) text = text.slice(0, arrow).trimEnd();

  const commits: Commit[] = [];
  const braces = text.endsWith("}") ? OPTION_SETS.exec(text) : null;
  const sets = braces && text[braces.index - 1] !== "\\" ? braces : null;
  for (const entry of sets?.[1]?.split(",") ?? []) {
    const commit = parseCommit(entry);
    const written = entry.trim();
    if (commit) commits.push(commit);
    else if (written) return message("storySyntax.not-a-flag", { written });
  }
  if (sets) text = text.slice(0, sets.index).trimEnd();

  const [prefix = "", condition] = OPTION_CONDITION.exec(text) ?? [];
  text = text.slice(prefix.length);
  if (text === "") return message("storySyntax.empty-option");
  if (condition === undefined) return { text, goto, commits };
  if (parseCondition(condition)) return { text, goto, commits, condition };
  return message("storySyntax.not-a-condition", { condition });
}

function parseLine(line: string, headings: Headings): Instruction | Message {
  if (line[0] === "~") return { op: "say", speaker: "", expression: "", text: line.slice(1).trimStart() };
  if (line[0] === ":") {
    const name = line.slice(1).trimStart();
    return name ? { op: "label", name } : message("storySyntax.empty-label");
  }
  const space = line.search(/\s/);
  const word = space < 0 ? line : line.slice(0, space);
  const form = FORMS.get(word);
  const speech = !form || form.yieldsToSpeech ? parseSpeech(line, headings) : null;
  if (speech) return speech;
  if (form) {
    if (line.length > LONGEST_COMMAND && word !== "say") return TOO_LONG;
    const command = form.read(line.slice(word.length).trimStart());
    return command ?? withHint(message("storySyntax.usage", { usage: form.usage }), line);
  }
  return withSuggestion(withHint(message("storySyntax.not-a-command"), line), word, [...FORMS.keys(), "@free"]);
}

/** Never throws: a line that cannot be read becomes an entry of `errors` and is left out. */
export function readScene(text: string): Script<Message> {
  const source = cleanText(text);
  const script: Script<Message> = { commands: [], labels: {}, free: false, errors: [], lines: [], source };
  const { commands } = script;
  const headings: Headings = new Map();
  const tabbed = source.includes("\t");
  // Not `split`: with every line of a long script alive at once, the collector would take most of the time.
  for (let start = 0, number = 1; start < source.length; number++) {
    const end = source.indexOf("\n", start);
    const raw = source.slice(start, end < 0 ? undefined : end);
    start += raw.length + 1;
    const line = (tabbed ? raw.replace(/\t+/g, " ") : raw).trim();
    if (line === "" || line[0] === "#") continue;
    const speech = knownSpeech(line, headings);
    if (speech) {
      commands.push(speech);
      script.lines.push(number);
      continue;
    }
    if (line === "@free") {
      script.free = true;
      continue;
    }
    const parsed = line[0] === "-" && line[1] !== ">" ? parseOption(line) : parseLine(line, headings);
    const last = commands.at(-1);
    if ("code" in parsed) script.errors.push({ line: number, column: raw.search(/\S/) + 1, message: parsed });
    else if ("commits" in parsed && last?.op === "choice") last.choices.push(parsed);
    else {
      commands.push("commits" in parsed ? { op: "choice", choices: [parsed] } : parsed);
      script.lines.push(number);
    }
  }
  script.labels = labelsOf(commands);
  return script;
}

/** As `$.story.parse` gives it, with the errors in English. */
export function parseScene(input: string | Uint8Array): Script {
  try {
    const script = readScene(typeof input === "string" ? input : decodeText(input, "scene"));
    return { ...script, errors: script.errors.map((fault) => worded(fault, "en")) };
  } catch (fault) {
    if (!(fault instanceof Problem)) throw fault;
    return { ...readScene(""), errors: [{ line: 1, column: 1, message: fault.message }] };
  }
}
