import { LANGUAGES, nameOfLanguage } from "../../../text/language.ts";
import { isCode, say } from "../../../text/message.ts";
import { translator } from "../../../text/translator.ts";
import type { Path } from "../../case/findings.ts";
import { STORIES } from "../../case/layout.ts";
import type { Manuscript } from "../../case/manuscript.ts";
import { storyTitle } from "../prepare/words.ts";
import { caption } from "./names.ts";
import { sectionOf } from "./navigation.ts";
import { sectionTitle } from "./words.ts";

const t = translator("studioBreadcrumb");

/** The person, document or question that a target lies in. */
function holderOf(manuscript: Manuscript, target: Path): string {
  const [list, item, row] = target;
  const suspect = ["suspects", manuscript.ids(["suspects"]).indexOf(String(row))];
  const holder = list === "map" && item === "suspects" ? suspect : target.slice(0, list === "quiz" ? 3 : 2);
  if (typeof holder.at(-1) !== "number") return "";
  return ["name", "title", "label"].map((key) => caption(manuscript, [...holder, key])).find(Boolean) ?? "";
}

function within(manuscript: Manuscript, target: Path): string[] {
  const [list, item] = target;
  const story = STORIES.find((name) => name === item);
  if (list === "stories" && story) return [storyTitle(story)];
  if (list === "source") return [t("line", { line: item })];
  if (list === "examples") return [String(item ?? ""), t("line", { line: target[3] })];
  // The case's own id is no name in a rule.
  if (list === "id") return [];
  if (list === "unknowns") return [String(item ?? "")];
  const keys = target.map((step) => `studioBreadcrumb.${step}`).filter(isCode);
  return [holderOf(manuscript, target), keys.map((code) => say({ code })).join(", ")];
}

/** A target in the author's own words: the section, what is open in it, and the field. */
export function breadcrumb(manuscript: Manuscript, target: Path): string {
  const language = manuscript.languages.length > 1 && LANGUAGES.find((it) => target.includes(it));
  const edition = language && nameOfLanguage(language);
  return [sectionTitle(sectionOf(target)), ...within(manuscript, target), edition].filter(Boolean).join(" · ");
}
