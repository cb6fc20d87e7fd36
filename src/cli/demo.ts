import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import type { Language } from "../text/language.ts";
import { print, printJson } from "./output.ts";
import { languageFlag, type ServeFlags, serveUntilStopped, withServeFlags } from "./serving.ts";

async function demo(flags: ServeFlags & { lang: Language }): Promise<void> {
  const data = flags.data ?? (await mkdtemp(join(tmpdir(), "storyhall-demo-")));
  const cleanUp = async (): Promise<void> => {
    if (flags.data === undefined) await rm(data, { recursive: true, force: true });
  };
  const server = await serveUntilStopped(flags, data, cleanUp).catch((error: unknown) =>
    cleanUp().then(() => Promise.reject(error)),
  );
  const { stageDemo } = await import("../server/demo.ts");
  // Data that outlives the demo must leave the owner's account for a person to make.
  const temporary = flags.data === undefined && flags.database === undefined;
  const links = await stageDemo(server, flags.lang, temporary ? "owner" : "host");
  if (flags.json) return printJson(links);
  const named = Object.entries(links).map(([name, link]) => `${name}: ${link}`);
  print(named.join("  "));
}

export function demoCommand(): Command {
  const command = new Command("demo").description("run the server with a game waiting in its lobby");
  return withServeFlags(command, "where games are kept (default: a temporary folder)")
    .addOption(languageFlag().env("STORYHALL_LANG"))
    .action(demo);
}
