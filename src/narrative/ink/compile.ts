import * as full from "inkjs/full";
import type * as Ink from "inkjs/types";
import { cleanText } from "../../text/decode.ts";
import { messageOf } from "../../text/errors.ts";
import type { Finding } from "../../text/findings.ts";
import { fingerprint } from "../../text/fingerprint.ts";
import type { ReadFile } from "../runtime/files.ts";
import { besideFile } from "../script/paths.ts";

// The typings of `inkjs/full` do not resolve under Node's rules for modules; those of `inkjs/types` do.
const { Compiler, CompilerOptions, Story }: Omit<typeof Ink, "default"> = full;

interface CompiledInk {
  story: Ink.Story | null;
  findings: Finding[];
  /** Changes with any edit, to the main file or to one that it includes. */
  edition: string;
}

const MESSAGE = /^(?:RUNTIME )?(ERROR|WARNING|TODO): (?:(?:'(.*?)' )?line (\d+): )?(.*)$/s;

/** Reads the place out of a message of inkjs. Files are named from the folder of the main one. */
export function inkFinding(main: string, written: string): Finding {
  const [, kind = "ERROR", file, line = "1", message = written] = MESSAGE.exec(written) ?? [];
  return {
    code: "STORY_INK",
    severity: kind === "ERROR" ? "error" : "warning",
    file: file ? besideFile(main, file) : main,
    line: Number(line),
    column: 1,
    message,
  };
}

/**
 * In ink `7 / 3.0` is not `7 / 3`, and `JSON.parse` cannot tell them apart. inkjs marks such numbers itself, but in
 * Node 20 and Safari it also marks those inside a line's text, and then cannot read the story.
 */
function fromJson(json: string): Ink.Story {
  // Parsed as written first, so that the message of a fault gives its true position.
  JSON.parse(json);
  const marked = json.replace(/"(?:[^"\\]|\\.)*"|[-+\d.eE]+/g, (token) =>
    /^\d+\.0+$/.test(token) ? `"${token}f"` : token,
  );
  return new Story(JSON.parse(marked));
}

/** Another story on the same compiled content, at its beginning. */
export function copyStory({ mainContentContainer, listDefinitions }: Ink.Story): Ink.Story {
  const story = new Story(mainContentContainer, listDefinitions?.lists ?? []);
  story.ResetState();
  return story;
}

export function compileInk(name: string, source: string, read: ReadFile): CompiledInk {
  const texts = [cleanText(source)];
  const findings: Finding[] = [];
  const files = {
    ResolveInkFilename: (file: string) => file,
    LoadInkFileContents(file: string) {
      const included = read(besideFile(name, file));
      if (included === null) throw new Error(`The included file "${file}" cannot be read.`);
      if (typeof included !== "string") {
        findings.push({ ...inkFinding(besideFile(name, file), included.message), code: "STORY_READ" });
        return "";
      }
      texts.push(included);
      return included;
    },
  };
  const onMessage = (message: string): number => findings.push(inkFinding(name, message));
  const [text = ""] = texts;
  let story: Ink.Story | null = null;
  try {
    const options = new CompilerOptions(name.split(/[\\/]/).at(-1), [], true, onMessage, files);
    story = /\.json$/i.test(name) ? fromJson(text) : new Compiler(text, options).Compile();
  } catch (fault) {
    const explained = findings.some(({ severity }) => severity === "error");
    if (!explained) findings.push(inkFinding(name, messageOf(fault)));
  }
  const failed = findings.some(({ severity }) => severity === "error");
  return { story: failed ? null : story, findings, edition: fingerprint(texts.join("\0")) };
}
