import { formatDate } from "../../text/dates.ts";
import type { Language } from "../../text/language.ts";
import { currentLanguage } from "../../text/language.ts";
import { translator } from "../../text/translator.ts";
import type { Case, Field, StageNumber, Suspect } from "../case/case.ts";
import { findField } from "../rules/answers.ts";
import type { Position } from "../rules/position.ts";

export const words = translator("night");

export const topics = translator("topic");

export function stageName(stage: StageNumber): string {
  return `${words("stage", { stage })} · ${words(`kind${stage}`)}`;
}

export function positionName(position: Position, language: Language = currentLanguage()): string {
  if (position.at === "STAGE")
    return `${words("stage", { stage: position.stage }, language)}: ${words(position.step, {}, language)}`;
  return words(position.at, { stage: "stage" in position ? position.stage : undefined }, language);
}

export function fieldLabel(
  { label, topic }: Pick<Field, "label" | "topic">,
  language: Language = currentLanguage(),
): string {
  return label ?? topics(topic, {}, language);
}

/** A field's name away from its form. */
export function nameWithSuspect(
  field: Pick<Field, "label" | "topic" | "suspect">,
  suspects: Suspect[],
  language: Language = currentLanguage(),
): string {
  const suspect = suspects.find(({ id }) => id === field.suspect);
  return suspect ? `${suspect.name} · ${topics(field.topic, {}, language)}` : fieldLabel(field, language);
}

export function fieldName(played: Case, id: string, language: Language = currentLanguage()): string {
  const field = findField(played, id)?.field;
  return field ? nameWithSuspect(field, played.suspects, language) : id;
}

/** With a true minus sign, and a plus if asked. */
export function figure(points: number, signed = false): string {
  return points < 0 ? `−${-points}` : `${signed && points > 0 ? "+" : ""}${points}`;
}

export function ordinal(place: number): string {
  return words("ordinal", { ordinal: place });
}

export function placeName(place: number): string {
  return words("nthPlace", { place: ordinal(place) });
}

export function inPoints(points: number): string {
  return words("points", { count: points }).replace("-", "−");
}

export function longDate(date: string): string {
  const format = { day: "numeric", month: "long", year: "numeric", timeZone: "UTC" } as const;
  const written = date && formatDate(date, format);
  return written.replace(/\sг\.$/, "");
}

export function clockTime(at: number): string {
  return new Date(at).toLocaleTimeString("en-GB");
}
