import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describeFinding, worded } from "../../text/findings.ts";
import type { Language } from "../../text/language.ts";
import { Problem } from "../../text/message.ts";
import type { Case } from "./case.ts";
import { type CaseOnDisk, readCaseDirectory, readCaseOutline } from "./disk.ts";
import { hasErrors } from "./findings.ts";
import type { CaseOutline } from "./outline.ts";
import { readCase } from "./read.ts";

const SHIPPED = fileURLToPath(new URL("../../../content/cases", import.meta.url));

export interface LibraryCase<Folder = CaseOnDisk> {
  id: string;
  path: string;
  folder: Folder;
  editions: Case[];
}

export interface ShippedCase extends LibraryCase {
  /** Has the editions read by other means, such as a worker thread, unless they are known already. */
  preload(read: (folder: CaseOutline) => Promise<Case[]>): Promise<void>;
}

function editionsIn(path: string, folder: CaseOutline): Case[] {
  const { findings, editions } = readCase(folder);
  if (!hasErrors(findings)) return editions;
  const lines = findings.map((found) => describeFinding({ ...worded(found, "en"), file: join(path, found.file) }));
  throw new Problem("caseFolder.broken", { findings: lines.join("\n") });
}

/** A shipped case's folder bears its id, and its YAML is parsed on first use, so that the server starts sooner. */
function shippedCase(id: string): ShippedCase {
  const path = join(SHIPPED, id);
  const folder = readCaseDirectory(path);
  let editions: Case[] | undefined;
  return {
    id,
    path,
    folder,
    get editions() {
      editions ??= editionsIn(path, folder);
      return editions;
    },
    async preload(read) {
      editions ??= await read(folder);
    },
  };
}

async function shippedIds(): Promise<string[]> {
  const entries = await readdir(SHIPPED, { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).sort();
}

let shipped: Promise<ShippedCase[]> | undefined;

export function shippedCases(): Promise<ShippedCase[]> {
  shipped ??= shippedIds().then((ids) => ids.map(shippedCase));
  return shipped;
}

/** The path of a shipped case by its id, or of a case's folder or zip. */
export async function locateCase(idOrPath: string): Promise<string> {
  const ids = await shippedIds();
  const id = ids.find((name) => name === idOrPath.toLowerCase());
  if (id) return join(SHIPPED, id);
  if (existsSync(idOrPath)) return idOrPath;
  throw new Problem("caseFolder.absent", { name: idOrPath, ids: ids.join(", ") });
}

export async function findCase(idOrPath: string): Promise<LibraryCase<CaseOutline>> {
  const path = await locateCase(idOrPath);
  const folder = await readCaseOutline(path);
  const editions = editionsIn(path, folder);
  return { id: editions[0]?.id ?? "", path, folder, editions };
}

export function editionOf({ id, editions }: Pick<LibraryCase, "id" | "editions">, language: Language): Case {
  const edition = editions.find((candidate) => candidate.language === language);
  if (!edition) throw new Problem("caseFolder.no-edition", { id, language });
  return edition;
}
