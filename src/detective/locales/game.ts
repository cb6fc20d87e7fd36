import { formatDate } from "../../text/dates.ts";
import type { Language } from "../../text/language.ts";
import { translator } from "../../text/translator.ts";
import { type Case, type Field, STAGE_KIND, type StageNumber, type Suspect } from "../case/case.ts";
import { findField } from "../rules/answers.ts";
import type { Position } from "../rules/position.ts";

export const words = translator("night");

export const topics = translator("topic");

export function kindName(stage: StageNumber): string {
  return words(STAGE_KIND[stage]);
}

export function stageName(stage: StageNumber): string {
  return `${words("stage", { stage })} · ${kindName(stage)}`;
}

export function positionName(position: Position, language?: Language): string {
  if (position.at === "STAGE")
    return `${words("stage", { stage: position.stage }, language)}: ${words(position.step, {}, language)}`;
  return words(position.at, { stage: "stage" in position ? position.stage : undefined }, language);
}

export function fieldLabel({ label, topic }: Pick<Field, "label" | "topic">, language?: Language): string {
  return label ?? topics(topic, {}, language);
}

/** A field's name away from its form. */
export function nameWithSuspect(
  field: Pick<Field, "label" | "topic" | "suspect">,
  suspects: Suspect[],
  language?: Language,
): string {
  const suspect = suspects.find(({ id }) => id === field.suspect);
  return suspect ? `${suspect.name} · ${topics(field.topic, {}, language)}` : fieldLabel(field, language);
}

export function fieldName(played: Case, id: string, language?: Language): string {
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
  // Russian and its neighbours put a word for "year" after the figure, which no poster has.
  return date && formatDate(date, format).replace(/(\d{4})\s\p{L}\.$/u, "$1");
}

export function clockTime(at: number): string {
  return formatDate(at, { timeStyle: "medium" });
}
