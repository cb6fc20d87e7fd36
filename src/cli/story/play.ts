import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Choice } from "../../narrative/runtime/dialog/line.ts";
import { type PrintedLine, playStory } from "../../narrative/site/play.ts";
import { openProject } from "../../narrative/site/project.ts";
import { describeFinding } from "../../text/findings.ts";
import { Problem } from "../../text/message.ts";
import { print, printJson, tell } from "../output.ts";

export interface PlayFlags {
  choices?: number[];
  skip?: true;
  lang?: string;
  json?: true;
}

/** Asks until the answer is an option, or the input ends. */
async function ask(answers: AsyncIterator<string>, count: number): Promise<number | undefined> {
  for (;;) {
    process.stdout.write(`1–${count}> `);
    const { done, value } = await answers.next();
    if (done) return undefined;
    const number = Number(value);
    if (Number.isInteger(number) && number >= 1 && number <= count) return number;
  }
}

export async function play(file: string, { choices, skip, lang, json }: PlayFlags): Promise<void> {
  const project = openProject(file);
  const lines: PrintedLine[] = [];
  const keyboard = json || choices ? undefined : createInterface({ input: process.stdin });
  const answers = keyboard?.[Symbol.asyncIterator]();
  let menus = 0;

  const choose = async (options: Choice[]): Promise<number | undefined> => {
    if (!json) print(`\n${options.map(({ index, text }) => `  ${index + 1}. ${text}`).join("\n")}`);
    const number = answers ? await ask(answers, options.length) : choices?.[menus];
    menus++;
    if (number === undefined) return undefined;
    const option = options[number - 1];
    if (!option) throw new Problem("storyCommand.no-such-option", { menu: menus, number, last: options.length });
    if (!json) print(`→ ${option.text}\n`);
    return option.index;
  };
  const hear = (line: PrintedLine): void => {
    if (json) lines.push(line);
    else print(line.speaker ? `${line.speaker}: ${line.text}` : line.text);
  };

  try {
    const { flags, ended, errors } = await playStory(project, { lang, skip: skip ?? false, hear, choose });
    for (const error of errors) tell(describeFinding({ ...error, file: join(project.root, error.file) }));
    if (errors.length > 0) process.exitCode = 1;
    if (json) printJson({ lines, flags, ended });
  } finally {
    keyboard?.close();
  }
}
