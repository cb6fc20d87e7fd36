import { formatDate } from "../../../text/dates.ts";
import { currentLanguage } from "../../../text/language.ts";
import { translator } from "../../../text/translator.ts";
import type { StoryName } from "../../case/layout.ts";
import { longDate, words } from "../../locales/game.ts";
import type { CaseVersion } from "../../server/library/case-routes.ts";
import type { Order } from "../../server/library/records.ts";

export const caseWords = translator("caseCard");
export const versionWords = translator("caseVersion");

export function storyTitle(name: StoryName): string {
  if (name === "truth" || name === "clues" || name === "decoy" || name === "hook") return words(name);
  return name === "interlude" ? caseWords("interlude") : caseWords("briefing", { stage: name.slice(-1) });
}

export function oneDecimal(value: number): string {
  return value.toLocaleString(currentLanguage(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

export function orderFacts({ host, difficulty, date }: Order): string {
  return [host.name, caseWords(difficulty), longDate(date).replaceAll(" ", "\u00a0")].filter(Boolean).join(" · ");
}

export function titleOfVersion({ titles }: CaseVersion): string {
  return (titles.find(({ language }) => language === currentLanguage()) ?? titles[0])?.title ?? "…";
}

/** Who put the version in the library, and when. */
export function originOfVersion({ by, changedAt }: CaseVersion): string {
  const when = changedAt ? formatDate(changedAt, { dateStyle: "medium", timeStyle: "short" }) : versionWords("undated");
  return [by, when].filter(Boolean).join(", ");
}

export function occasion({ venue, date }: { venue: string; date: string }): string {
  return [venue, longDate(date)].filter(Boolean).join(", ");
}
