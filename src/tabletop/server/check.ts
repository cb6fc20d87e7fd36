import type { Language } from "../../text/language.ts";
import type { Campaign, Media } from "../campaign/campaign.ts";
import { titleOf, unreachableCards } from "../campaign/cards.ts";
import { filesUsed } from "../campaign/files.ts";
import { readCutscene } from "./cutscenes.ts";

export interface Problem {
  kind: "missing-file" | "no-picture" | "unreachable" | "cutscene";
  /** The scene, card, creature or material. */
  id: string;
  name: string;
  detail: string;
}

export function checkCampaign(campaign: Campaign, media: Record<string, Media>, language: Language): Problem[] {
  const problem = (kind: Problem["kind"], { id, name }: { id: string; name: string }, detail = ""): Problem[] => [
    { kind, id, name, detail },
  ];
  return [
    ...filesUsed(campaign).flatMap(({ file, by }) => (media[file] ? [] : problem("missing-file", by))),
    ...unreachableCards(campaign).flatMap((id) => problem("unreachable", { id, name: titleOf(campaign, id) })),
    ...campaign.scenes.flatMap((scene) => {
      const { errors, missing } = readCutscene(scene, media, language);
      return [
        ...(scene.picture === null && scene.walls.length > 0 ? problem("no-picture", scene) : []),
        ...missing.flatMap((path) => problem("missing-file", scene, path)),
        ...errors.flatMap(({ line, message }) => problem("cutscene", scene, `${line}: ${message}`)),
      ];
    }),
  ];
}
