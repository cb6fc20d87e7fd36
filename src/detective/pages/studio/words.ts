import { translator } from "../../../text/translator.ts";
import { STAGE, type StageKind, type StageNumber } from "../../case/case.ts";
import { stageName } from "../../locales/game.ts";
import type { Section } from "./navigation.ts";

export const studioWords = translator("studio");

const titles = translator("sectionTitle");

export const sectionHelp = translator("sectionHelp");

function isStage(section: Section): section is StageKind {
  return section in STAGE;
}

export function stageOf(section: Section): StageNumber | undefined {
  return isStage(section) ? STAGE[section] : undefined;
}

export function sectionTitle(section: Section): string {
  return isStage(section) ? stageName(STAGE[section]) : titles(section);
}
