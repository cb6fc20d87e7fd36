import { useSyncExternalStore } from "react";
import { currentLanguage, findLanguage, type Language, speak } from "../text/language.ts";
import { loadCatalogue } from "./catalogues.ts";
import { deviceMemory } from "./memory.ts";

const KEY = "storyhall language";
const RETRY_MS = 2000;

const listeners = new Set<() => void>();
let wanted: Language | undefined;

/** For pages that follow their game's language. Until its words arrive, the page stays in the one that it has. */
export async function showIn(language: Language): Promise<void> {
  wanted = findLanguage(language) ?? "en";
  for (const asked = wanted; asked === wanted; ) {
    try {
      await loadCatalogue(asked);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      continue;
    }
    if (asked !== wanted) return;
    document.documentElement.lang = asked;
    speak(asked);
    for (const listener of listeners) listener();
    return;
  }
}

export function chooseLanguage(language: Language): Promise<void> {
  deviceMemory.setItem(KEY, language);
  return showIn(language);
}

export function restoreLanguage(): Promise<void> {
  const linked = findLanguage(new URLSearchParams(location.search).get("lang"));
  if (linked) return chooseLanguage(linked);
  return showIn(findLanguage(deviceMemory.getItem(KEY), ...navigator.languages) ?? "en");
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useLanguage(): Language {
  return useSyncExternalStore(subscribe, currentLanguage);
}
