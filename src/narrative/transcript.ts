import type { Language } from "../text/language.ts";
import { type Message, message, say } from "../text/message.ts";
import { ManualClock } from "./runtime/clock.ts";
import { Interpreter } from "./runtime/interpreter/interpreter.ts";
import { assemble } from "./runtime/runtime.ts";
import { readScene } from "./script/parse.ts";

export interface TranscriptLine {
  speaker: string;
  expression: string;
  /** Without markup. Each page of a line is an entry of its own. */
  text: string;
  voice: string | null;
  image: string | null;
  line: number;
}

export interface Transcript {
  lines: TranscriptLine[];
  errors: { line: number; message: string; said: Message }[];
}

const MOST_LINES = 10_000;
const MOST_STEPS = 5_000_000;
/** Characters spoken beyond the length of the script itself. */
const MOST_REPEATED = 1_000_000;
const LOOP = message("storyTranscript.loop");

/** Plays a script to its end and writes down what is said. It reads no file, so any user's script is safe here. */
export function transcribe(source: string, lang: Language = "en"): Transcript {
  const { runtime, core } = assemble({ clock: new ManualClock() });
  const script = readScene(source);
  const lines: TranscriptLine[] = [];
  const errors = script.errors.map(({ line, message }) => ({ line, said: message }));
  const playing = (): Interpreter | undefined =>
    [core.reader.flow, ...core.reader.waiting].find((flow) => flow instanceof Interpreter);
  const currentLine = (): number => script.lines[playing()?.index ?? 0] ?? 1;
  script.commands.forEach(({ op }, index) => {
    if (op === "choice") errors.push({ line: script.lines[index] ?? 1, said: message("storyTranscript.menu") });
  });

  runtime.on("error", ({ code, line, message: text }) => {
    const command = script.commands[script.lines.indexOf(line)];
    if (code === "STORY_GOTO_LOOP") errors.push({ line, said: LOOP });
    else if (code === "STORY_GOTO_UNKNOWN" && command && "goto" in command) {
      errors.push({ line, said: message("storyTranscript.no-label", { target: command.goto }) });
    } else if (code !== "STORY_THEME") errors.push({ line, said: message("text.quoted", { text }) });
  });
  let spoken = 0;
  runtime.on("line", ({ speaker, expression, text, page }) => {
    spoken += page === 0 ? Math.max(text.length, playing()?.lastSpeech?.text.length ?? 0) : text.length;
    const voice = page === 0 ? (core.reader.showing?.voice ?? null) : null;
    lines.push({ speaker, expression, text, voice, image: runtime.scenery().image, line: currentLine() });
  });
  runtime.story.play({ ...script, errors: [] });
  for (let steps = 0; runtime.story.advance(); steps++) {
    const tooMuchSaid = lines.length > MOST_LINES || spoken > source.length + MOST_REPEATED;
    if (!tooMuchSaid && steps <= 10 * MOST_LINES && (playing()?.loopGuard.total ?? 0) <= MOST_STEPS) continue;
    errors.push({ line: currentLine(), said: LOOP });
    break;
  }
  runtime.dispose();
  errors.sort((one, other) => one.line - other.line);
  return { lines, errors: errors.map((error) => ({ ...error, message: say(error.said, lang) })) };
}
