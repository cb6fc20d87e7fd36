import type { HostCommand } from "../../rules/commands.ts";
import { withRows } from "../../rules/initiative.ts";
import type { PanelView } from "../../rules/panel-view.ts";

function after(view: PanelView, command: HostCommand): PanelView {
  const { show, pieces } = view;
  const changed = (change: Partial<typeof show>): PanelView => ({ ...view, show: { ...show, ...change } });
  switch (command.type) {
    case "arrange":
      return changed(command.change);
    case "party":
      return changed({ players: command.players, playersShown: command.shown });
    case "combatants":
      return changed({ initiative: withRows(show.initiative, command.rows) });
    case "token": {
      if (!pieces) return view;
      const tokens = pieces.tokens.map((token) => (token.id === command.id ? { ...token, ...command.change } : token));
      return { ...view, pieces: { ...pieces, tokens } };
    }
    // These are not predicted, and show when the server has answered.
    case "stroke":
    case "erase":
    case "clear-effects":
    case "pin":
    case "marker":
    case "trap":
    case "door":
    case "paint":
    case "cast":
    case "room":
    case "summon":
    case "walk":
    case "undo":
    case "redo":
    case "go":
    case "set-up":
    case "turn":
    case "set-timer":
    case "run-timer":
    case "cutscene":
    case "end":
      return view;
  }
}

/** The view with the lists and moves that are still on their way, so that a quick second edit builds on the first. */
export function expected(view: PanelView, pending: { command: HostCommand }[]): PanelView {
  return pending.reduce((current, { command }) => after(current, command), view);
}
