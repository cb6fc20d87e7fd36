import { z } from "zod";
import type { Access, Visitor } from "../../access/access.ts";
import type { Account } from "../../access/accounts.ts";
import type { Store } from "../../store/store.ts";
import { id } from "../campaign/campaign.ts";
import type { Campaigns } from "./campaigns.ts";
import type { Saves } from "./saves.ts";
import type { Shows } from "./shows.ts";

/** What the routes work with. */
export interface Desk {
  access: Access;
  store: Store;
  campaigns: Campaigns;
  saves: Saves;
  shows: Shows;
}

export const inCampaign = z.object({ campaign: id });

export async function ownerOf(
  { access, campaigns }: Desk,
  request: Visitor & { params: { campaign: string } },
): Promise<Account> {
  const host = await access.require(request, "host");
  await campaigns.mustOwn(host.id, request.params.campaign);
  return host;
}

/** The same, for what a show's panel reads of its campaign: the host's phone may ask too. */
export async function mustRun(
  { access, campaigns, shows }: Desk,
  request: Parameters<typeof ownerOf>[1],
): Promise<void> {
  const { campaign } = request.params;
  const host = await access.requireConsole(request, async (show) => (await shows.campaignOf(show)) === campaign);
  await campaigns.mustOwn(host.id, campaign);
}
