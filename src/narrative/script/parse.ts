import { cleanText, decodeText } from "../../text/decode.ts";
import type { Language } from "../../text/language.ts";
import { parseCommit, parseCondition } from "./conditions.ts";
import { FORMS, type Headings, knownSpeech, parseSpeech } from "./forms.ts";
import { withHint } from "./habits.ts";
import { type Commit, type Instruction, labelsOf, type MenuOption, type Script } from "./ir.ts";
import { withSuggestion } from "./near-miss.ts";
import { type Phrase, phrase } from "./phrase.ts";

const OPTION_CONDITION = /^\[if\s+([^\]]*)\]\s*/;
const OPTION_SETS = /\{([^{}]*)\}$/;

// Speech may be of any length. The patterns of commands backtrack, so a huge one could stall a server.
const LONGEST_COMMAND = 1000;
const TOO_LONG = phrase(
  `A command is at most ${LONGEST_COMMAND} characters.`,
  `В команде не больше ${LONGEST_COMMAND} знаков.`,
);

function parseOption(line: string): MenuOption | Phrase {
  if (line.length > LONGEST_COMMAND) return TOO_LONG;
  let text = line.slice(1).trimStart();
  let arrow = text.lastIndexOf("->");
  while (arrow > 0 && text[arrow - 1] === "\\") arrow = text.lastIndexOf("->", arrow - 1);
  const goto = arrow < 0 ? null : text.slice(arrow + 2).trim();
  if (goto === "") return phrase("The arrow needs a label after it.", "После стрелки нужна метка.");
  if (arrow >= 0) text = text.slice(0, arrow).trimEnd();

  const commits: Commit[] = [];
  const braces = text.endsWith("}") ? OPTION_SETS.exec(text) : null;
  const sets = braces && text[braces.index - 1] !== "\\" ? braces : null;
  for (const entry of sets?.[1]?.split(",") ?? []) {
    const commit = parseCommit(entry);
    const written = entry.trim();
    if (commit) commits.push(commit);
    else if (written) return phrase(`"${written}" does not set a flag.`, `«${written}» не задаёт флаг.`);
  }
  if (sets) text = text.slice(0, sets.index).trimEnd();

  const [prefix = "", condition] = OPTION_CONDITION.exec(text) ?? [];
  text = text.slice(prefix.length);
  if (text === "") return phrase("The option has no text.", "У варианта нет текста.");
  if (condition === undefined) return { text, goto, commits };
  if (parseCondition(condition)) return { text, goto, commits, condition };
  return phrase(`"${condition}" is not a condition.`, `«${condition}» не похоже на условие.`);
}

function parseLine(line: string, headings: Headings): Instruction | Phrase {
  if (line[0] === "~") return { op: "say", speaker: "", expression: "", text: line.slice(1).trimStart() };
  if (line[0] === ":") {
    const name = line.slice(1).trimStart();
    return name ? { op: "label", name } : phrase("The label has no name.", "У метки нет имени.");
  }
  const space = line.search(/\s/);
  const word = space < 0 ? line : line.slice(0, space);
  const form = FORMS.get(word);
  const speech = !form || form.yieldsToSpeech ? parseSpeech(line, headings) : null;
  if (speech) return speech;
  if (form) {
    if (line.length > LONGEST_COMMAND && word !== "say") return TOO_LONG;
    const command = form.read(line.slice(word.length).trimStart());
    return (
      command ?? withHint(phrase(`Write this as "${form.usage}".`, `Эта команда пишется так: «${form.usage}».`), line)
    );
  }
  const unknown = phrase(
    'Not a command. Speech is "Name: text", with a name of up to three words; narration starts with "~".',
    "Это не команда. Реплика пишется как «Имя: текст», в имени до трёх слов; слова автора начинаются с «~».",
  );
  return withSuggestion(withHint(unknown, line), word, [...FORMS.keys(), "@free"]);
}

/** Never throws: a line that cannot be read becomes an entry of `errors` and is left out. */
export function parseScene(input: string | Uint8Array, lang: Language = "en"): Script {
  const source = typeof input === "string" ? cleanText(input) : decodeText(input);
  const script: Script = { commands: [], labels: {}, free: false, errors: [], lines: [], source };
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
    if ("en" in parsed) script.errors.push({ line: number, column: raw.search(/\S/) + 1, message: parsed[lang] });
    else if ("commits" in parsed && last?.op === "choice") last.choices.push(parsed);
    else {
      commands.push("commits" in parsed ? { op: "choice", choices: [parsed] } : parsed);
      script.lines.push(number);
    }
  }
  script.labels = labelsOf(commands);
  return script;
}
