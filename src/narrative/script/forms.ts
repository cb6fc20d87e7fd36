import { parseCommit, parseCondition, parseValue } from "./conditions.ts";
import { type Instruction, type Say, SLOTS } from "./ir.ts";

const AMOUNT = String.raw`(\d+(?:\.\d*)?|\.\d+)`;
const THEN_AMOUNT = String.raw`(?:\s+${AMOUNT})?`;
const SPEAKER = /^([^\s()]+(?:\s+[^\s()]+){0,2})\s*(?:\(([^()]*)\))?$/;

type Voice = Pick<Say, "speaker" | "expression">;
/** What each `Name (mood)` of a script has been read as. */
export type Headings = Map<string, Voice>;

function parseHeading(heading: string): Voice | null {
  const [, name, mood = ""] = SPEAKER.exec(heading.trimEnd()) ?? [];
  return name === undefined
    ? null
    : { speaker: name.replace(/\s+/g, " ").replaceAll("\\:", ":"), expression: mood.trim() };
}

function spoken({ speaker, expression }: Voice, line: string, colon: number): Say {
  // Stepping over the usual space saves making a second string for every line.
  const start = line[colon + 1] === " " ? colon + 2 : colon + 1;
  return { op: "say", speaker, expression, text: line.slice(start).trimStart() };
}

export function parseSpeech(text: string, headings?: Headings): Say | null {
  let colon = text.indexOf(":");
  while (colon > 0 && text[colon - 1] === "\\") colon = text.indexOf(":", colon + 1);
  if (colon <= 0) return null;
  const heading = text.slice(0, colon);
  const voice = parseHeading(heading);
  if (!voice) return null;
  headings?.set(heading, voice);
  return spoken(voice, text, colon);
}

/** Most lines of a script are speech under a heading that has been met before, and need no other parsing. */
export function knownSpeech(text: string, headings: Headings): Say | undefined {
  const colon = text.indexOf(":");
  const voice = colon > 0 ? headings.get(text.slice(0, colon)) : undefined;
  return voice && spoken(voice, text, colon);
}

interface Form {
  usage: string;
  read(rest: string): Instruction | null;
  /** Came after scripts were written in which a speaker's name may start with this word. */
  yieldsToSpeech?: true;
}

function form(usage: string, pattern: string, build: (...parts: (string | undefined)[]) => Instruction | null): Form {
  const whole = new RegExp(`^${pattern}$`);
  return {
    usage,
    read(rest) {
      const match = whole.exec(rest);
      return match && build(...match.slice(1));
    },
  };
}

const newer = (base: Form): Form => ({ ...base, yieldsToSpeech: true });
const unlessOff = (path: string): string | null => (path === "off" ? null : path);
const staging = <const Name, const Data>(command: Name, data: Data) => ({ op: "command", command, data }) as const;

/** Every line that starts with a keyword, by that keyword. */
export const FORMS: ReadonlyMap<string, Form> = new Map(
  [
    form("set flag [= value | += number | -= number]", "(.+)", (text = "") => {
      const commit = parseCommit(text);
      return commit && { op: "commit", ...commit };
    }),
    form("if condition -> label", String.raw`(.*\S)\s*->\s*(.+)`, (condition = "", goto = "") =>
      parseCondition(condition) ? { op: "branch", condition, goto } : null,
    ),
    form("goto label", "(.+)", (goto = "") => (goto === "end" ? { op: "end" } : { op: "goto", goto })),
    form("end", "", () => ({ op: "end" })),
    form("wait [seconds]", `${AMOUNT}?`, (seconds = "1") => ({ op: "wait", seconds: Number(seconds) })),
    form("say Name: text", "(.+)", (text = "") => parseSpeech(text)),
    form("bubble Name (mood): text", "(.+)", (text = "") => {
      const speech = parseSpeech(text);
      return speech && { ...speech, op: "bubble" };
    }),
    form("image path|off [seconds]", `(.+?)${THEN_AMOUNT}`, (path = "", seconds = "0.4") =>
      staging("image", { path: unlessOff(path), seconds: Number(seconds) }),
    ),
    form("fade out|in [seconds]", `(in|out)${THEN_AMOUNT}`, (direction, seconds = "0.5") =>
      staging("fade", { direction: direction === "in" ? "in" : "out", seconds: Number(seconds) }),
    ),
    form("camera [target] [seconds]", String.raw`(.*?)(?:(?:^|\s+)${AMOUNT})?`, (target, seconds = "0.6") =>
      staging("camera", { target: target || "player", seconds: Number(seconds) }),
    ),
    form("move actor target|pixels [run]", String.raw`(.+?)\s+(\S+)(\s+run)?`, (actor = "", to = "", run) =>
      staging("move", { actor, to: parseValue(to), run: run !== undefined }),
    ),
    form("face actor left|right|target", String.raw`(.+?)\s+(\S+)`, (actor = "", to = "") =>
      staging("face", { actor, to }),
    ),
    form("anim actor clip [speed]", String.raw`(.+?)\s+(\S+)${THEN_AMOUNT}`, (actor = "", clip = "", speed = "1") =>
      staging("anim", { actor, clip, speed: Number(speed) }),
    ),
    form("ai actor on|off", String.raw`(.+?)\s+(on|off)`, (actor = "", state) =>
      staging("ai", { actor, on: state === "on" }),
    ),
    form("sound path", "(.+)", (path = "") => staging("sound", { path })),
    form("voice path", "(.+)", (path = "") => staging("voice", { path })),
    form("objective text", "(.*)", (text = "") => staging("objective", { text })),
    form("music path|off [volume]", `(.+?)${THEN_AMOUNT}`, (path = "", volume = "1") =>
      staging("music", { path: unlessOff(path), volume: Number(volume) }),
    ),
    form("@theme name", "(.+)", (name = "") => staging("theme", { name })),
    newer(form("call label", "(.+)", (goto = "") => ({ op: "call", goto }))),
    newer(form("return", "", () => ({ op: "return" }))),
    newer(
      form(
        "show Name [(mood)] [slot]",
        String.raw`([^()]+?)(?:\s*\((.*)\))?(?:\s+(${SLOTS.join("|")}))?`,
        (speaker = "", expression = "", slot = "") => staging("show", { speaker, expression, slot }),
      ),
    ),
    newer(form("hide Name|all", "(.+)", (speaker = "") => staging("hide", { speaker }))),
  ].map((entry) => [entry.usage.split(" ")[0] ?? "", entry]),
);
