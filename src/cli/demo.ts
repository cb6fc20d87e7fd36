import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command, Option } from "commander";
import { LANGUAGES, type Language } from "../text/language.ts";
import { print, printJson } from "./output.ts";
import { type ServeFlags, serveUntilStopped, withServeFlags } from "./serving.ts";

async function demo(flags: ServeFlags & { lang: Language }): Promise<void> {
  const data = flags.data ?? (await mkdtemp(join(tmpdir(), "storyhall-demo-")));
  const cleanUp = async (): Promise<void> => {
    if (flags.data === undefined) await rm(data, { recursive: true, force: true });
  };
  const server = await serveUntilStopped(flags, data, cleanUp).catch((error: unknown) =>
    cleanUp().then(() => Promise.reject(error)),
  );
  const { stageDemo } = await import("../server/demo.ts");
  // Data that stays keeps the owner's place for a person.
  const temporary = flags.data === undefined && flags.database === undefined;
  const links = await stageDemo(server, flags.lang, temporary ? "owner" : "host");
  if (flags.json) printJson(links);
  else
    print(
      Object.entries(links)
        .map(([name, link]) => `${name}: ${link}`)
        .join("  "),
    );
}

export function demoCommand(): Command {
  const command = new Command("demo").description("run the server with a game waiting in its lobby");
  return withServeFlags(command, "where games are kept (default: a temporary folder)")
    .addOption(
      new Option("--lang <language>", "the language of the game")
        .choices(LANGUAGES)
        .default("ru")
        .env("STORYHALL_LANG"),
    )
    .action(demo);
}
