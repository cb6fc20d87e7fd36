import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describeFinding, worded } from "../../text/findings.ts";
import type { Language } from "../../text/language.ts";
import { Problem } from "../../text/message.ts";
import type { Case } from "./case.ts";
import { withEliminations } from "./compile.ts";
import { type CaseOnDisk, readCaseDirectory, readCaseOutline } from "./disk.ts";
import { hasErrors } from "./findings.ts";
import { CASE_FILE } from "./layout.ts";
import { type CaseOutline, textIn } from "./outline.ts";
import { readCase } from "./read.ts";

const SHIPPED = fileURLToPath(new URL("../../../content/cases", import.meta.url));
export const SOLVED = fileURLToPath(new URL("../../../dist/eliminations", import.meta.url));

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

/** Named by the content of `case.yaml`, so that an edited case never gets what the build found for the old one. */
export function eliminationsPath(folder: CaseOutline): string {
  return join(SOLVED, `${createHash("sha256").update(textIn(folder, CASE_FILE)).digest("hex")}.json`);
}

function withBuiltEliminations(editions: Case[], folder: CaseOutline): Case[] {
  const path = eliminationsPath(folder);
  return existsSync(path) ? withEliminations(editions, JSON.parse(readFileSync(path, "utf8"))) : editions;
}

function editionsIn(path: string, folder: CaseOutline): Case[] {
  const { findings, editions } = readCase(folder);
  if (!hasErrors(findings)) return withBuiltEliminations(editions, folder);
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
      editions ??= withBuiltEliminations(await read(folder), folder);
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
