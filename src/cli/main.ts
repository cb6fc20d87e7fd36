import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { findLanguage } from "../text/language.ts";
import { Problem, say } from "../text/message.ts";
import { backupCommand, restoreCommand } from "./backup.ts";
import { caseCommand } from "./case.ts";
import { demoCommand } from "./demo.ts";
import { dialogCommand } from "./dialog.ts";
import { judgeCommand } from "./judge.ts";
import { mapCommand } from "./map.ts";
import { tell } from "./output.ts";
import { recoverCommand } from "./recover.ts";
import { rehearseCommand } from "./rehearse.ts";
import { serveCommand } from "./serve.ts";
import { storyCommand } from "./story.ts";

function throwInsteadOfExiting(command: Command): void {
  command.exitOverride();
  for (const inner of command.commands) throwInsteadOfExiting(inner);
}

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
const program = new Command("storyhall").description("Live story games for a room").version(version);
for (const command of [
  serveCommand(),
  demoCommand(),
  rehearseCommand(),
  caseCommand(),
  judgeCommand(),
  storyCommand(),
  dialogCommand(),
  mapCommand(),
  backupCommand(),
  restoreCommand(),
  recoverCommand(),
])
  program.addCommand(command);
throwInsteadOfExiting(program);

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof Problem) {
    // On Windows, `Intl` pays no heed to LC_ALL.
    tell(say(error, findLanguage(process.env.LC_ALL, new Intl.DateTimeFormat().resolvedOptions().locale)));
    process.exitCode = 1;
  } else {
    throw error;
  }
}
