import type { Context } from "../../live/rules.ts";
import { byId } from "../campaign/cards.ts";
import type { Command, CommandOf } from "./commands.ts";
import { castSpell } from "./effects.ts";
import type { Edit, ShowEvent } from "./events.ts";
import { passTurn, withRows } from "./initiative.ts";
import { muster, whatPlayersSee } from "./party.ts";
import { routeOf, travelledBy } from "./paths.ts";
import { markersOf, tokensOf } from "./pieces.ts";
import { type Decision, freshId, refuse } from "./refusals.ts";
import { roomAround } from "./room-outline.ts";
import type { Initiative } from "./save.ts";
import type { Place, Show } from "./show.ts";

function edited(...edits: Edit[]): ShowEvent[] {
  return edits.length > 0 ? [{ type: "edited", edits }] : [];
}

function fight(initiative: Initiative | null): ShowEvent[] {
  return [{ type: "initiative-set", initiative, undoable: true }];
}

/** What a move reveals is one step of undo with the move. */
function withSight({ setup }: Show, place: Place, edit: Edit, mover?: string): ShowEvent[] {
  return edited(edit, ...(setup.sight ? whatPlayersSee(place, [edit], mover) : []));
}

function changeToken(show: Show, place: Place, command: CommandOf<"token">, now: number): Decision {
  const token = byId(tokensOf(place, now), command.id);
  if (!token) return refuse("gone");
  return token.kind === "player" ? withSight(show, place, command, token.id) : edited(command);
}

function summon({ table }: Show, { campaign }: Place, { npc, at, hidden }: CommandOf<"summon">, id: string): Decision {
  if (!byId(campaign.npcs, npc)) return refuse("gone");
  const copies = Object.values(table.layers).flatMap(({ summoned }) => summoned.filter(({ figure }) => figure === npc));
  const number = copies.reduce((most, copy) => Math.max(most, copy.number), 0) + 1;
  return edited({ type: "summon", token: { id, figure: npc, number, at, hidden } });
}

function gatherParty(show: Show, place: Place, command: CommandOf<"party">): Decision {
  const players = place.campaign.players.map(({ id }) => id).filter((id) => command.players.includes(id));
  const shown = command.shown && players.length > 0;
  const at = shown ? muster(place, players, show.table.camera) : place.layer.party.at;
  return [
    { type: "arranged", change: { players } },
    ...withSight(show, { ...place, players }, { type: "party", shown, at }),
  ];
}

function walk({ scene, layer, walks }: Place, { id, action }: CommandOf<"walk">, now: number): Decision {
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
function enlist(before: Initiative | null, place: Place, { rows }: CommandOf<"combatants">): Decision {
  const standing = [...place.scene.tokens, ...place.layer.summoned, ...place.campaign.players];
  const known = new Set([null, ...standing.map(({ id }) => id), ...(before?.rows ?? []).map(({ token }) => token)]);
  const present = rows.filter(({ token }) => known.has(token));
  return fight(withRows(before, present));
}

export function decideOnCard(show: Show, place: Place, command: Command, context: Context): Decision {
  const { scene } = place;
  const { initiative } = show.table;
  const history = show.histories[place.key];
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
      return changeToken(show, place, command, context.now);
    case "summon":
      return summon(show, place, command, freshId(context));
    case "party":
      return gatherParty(show, place, command);
    case "walk":
      return walk(place, command, context.now);
    case "pin":
      return byId([...scene.markers, ...place.layer.pins], command.marker.id) ? [] : edited(command);
    case "marker":
      return byId(markersOf(place), command.id) ? edited(command) : refuse("gone");
    case "trap":
      return byId(scene.traps, command.id) ? edited(command) : refuse("gone");
    case "door":
      if (!byId(scene.doors, command.id)) return refuse("gone");
      return command.open ? withSight(show, place, command) : edited(command);
    case "cast":
      return castSpell(place, { ...command.spell, id: freshId(context) });
    case "undo":
      return history?.undo.length ? [{ type: "undone" }] : [];
    case "redo":
      return history?.redo.length ? [{ type: "redone" }] : [];
    case "arrange": {
      const { materials = [], avatars = [] } = command.change;
      const { campaign } = place;
      const exist =
        materials.every((id) => byId(campaign.materials, id)) && avatars.every((id) => byId(campaign.npcs, id));
      return exist ? [{ type: "arranged", change: command.change }] : refuse("gone");
    }
    case "combatants":
      return enlist(initiative, place, command);
    case "turn":
      return initiative ? fight(passTurn(initiative, command.step)) : [];
    case "cutscene": {
      const plays = command.line !== null && show.cutscenes[scene.id]?.[command.line];
      return [{ type: "line-shown", line: plays ? command.line : null }];
    }
    default:
      return [];
  }
}

export function lookAround(place: Place | null): ShowEvent[] {
  return place ? edited(...whatPlayersSee(place, [])) : [];
}
