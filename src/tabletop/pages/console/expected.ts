import type { HostCommand } from "../../rules/commands.ts";
import { withRows } from "../../rules/initiative.ts";
import type { PanelView } from "../../rules/panel-view.ts";

function after(view: PanelView, command: HostCommand): PanelView {
  const { show, pieces } = view;
  switch (command.type) {
    case "arrange":
      return { ...view, show: { ...show, ...command.change } };
    case "party":
      return { ...view, show: { ...show, players: command.players, playersShown: command.shown } };
    case "combatants":
      return { ...view, show: { ...show, initiative: withRows(show.initiative, command.rows) } };
    case "token": {
      if (!pieces) return view;
      const tokens = pieces.tokens.map((token) => (token.id === command.id ? { ...token, ...command.change } : token));
      return { ...view, pieces: { ...pieces, tokens } };
    }
    default:
      return view;
  }
}

/** The view with the lists and moves that are still on their way, so that a quick second edit builds on the first. */
export function expected(view: PanelView, pending: { command: HostCommand }[]): PanelView {
  return pending.reduce((current, { command }) => after(current, command), view);
}
