import type { Visitor } from "../../access/access.ts";
import type { Account } from "../../access/accounts.ts";
import type { Services } from "../../platform/feature.ts";
import { owned } from "../../platform/http/who.ts";
import type { Campaigns } from "./campaigns.ts";
import type { Saves } from "./saves.ts";
import type { Shows } from "./shows.ts";

export interface TabletopServices extends Services {
  campaigns: Campaigns;
  saves: Saves;
  shows: Shows;
  /** Keeps the store open until the job has ended. */
  beforeClose<Result>(job: Promise<Result>): Promise<Result>;
}

type Admit = (request: Visitor & { params: { campaign: string } }) => Promise<Account>;

/** Admits the host of the campaign in the address. */
export function itsHost({ who, campaigns }: TabletopServices): Admit {
  return async (request) => {
    const host = await who.hosts(request);
    owned(host, await campaigns.head(request.params.campaign));
    return host;
  };
}

/** The same, for what a show's panel reads of its campaign: the host's phone may ask too. */
export function itsConsole({ access, campaigns, shows }: TabletopServices): Admit {
  return async (request) => {
    const { campaign } = request.params;
    const host = await access.requireConsole(request, async (show) => (await shows.campaignOf(show)) === campaign);
    owned(host, await campaigns.head(campaign));
    return host;
  };
}
