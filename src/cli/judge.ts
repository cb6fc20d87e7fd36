import { Command, Option } from "commander";
import { judgeFlag, type StoreFlags, USUAL_DATA, withDatabaseFlags } from "./serving.ts";

export interface JudgeFlags extends Pick<StoreFlags, "data" | "database"> {
  judge: string;
  case?: string;
  json?: true;
}

function subcommand(parent: Command, usage: string, description: string): Command {
  const data = `where an endpoint's calibration is kept (default: ${USUAL_DATA}); with --case, also the hosts' rulings`;
  return withDatabaseFlags(parent.command(usage).description(description), data)
    .addOption(judgeFlag().default("local"))
    .option("--json", "print one JSON value");
}

function caseFlag(): Option {
  return new Option("--case <id>", "mark as a night of this case would: a shipped case's id, a folder or a zip");
}

export function judgeCommand(): Command {
  const actions = () => import("./judge-actions.ts");
  const judge = new Command("judge").description("mark free-text answers, and measure the judge that marks them");
  subcommand(judge, "mark <file>", "mark the answers in a JSON Lines, JSON or CSV file")
    .addOption(caseFlag())
    .action(async (file: string, flags: JudgeFlags) => (await actions()).mark(file, flags));
  subcommand(judge, "eval [file]", "measure the judge on labelled answers, by default the shipped test answers")
    .addOption(caseFlag())
    .action(async (file: string | undefined, flags: JudgeFlags) => (await actions()).evaluate(file, flags));
  subcommand(judge, "calibrate", "fit the judge's confidence on the shipped calibration cases").action(
    async (flags: JudgeFlags) => (await actions()).calibrate(flags),
  );
  return judge;
}
