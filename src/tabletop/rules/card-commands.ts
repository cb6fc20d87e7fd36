import type { Context } from "../../live/rules.ts";
import { byId } from "../campaign/cards.ts";
import type { CommandOf, HostCommand } from "./commands.ts";
import { castSpell } from "./effects.ts";
import type { Edit, ShowEvent } from "./events.ts";
import { passTurn, withRows } from "./initiative.ts";
import { muster, whatPlayersSee } from "./party.ts";
import { routeOf, travelledBy } from "./paths.ts";
import { markersOf, tokensOf } from "./pieces.ts";
import { type Decision, freshId, refuse } from "./refusals.ts";
import { roomAround } from "./room-outline.ts";
import type { Initiative } from "./save.ts";
import type { CardState, Show } from "./show.ts";

function edited(...edits: Edit[]): ShowEvent[] {
  return edits.length > 0 ? [{ type: "edited", edits }] : [];
}

function fight(initiative: Initiative | null): ShowEvent[] {
  return [{ type: "initiative-set", initiative, undoable: true }];
}

/** What a move reveals is one step of undo with the move. */
function withSight({ setup }: Show, cardState: CardState, edit: Edit, mover?: string): ShowEvent[] {
  return edited(edit, ...(setup.sight ? whatPlayersSee(cardState, [edit], mover) : []));
}

function changeToken(show: Show, cardState: CardState, command: CommandOf<"token">, now: number): Decision {
  const token = byId(tokensOf(cardState, now), command.id);
  if (!token) return refuse("gone");
  return token.kind === "player" ? withSight(show, cardState, command, token.id) : edited(command);
}

function summon(
  { table }: Show,
  { campaign }: CardState,
  { npc, at, hidden }: CommandOf<"summon">,
  id: string,
): Decision {
  if (!byId(campaign.npcs, npc)) return refuse("gone");
  const copies = Object.values(table.layers).flatMap(({ summoned }) => summoned.filter(({ figure }) => figure === npc));
  const number = copies.reduce((most, copy) => Math.max(most, copy.number), 0) + 1;
  return edited({ type: "summon", token: { id, figure: npc, number, at, hidden } });
}

function gatherParty(show: Show, cardState: CardState, command: CommandOf<"party">): Decision {
  const players = cardState.campaign.players.map(({ id }) => id).filter((id) => command.players.includes(id));
  const shown = command.shown && players.length > 0;
  const at = shown ? muster(cardState, players, show.table.camera) : cardState.layer.party.at;
  return [
    { type: "arranged", change: { players } },
    ...withSight(show, { ...cardState, players }, { type: "party", shown, at }),
  ];
}

function walk({ scene, layer, walks }: CardState, { id, action }: CommandOf<"walk">, now: number): Decision {
  const route = routeOf(scene, byId(scene.tokens, id));
  if (!route || layer.tokens[id]?.removed) return refuse("gone");
  const travelled = travelledBy(route, walks[id] ?? { travelled: 0, since: null }, now);
  if (action === "pause") return [{ type: "walk-set", id, travelled, going: false }];
  const afresh = action === "rewind" || travelled >= route.length;
  return [
    ...edited({ type: "return-to-path", id }),
    { type: "walk-set", id, travelled: afresh ? 0 : travelled, going: action === "go" },
  ];
}

/** A row may outlive its token, but cannot begin with one that is not on this card. */
function enlist(before: Initiative | null, cardState: CardState, { rows }: CommandOf<"combatants">): Decision {
  const standing = [...cardState.scene.tokens, ...cardState.layer.summoned, ...cardState.campaign.players];
  const known = new Set([null, ...standing.map(({ id }) => id), ...(before?.rows ?? []).map(({ token }) => token)]);
  const present = rows.filter(({ token }) => known.has(token));
  return fight(withRows(before, present));
}

/** A host's command needs a card unless it is listed here. */
type CardCommand = Exclude<HostCommand, { type: "go" | "set-up" | "set-timer" | "run-timer" | "end" }>;

export function decideOnCard(show: Show, cardState: CardState, command: CardCommand, context: Context): Decision {
  const { scene } = cardState;
  const { initiative } = show.table;
  const history = show.histories[cardState.key];
  switch (command.type) {
    case "stroke":
    case "paint":
    case "erase":
    case "clear-effects":
      return edited(command);
    case "room": {
      const rings = roomAround(scene, command.at);
      if (rings.length === 0) return refuse("no-room");
      return edited({ type: "stroke", stroke: { shape: "area", reveal: command.reveal, rings } });
    }
    case "token":
      return changeToken(show, cardState, command, context.now);
    case "summon":
      return summon(show, cardState, command, freshId(context));
    case "party":
      return gatherParty(show, cardState, command);
    case "walk":
      return walk(cardState, command, context.now);
    case "pin":
      return byId([...scene.markers, ...cardState.layer.pins], command.marker.id) ? [] : edited(command);
    case "marker":
      return byId(markersOf(cardState), command.id) ? edited(command) : refuse("gone");
    case "trap":
      return byId(scene.traps, command.id) ? edited(command) : refuse("gone");
    case "door":
      if (!byId(scene.doors, command.id)) return refuse("gone");
      return command.open ? withSight(show, cardState, command) : edited(command);
    case "cast":
      return castSpell(cardState, { ...command.spell, id: freshId(context) });
    case "undo":
      return history?.undo.length ? [{ type: "undone" }] : [];
    case "redo":
      return history?.redo.length ? [{ type: "redone" }] : [];
    case "arrange": {
      const { materials = [], avatars = [] } = command.change;
      const { campaign } = cardState;
      const exist =
        materials.every((id) => byId(campaign.materials, id)) && avatars.every((id) => byId(campaign.npcs, id));
      return exist ? [{ type: "arranged", change: command.change }] : refuse("gone");
    }
    case "combatants":
      return enlist(initiative, cardState, command);
    case "turn":
      return initiative ? fight(passTurn(initiative, command.step)) : [];
    case "cutscene": {
      const plays = command.line !== null && show.cutscenes[scene.id]?.[command.line];
      return [{ type: "line-shown", line: plays ? command.line : null }];
    }
  }
}

export function lookAround(cardState: CardState | null): ShowEvent[] {
  return cardState ? edited(...whatPlayersSee(cardState, [])) : [];
}
