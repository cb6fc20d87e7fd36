#!/usr/bin/env node
// The command of the stand-alone `storyhall-narrative` package.
import { Problem, say } from "../../text/message.ts";
import { dialogCommand } from "../dialog.ts";
import { tell } from "../output.ts";
import { storyCommand } from "../story.ts";

const dialog = dialogCommand();
const program = storyCommand().name("storyhall-narrative").addCommand(dialog);
for (const command of [program, ...program.commands, ...dialog.commands]) {
  command.exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));
}

await program.parseAsync().catch((fault: unknown) => {
  if (!(fault instanceof Problem)) throw fault;
  tell(say(fault, new Intl.DateTimeFormat().resolvedOptions().locale));
  process.exitCode = 1;
});
