import type { Context } from "../../live/rules.ts";
import { sceneOf } from "../campaign/cards.ts";
import { decideOnCard, lookAround } from "./card-commands.ts";
import type { AimedCommand, CommandOf } from "./commands.ts";
import { type Decision, refuse } from "./refusals.ts";
import { hasChanged, snapshotFor } from "./saving.ts";
import { cardStateOf, type Show } from "./show.ts";
import { runTimer, setTimer } from "./timer.ts";

function go({ campaign, table, trail }: Show, command: CommandOf<"go">): Decision {
  const card = command.card ?? trail.at(-1);
  if (card === undefined || card === table.card) return [];
  if (!sceneOf(campaign, card)) return refuse("gone");
  if (table.initiative && !command.leaveCombat) return refuse("in-combat");
  return [{ type: "went", card, back: command.card === null }];
}

export function decide(show: Show, { on, ...command }: AimedCommand, context: Context): Decision {
  if (show.ended) return command.type === "end" ? [] : refuse("show-ended");
  if (on !== undefined && on !== show.table.card) return refuse("card-changed");
  const cardState = cardStateOf(show);
  switch (command.type) {
    case "go":
      return go(show, command);
    case "set-up":
      return [{ type: "set-up", change: command.change }, ...(command.change.sight ? lookAround(cardState) : [])];
    case "set-timer":
      return setTimer(command.ms);
    case "run-timer":
      return runTimer(show.table.timer, command.running, context.now);
    case "rolled":
      return [command];
    case "tick":
      return [{ type: "ticked" }];
    case "begin-save":
      // A repeat of a press must write the same table as the first, whichever of them reaches the disk.
      return snapshotFor(show, command.press) ? [] : [{ type: "save-begun", press: command.press }];
    case "finish-save":
      return show.saving?.press === command.press ? [{ type: "save-finished" }] : [];
    case "forget-save":
      return show.saved?.press === command.press ? [{ type: "save-lost" }] : [];
    case "ask-to-end":
      return [{ type: "end-asked" }];
    case "end":
      // Checked here as well as in the dialog, so that no way out can skip the question.
      return hasChanged(show) && !command.discard ? refuse("unsaved") : [{ type: "ended" }];
    default:
      return cardState ? decideOnCard(show, cardState, command, context) : refuse("no-card");
  }
}
