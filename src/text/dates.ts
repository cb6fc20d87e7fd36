import { currentLanguage, type Language } from "./language.ts";
import { say } from "./message.ts";

/** Each catalogue names the region whose way of writing dates it follows. */
export function formatDate(
  at: number | string,
  format: Intl.DateTimeFormatOptions,
  language: Language = currentLanguage(),
): string {
  return new Date(at).toLocaleString(say({ code: "text.region" }, language), format);
}
