import { produce } from "immer";
import type { Clock } from "../../../../live/clock.ts";
import type { Reply } from "../../../../ui/api.ts";
import { Autosave } from "../../../../ui/autosave/autosave.ts";
import { Unsent } from "../../../../ui/autosave/unsent.ts";
import type { Memory } from "../../../../ui/memory.ts";
import { CAMPAIGN_VERSION, type Campaign, type FileFacts, campaign as schema } from "../../../campaign/campaign.ts";
import { LIMITS } from "../../../campaign/limits.ts";
import { withoutLooseEnds } from "../../../campaign/loose-ends.ts";
import type { OpenCampaign } from "../../../server/campaigns.ts";
import { apartFrom, merge } from "./merge.ts";

export type Recipe = (campaign: Campaign) => void;

interface Needs {
  load(): Promise<Reply<OpenCampaign>>;
  save(body: { revision: number; campaign: Campaign }): Promise<Reply<{ revision: number }>>;
  memory: Memory;
  clock: Clock;
}

/** The campaign being edited. Each step of its history names the scene that was open, or null for the graph. */
export class CampaignAutosave extends Autosave<Campaign, string | null> {
  files: OpenCampaign["files"];

  constructor(id: string, { campaign, revision, files }: OpenCampaign, { load, save, memory, clock }: Needs) {
    const parse = (kept: unknown): Campaign | undefined => schema.safeParse(kept).data;
    super(
      { document: campaign, revision },
      {
        load: async () => {
          const reply = await load();
          if (!reply.ok) return reply;
          this.files = { ...this.files, ...reply.value.files };
          return { ok: true, value: { document: reply.value.campaign, revision: reply.value.revision } };
        },
        save: (over) => save({ revision: over.revision, campaign: over.document }),
        staleCode: "edited-elsewhere",
        merge,
        winner: "mine",
        unsent: new Unsent(memory, `storyhall unsent ${CAMPAIGN_VERSION} ${id}`, { apartFrom, parse }),
        clock,
      },
    );
    this.files = files;
  }

  /** False, with nothing changed, if the server would refuse the result: one such edit would block all later ones. */
  edit(recipe: Recipe, { group, scene = null }: { group?: string | undefined; scene?: string | null } = {}): boolean {
    const before = this.state.document;
    const edited = produce(before, (campaign) => void recipe(campaign));
    if (edited === before) return true;
    const after = withoutLooseEnds(edited);
    const isCrowded = Object.values(after).some((part) => Array.isArray(part) && part.length > LIMITS.entries);
    if (isCrowded || !schema.safeParse(apartFrom(after, before)).success) return false;
    this.commit(after, scene, group);
    return true;
  }

  addFile(file: FileFacts): void {
    this.files = { ...this.files, [file.id]: file };
    this.update();
  }
}
