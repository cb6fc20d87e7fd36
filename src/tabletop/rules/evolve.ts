import type { Stamp } from "../../live/rules.ts";
import { applyEdit } from "./edits.ts";
import type { Opened, ShowEvent } from "./events.ts";
import { layTable } from "./loading.ts";
import { pauseWalks } from "./paths.ts";
import { same } from "./same.ts";
import { tableToSave } from "./saving.ts";
import { type Place, placeOf, type Show, type Table, type Walk } from "./show.ts";
import { timeLeft } from "./timer.ts";
import { afterEdit, afterLeaving, afterRedo, afterUndo, NO_HISTORY, type Timeline } from "./undo.ts";

const RECENT = 20;

function open({ campaignId, campaign, media, cutscenes, table, skipped }: Opened, asOf: number): Show {
  return {
    campaignId,
    campaign,
    media,
    cutscenes,
    skipped,
    table: layTable(table),
    histories: {},
    trail: [],
    setup: { blackout: false, sight: false, muted: false, inch: null },
    casts: [],
    rolls: [],
    line: null,
    saving: null,
    saved: null,
    endRequests: 0,
    ended: false,
    asOf,
  };
}

function withTable(show: Show, change: Partial<Table>): Show {
  return { ...show, table: { ...show.table, ...change } };
}

function withWalks(show: Show, { key }: Place, walks: Record<string, Walk>): Show {
  return withTable(show, { walks: { ...show.table.walks, [key]: walks } });
}

function timelineOf({ histories, table }: Show, { key, layer }: Place): Timeline {
  return { ...(histories[key] ?? NO_HISTORY), layer, initiative: table.initiative };
}

function withTimeline(show: Show, place: Place, { layer, initiative, ...history }: Timeline): Show {
  const isOffPath = (id: string): boolean => Boolean(layer.tokens[id]?.at ?? layer.tokens[id]?.removed);
  const paused = withWalks(show, place, pauseWalks(place.scene, place.walks, show.asOf, isOffPath));
  const histories = { ...show.histories, [place.key]: history };
  return withTable({ ...paused, histories }, { initiative, layers: { ...show.table.layers, [place.key]: layer } });
}

function leave(show: Show, place: Place): Show {
  const left = withTimeline(show, place, afterLeaving(timelineOf(show, place)));
  return withWalks(left, place, pauseWalks(place.scene, place.walks, show.asOf));
}

function go(show: Show, place: Place | null, card: string, back: boolean): Show {
  const trail = back ? show.trail.slice(0, -1) : [...show.trail, ...(place ? [place.key] : [])];
  const left = { ...(place ? leave(show, place) : show), trail, casts: [], line: null };
  return withTable(left, { card, camera: null, materials: [], avatars: [], initiative: null });
}

function stopClocks(show: Show, place: Place | null, at: number): Show {
  const { timer } = show.table;
  const stopped = withTable(show, { timer: timer && { ...timer, leftMs: timeLeft(timer, at), since: null } });
  return place ? withWalks(stopped, place, pauseWalks(place.scene, place.walks, at)) : stopped;
}

function onCard(show: Show, place: Place, event: ShowEvent): Show {
  const { layer, scene } = place;
  const timeline = timelineOf(show, place);
  switch (event.type) {
    case "edited": {
      const edited = event.edits.reduce((current, edit) => applyEdit(current, scene, edit), layer);
      return same(edited, layer) ? show : withTimeline(show, place, afterEdit(timeline, { layer: edited }));
    }
    case "initiative-set": {
      const { initiative, undoable } = event;
      if (!undoable || same(initiative, timeline.initiative)) return withTable(show, { initiative });
      return withTimeline(show, place, afterEdit(timeline, { initiative }));
    }
    case "undone":
      return withTimeline(show, place, afterUndo(timeline));
    case "redone":
      return withTimeline(show, place, afterRedo(timeline));
    case "walk-set": {
      const walk = { travelled: event.travelled, since: event.going ? show.asOf : null };
      return withWalks(show, place, { ...place.walks, [event.id]: walk });
    }
    default:
      return show;
  }
}

export function evolve(before: Show | null, event: ShowEvent, { at }: Stamp): Show {
  if (event.type === "opened") return open(event, at);
  if (!before) throw new Error(`A show cannot begin with "${event.type}".`);
  const show = { ...before, asOf: at };
  const place = placeOf(show);
  switch (event.type) {
    case "went":
      return go(show, place, event.card, event.back);
    case "arranged":
      return withTable(show, event.change);
    case "set-up":
      return { ...show, setup: { ...show.setup, ...event.change } };
    case "timer-set":
      return withTable(show, { timer: event.timer && { ...event.timer, since: event.running ? at : null } });
    case "cast":
      return { ...show, casts: [...show.casts.slice(1 - RECENT), event.cast] };
    case "rolled":
      return { ...show, rolls: [...show.rolls.slice(1 - RECENT), event.roll] };
    case "line-shown":
      return { ...show, line: event.line };
    case "cut-off":
      return stopClocks(show, place, event.at);
    case "save-begun":
      return { ...show, saving: { press: event.press, table: tableToSave(show, at), at } };
    case "save-finished":
      return { ...show, saved: show.saving, saving: null };
    case "save-lost":
      return { ...show, saved: null };
    case "end-asked":
      return { ...show, endRequests: show.endRequests + 1 };
    case "ended":
      return { ...stopClocks(show, place, at), ended: true };
    default:
      return place ? onCard(show, place, event) : show;
  }
}
