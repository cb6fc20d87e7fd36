import { join } from "node:path";
import { Command } from "commander";
import type { Contents } from "../store/backup.ts";
import type { Store } from "../store/store.ts";
import { type Message, message, Problem } from "../text/message.ts";
import { print, printJson } from "./output.ts";
import { existingData, type StoreFlags, USUAL_DATA, withStoreFlags } from "./serving.ts";

type Flags = StoreFlags & { json?: true };

const MOST_NAMED = 20;

function gapsIn({ missing, cause }: Contents, advice: Message): Problem {
  const lines: (Message | string)[] = missing.slice(0, MOST_NAMED).map((file) => message("backup.named-by", file));
  if (missing.length > MOST_NAMED) lines.push(message("backup.more", { more: missing.length - MOST_NAMED }));
  if (cause) lines.push(cause);
  const list = lines.reduce((first, second) => message("backup.lines", { first, second }));
  return new Problem("backup.missing", { count: missing.length, list, advice });
}

async function report(
  flags: Flags,
  { done, advice }: { done: string; advice: Message },
  work: (store: Store) => Promise<Contents>,
): Promise<void> {
  const { openStore } = await import("../store/store.ts");
  const store = await openStore(flags.data ?? USUAL_DATA, flags);
  const contents = await work(store).finally(store.close);
  const { rooms, events, accounts, records } = contents.rows;
  const counts = `${accounts} accounts, ${rooms} rooms, ${events} events, ${records} records, ${contents.files} files`;
  if (flags.json) printJson(contents);
  else print(`${done}: ${counts}.`);
  if (contents.missing.length > 0) throw gapsIn(contents, advice);
}

async function runBackup(file: string, flags: Flags): Promise<void> {
  const data = existingData(flags);
  const { backUp } = await import("../store/backup.ts");
  const advice = message("backup.saved-rest", { place: flags.files ?? join(data, "files") });
  await report({ ...flags, data }, { done: `Saved to ${file}`, advice }, (store) => backUp(store, file));
}

async function runRestore(file: string, flags: Flags): Promise<void> {
  const { restore } = await import("../store/restore.ts");
  const advice = message("backup.restored-rest");
  await report(flags, { done: "Restored", advice }, (store) => restore(store, file));
}

function archiveCommand(name: string, description: string): Command {
  const command = new Command(name).description(description).argument("<file>", "the archive");
  return withStoreFlags(command).option("--json", "print JSON");
}

export function backupCommand(): Command {
  return archiveCommand("backup", "save all data to one archive, also while serving").action(runBackup);
}

export function restoreCommand(): Command {
  return archiveCommand("restore", "fill an empty data folder or database from an archive").action(runRestore);
}
