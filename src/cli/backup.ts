import { Command } from "commander";
import type { Contents } from "../store/backup.ts";
import type { Store } from "../store/store.ts";
import { print, printJson } from "./output.ts";
import { existingData, type StoreFlags, USUAL_DATA, withStoreFlags } from "./serving.ts";

type Flags = StoreFlags & { json?: true };

async function report(flags: Flags, done: string, work: (store: Store) => Promise<Contents>): Promise<void> {
  const { openStore } = await import("../store/store.ts");
  const store = await openStore(flags.data ?? USUAL_DATA, flags.database, flags.files);
  const contents = await work(store).finally(store.close);
  const { rooms, events, accounts, records } = contents.rows;
  if (flags.json) printJson(contents);
  else
    print(
      `${done}: ${accounts} accounts, ${rooms} rooms, ${events} events, ${records} records, ${contents.files} files.`,
    );
}

async function runBackup(file: string, flags: Flags): Promise<void> {
  const data = existingData(flags);
  const { backUp } = await import("../store/backup.ts");
  await report({ ...flags, data }, `Saved to ${file}`, (store) => backUp(store, file));
}

async function runRestore(file: string, flags: Flags): Promise<void> {
  const { restore } = await import("../store/restore.ts");
  await report(flags, "Restored", (store) => restore(store, file));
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
