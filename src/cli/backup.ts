import { join } from "node:path";
import { Command } from "commander";
import type { Contents } from "../store/backup.ts";
import type { Store } from "../store/store.ts";
import { Mistake } from "../text/mistake.ts";
import { print, printJson } from "./output.ts";
import { existingData, type StoreFlags, USUAL_DATA, withStoreFlags } from "./serving.ts";

type Flags = StoreFlags & { json?: true };

const MOST_NAMED = 20;

function describeGaps({ missing, cause }: Contents): string {
  const lines = missing.slice(0, MOST_NAMED).map(({ hash, namedBy }) => `  ${hash}, named by ${namedBy}`);
  const more = missing.length > MOST_NAMED ? [`  and ${missing.length - MOST_NAMED} more; --json lists them all`] : [];
  const count = missing.length === 1 ? "1 picture or clip is" : `${missing.length} pictures and clips are`;
  return [`${count} missing or damaged:`, ...lines, ...more, ...(cause ? [cause] : [])].join("\n");
}

async function report(
  flags: Flags,
  { done, advice }: { done: string; advice: string },
  work: (store: Store) => Promise<Contents>,
): Promise<void> {
  const { openStore } = await import("../store/store.ts");
  const store = await openStore(flags.data ?? USUAL_DATA, flags);
  const contents = await work(store).finally(store.close);
  const { rooms, events, accounts, records } = contents.rows;
  if (flags.json) printJson(contents);
  else
    print(
      `${done}: ${accounts} accounts, ${rooms} rooms, ${events} events, ${records} records, ${contents.files} files.`,
    );
  if (contents.missing.length > 0) throw new Mistake(`${describeGaps(contents)}\n${advice}`);
}

async function runBackup(file: string, flags: Flags): Promise<void> {
  const data = existingData(flags);
  const { backUp } = await import("../store/backup.ts");
  const advice = `The archive holds all the rest. They were looked for in ${flags.files ?? join(data, "files")}: give the same --data and --files as the server has.`;
  await report({ ...flags, data }, { done: `Saved to ${file}`, advice }, (store) => backUp(store, file));
}

async function runRestore(file: string, flags: Flags): Promise<void> {
  const { restore } = await import("../store/restore.ts");
  const advice =
    "All the rest is restored. Copy them from the old server's files, or serve with the --files that holds them.";
  await report(flags, { done: "Restored", advice }, (store) => restore(store, file));
}

function archiveCommand(name: string, description: string): Command {
  return withStoreFlags(new Command(name).description(description).argument("<file>", "the archive")).option(
    "--json",
    "print JSON",
  );
}

export function backupCommand(): Command {
  return archiveCommand("backup", "save all data to one archive, also while serving").action(runBackup);
}

export function restoreCommand(): Command {
  return archiveCommand("restore", "fill an empty data folder or database from an archive").action(runRestore);
}
