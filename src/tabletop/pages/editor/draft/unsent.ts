import { z } from "zod";
import { recall } from "../../../../ui/memory.ts";
import { newId } from "../../../campaign/blank.ts";
import { CAMPAIGN_VERSION, type Campaign, campaign } from "../../../campaign/campaign.ts";
import { apartFrom, merge } from "./merge.ts";

export type Memory = Pick<Storage, "getItem" | "setItem">;

const byTab = z.record(z.string(), z.object({ base: campaign, mine: campaign }));

/** Edits that the server has not confirmed, kept in the browser so that they outlive the tab. */
export class Unsent {
  readonly #memory: Memory;
  readonly #key: string;
  readonly #tab = newId();
  #adopted: string[] = [];

  constructor(memory: Memory, campaignId: string) {
    this.#memory = memory;
    this.#key = `storyhall unsent ${CAMPAIGN_VERSION} ${campaignId}`;
  }

  /** The campaign with what any tab left unsent. This tab answers for those edits from its next `keep`. */
  restore(saved: Campaign): Campaign {
    const left = byTab.safeParse(this.#read()).data ?? {};
    this.#adopted = Object.keys(left);
    return Object.values(left).reduce((theirs, { base, mine }) => merge(base, mine, theirs), saved);
  }

  keep(base: Campaign, mine: Campaign): void {
    const all = this.#read();
    for (const tab of [this.#tab, ...this.#adopted.splice(0)]) delete all[tab];
    if (base !== mine) all[this.#tab] = { base: apartFrom(base, mine), mine: apartFrom(mine, base) };
    this.#memory.setItem(this.#key, JSON.stringify(all));
  }

  #read(): Record<string, unknown> {
    return { ...recall<Record<string, unknown>>(this.#memory, this.#key) };
  }
}
