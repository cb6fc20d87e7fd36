import { z } from "zod";
import { task } from "../../platform/work/task.ts";
import { mustDecode } from "../../store/record-kind.ts";
import type { Language } from "../../text/language.ts";
import { say } from "../../text/message.ts";
import { titleOf, unreachableCards } from "../campaign/cards.ts";
import { filesUsed } from "../campaign/files.ts";
import { LIMITS } from "../campaign/limits.ts";
import { CAMPAIGN, type StoredCampaign } from "./campaigns.ts";
import { readCutscene } from "./cutscenes.ts";

export const campaignFinding = z.object({
  kind: z.enum(["missing-file", "no-picture", "unreachable", "cutscene"]),
  /** The scene, card, creature or material. */
  id: z.string(),
  name: z.string(),
  detail: z.string(),
});
export type CampaignFinding = z.infer<typeof campaignFinding>;

export const checkCampaign = task(import.meta.url, (stored: StoredCampaign & { language: Language }) => {
  const { media, language } = stored;
  const campaign = mustDecode(CAMPAIGN, stored);
  const findings: CampaignFinding[] = [];
  const report = (kind: CampaignFinding["kind"], { id, name }: { id: string; name: string }, detail = ""): void => {
    if (findings.length < LIMITS.findings) findings.push({ kind, id, name, detail });
  };
  for (const { file, by } of filesUsed(campaign)) if (!media[file]) report("missing-file", by);
  for (const id of unreachableCards(campaign)) report("unreachable", { id, name: titleOf(campaign, id) });
  for (const scene of campaign.scenes) {
    const { errors, missing } = readCutscene(scene, media);
    if (scene.picture === null && scene.walls.length > 0) report("no-picture", scene);
    for (const path of missing) report("missing-file", scene, path);
    for (const { line, said } of errors) report("cutscene", scene, `${line}: ${say(said, language)}`);
  }
  return findings;
});
