import { translator } from "../../../text/translator.ts";
import type { StageNumber } from "../../case/case.ts";
import { stageName } from "../../locales/game.ts";
import type { Section } from "./places.ts";

const STAGE_SECTIONS = { quiz: 1, map: 2, bet: 3, reconstruction: 4 } as const;
type StageSection = keyof typeof STAGE_SECTIONS;

export const studioWords = translator("studio");

const titles = translator("sectionTitle");

export const sectionHelp = translator("sectionHelp");

function isStage(section: Section): section is StageSection {
  return section in STAGE_SECTIONS;
}

export function stageOf(section: Section): StageNumber | undefined {
  return isStage(section) ? STAGE_SECTIONS[section] : undefined;
}

export function sectionTitle(section: Section): string {
  return isStage(section) ? stageName(STAGE_SECTIONS[section]) : titles(section);
}
