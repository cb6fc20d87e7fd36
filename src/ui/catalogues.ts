import type { Catalogue } from "../text/catalogues.ts";

// In a page, the bundler puts this in the place of `text/catalogues.ts`, and links the page's words in each language.

const links = [...document.querySelectorAll<HTMLLinkElement>("link[rel=alternate][hreflang]")];

export const LANGUAGES: string[] = links.map(({ hreflang }) => hreflang);
export const CATALOGUES = new Map<string, Catalogue>();

export async function loadCatalogue(language: string): Promise<void> {
  const link = links.find(({ hreflang }) => hreflang === language);
  if (!link || CATALOGUES.has(language)) return;
  const response = await fetch(link.href);
  if (!response.ok) throw new Error(`${link.href}: ${response.status}`);
  CATALOGUES.set(language, await response.json());
}
