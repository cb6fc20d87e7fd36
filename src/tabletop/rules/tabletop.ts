import type { Rules } from "../../live/rules.ts";
import { titleOf } from "../campaign/cards.ts";
import { type AimedCommand, hostCommand, screenCommand } from "./commands.ts";
import { decide } from "./decide.ts";
import { due } from "./due.ts";
import { EVENTS_VERSION, type ShowEvent, upcast } from "./events.ts";
import { evolve } from "./evolve.ts";
import { readGesture } from "./gestures.ts";
import { panelView } from "./panel-view.ts";
import { screenView } from "./screen-view.ts";
import type { Show } from "./show.ts";

export interface Tabletop {
  state: Show;
  command: AimedCommand;
  event: ShowEvent;
  job: never;
}

export interface ShowSummary {
  campaignId: string;
  cardTitle: string;
  ended: boolean;
}

export const tabletop: Rules<Tabletop> = {
  kind: "tabletop",
  version: EVENTS_VERSION,
  upcast,
  parse(role, input) {
    if (role === "host") return hostCommand.safeParse(input).data ?? null;
    return role === "screen" ? (screenCommand.safeParse(input).data ?? null) : null;
  },
  parseGesture: (role, input) => (role === "host" ? readGesture(input) : null),
  decide,
  evolve,
  audience: (_, { role }) => role,
  view(audience) {
    if (audience === "host") return panelView;
    // Any phone may take a player's seat in any room, and a show has nothing for it.
    return audience === "screen" ? screenView : {};
  },
  due,
  outage: (_, since) => [{ type: "cut-off", at: since }],
  summary: ({ campaign, campaignId, table, ended }): ShowSummary => ({
    campaignId,
    cardTitle: titleOf(campaign, table.card),
    ended,
  }),
};
