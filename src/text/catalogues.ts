import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

// This is how the sources read their catalogues. The build puts the same data inline, and a page fetches its own.

export type Catalogue = Record<string, string>;

const SOURCE = join(import.meta.dirname, "..");
const FIRST = ["ru", "en"];

/** A language exists once `text/locales` has a folder for it. */
export const LANGUAGES: string[] = [...new Set([...FIRST, ...readdirSync(join(SOURCE, "text/locales")).sort()])].filter(
  (name) => !name.includes("."),
);

export const FEATURES = readdirSync(SOURCE).filter((name) => existsSync(join(SOURCE, name, "locales")));

/** The files in `FEATURE/locales/LANGUAGE`, each as its path and its entries. */
export function filesOf(feature: string, language: string): [path: string, entries: Catalogue][] {
  const folder = join(SOURCE, feature, "locales", language);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  return names.map((name) => [join(folder, name), JSON.parse(readFileSync(join(folder, name), "utf8"))]);
}

export function readCatalogue(language: string, features = FEATURES): Catalogue {
  const files = features.flatMap((feature) => filesOf(feature, language));
  return Object.assign({}, ...files.map(([, entries]) => entries));
}

export const CATALOGUES: Map<string, Catalogue> = new Map(LANGUAGES.map((name) => [name, readCatalogue(name)]));
