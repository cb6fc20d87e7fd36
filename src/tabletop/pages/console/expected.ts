import type { HostCommand } from "../../rules/commands.ts";
import { withRows } from "../../rules/initiative.ts";
import type { PanelView } from "../../rules/panel-view.ts";

/** Only these commands are predicted. The rest show when the server has answered. */
function after(view: PanelView, command: HostCommand): PanelView {
  const { show, pieces } = view;
  const changed = (change: Partial<typeof show>): PanelView => ({ ...view, show: { ...show, ...change } });
  if (command.type === "arrange") return changed(command.change);
  if (command.type === "party") return changed({ players: command.players, playersShown: command.shown });
  if (command.type === "combatants") return changed({ initiative: withRows(show.initiative, command.rows) });
  if (command.type !== "token" || !pieces) return view;
  const tokens = pieces.tokens.map((token) => (token.id === command.id ? { ...token, ...command.change } : token));
  return { ...view, pieces: { ...pieces, tokens } };
}

/** The view with the lists and moves that are still on their way, so that a quick second edit builds on the first. */
export function expected(view: PanelView, pending: { command: HostCommand }[]): PanelView {
  return pending.reduce((current, { command }) => after(current, command), view);
}
