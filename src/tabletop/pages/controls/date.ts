import { currentLanguage } from "../../../text/language.ts";

export function dateAndTime(at: number): string {
  return new Date(at).toLocaleString(currentLanguage() === "en" ? "en-GB" : "ru", {
    dateStyle: "medium",
    timeStyle: "short",
  });
}
