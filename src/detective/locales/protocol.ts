import type { Language } from "../../text/language.ts";
import { translator } from "../../text/translator.ts";
import type { Case } from "../case/case.ts";
import type { ProtocolEntry } from "../rules/protocol.ts";
import { fieldName, positionName, words } from "./game.ts";

const actions = translator("protocolAction");

export function describeEntry(
  entry: ProtocolEntry,
  played: Case,
  language: Language,
): { action: string; subject: string } {
  const { position, stage, field } = entry;
  const subjects = [
    position && positionName(position, language),
    position?.at === "REVEAL" && words("slide", { slide: position.slide + 1 }, language),
    stage && words("stage", { stage }, language),
    field && fieldName(played, field, language),
  ];
  return { action: actions(entry.action, {}, language), subject: subjects.filter(Boolean).join(" · ") };
}
