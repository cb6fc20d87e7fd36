import type { Slot } from "../../script/ir.ts";
import { type Page, plainPage } from "../../script/markup.ts";
import { own } from "../../script/own.ts";
import type { Core } from "../core.ts";
import type { Choice, DialogLine, LineOptions, Speaker } from "./line.ts";

/** A line as the player meets it: translated, and filled in from the registry of speakers. */
export interface Showing {
  line: DialogLine;
  page: number;
  pages: Page[];
  choices: Choice[];
  speakerId: string;
  speakerName: string;
  expression: string;
  portrait: string | null;
  slot: Slot;
  voice: string | null;
  textBlip: string | null;
}

export function portraitOf(speaker: Speaker | undefined, expression = ""): string | undefined {
  return own(speaker?.portraits, expression) ?? speaker?.portraits?.neutral ?? speaker?.portrait;
}

export function prepareLine({ cast, wording }: Core, line: DialogLine, page: number): Showing {
  const { speaker: speakerId = "", expression = "", plain } = line;
  const speaker = cast.get(speakerId);
  const pages: Page[] = [];
  for (const text of line.pages) pages.push(...(plain ? [plainPage(text)] : wording.pages(text)));
  if (pages.length === 0) pages.push(plainPage(""));
  return {
    line,
    page: Math.min(page, pages.length - 1),
    pages,
    choices: plain ? line.choices : line.choices.map((choice) => ({ ...choice, text: wording.plain(choice.text) })),
    speakerId,
    speakerName: speakerId && wording.plain(line.name ?? speaker?.name ?? speakerId),
    expression,
    portrait: line.portrait ?? portraitOf(speaker, expression) ?? line.defaultPortrait ?? null,
    slot: line.slot ?? speaker?.slot ?? "center",
    voice: line.voice === undefined ? (speaker?.voice ?? null) : line.voice,
    textBlip: line.textBlip === undefined ? (speaker?.textBlip ?? null) : line.textBlip,
  };
}

export function lineId({ line, page }: Showing): string {
  return `${line.definition}:${line.node}:${page}`;
}

export function prefetchLine({ cast, prefetcher }: Core, line: Omit<LineOptions, "slot">): void {
  const speaker = cast.get(line.speaker ?? "");
  prefetcher.request(line.portrait ?? portraitOf(speaker, line.expression), "texture");
  prefetcher.request(line.voice ?? speaker?.voice, "sound");
  prefetcher.request(line.textBlip ?? speaker?.textBlip, "sound");
}
