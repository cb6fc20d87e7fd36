import { join } from "node:path";
import { normalizePath, runnerImport } from "vite";
import { ROOT } from "./run.js";

export const CATALOGUES_MODULE = normalizePath(join(ROOT, "src/text/catalogues.ts"));
export const NARRATIVE_FEATURES = ["narrative", "text"];

export async function readCatalogues() {
  return (await runnerImport(CATALOGUES_MODULE, { configFile: false, logLevel: "warn" })).module;
}

/** A module that stands in for `text/catalogues.ts` and reads no file, so that it can be bundled. */
export async function inlineCatalogues(features) {
  const { LANGUAGES, readCatalogue } = await readCatalogues();
  const entries = LANGUAGES.map((language) => [language, readCatalogue(language, features)]);
  return `export const LANGUAGES = ${JSON.stringify(LANGUAGES)};\nexport const CATALOGUES = new Map(${JSON.stringify(entries)});\n`;
}
