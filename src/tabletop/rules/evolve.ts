import type { Stamp } from "../../live/rules.ts";
import { applyEdit } from "./edits.ts";
import type { Opened, ShowEvent } from "./events.ts";
import { layTable } from "./loading.ts";
import { pauseWalks } from "./paths.ts";
import { same } from "./same.ts";
import { tableToSave } from "./saving.ts";
import { type CardState, cardStateOf, type Show, type TableState, type Walk } from "./show.ts";
import { timeLeft } from "./timer.ts";
import { afterEdit, afterLeaving, afterRedo, afterUndo, type CardTimeline, NO_HISTORY } from "./undo.ts";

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

function withTable(show: Show, change: Partial<TableState>): Show {
  return { ...show, table: { ...show.table, ...change } };
}

function withWalks(show: Show, { key }: CardState, walks: Record<string, Walk>): Show {
  return withTable(show, { walks: { ...show.table.walks, [key]: walks } });
}

function timelineOf({ histories, table }: Show, { key, layer }: CardState): CardTimeline {
  return { ...(histories[key] ?? NO_HISTORY), layer, initiative: table.initiative };
}

function withTimeline(show: Show, cardState: CardState, { layer, initiative, ...history }: CardTimeline): Show {
  const isOffPath = (id: string): boolean => Boolean(layer.tokens[id]?.at ?? layer.tokens[id]?.removed);
  const paused = withWalks(show, cardState, pauseWalks(cardState.scene, cardState.walks, show.asOf, isOffPath));
  const histories = { ...show.histories, [cardState.key]: history };
  return withTable({ ...paused, histories }, { initiative, layers: { ...show.table.layers, [cardState.key]: layer } });
}

function leave(show: Show, cardState: CardState): Show {
  const left = withTimeline(show, cardState, afterLeaving(timelineOf(show, cardState)));
  return withWalks(left, cardState, pauseWalks(cardState.scene, cardState.walks, show.asOf));
}

function go(show: Show, cardState: CardState | null, card: string, back: boolean): Show {
  const trail = back ? show.trail.slice(0, -1) : [...show.trail, ...(cardState ? [cardState.key] : [])];
  const left = { ...(cardState ? leave(show, cardState) : show), trail, casts: [], line: null };
  return withTable(left, { card, camera: null, materials: [], avatars: [], initiative: null });
}

function stopClocks(show: Show, cardState: CardState | null, at: number): Show {
  const { timer } = show.table;
  const stopped = withTable(show, { timer: timer && { ...timer, leftMs: timeLeft(timer, at), since: null } });
  return cardState ? withWalks(stopped, cardState, pauseWalks(cardState.scene, cardState.walks, at)) : stopped;
}

type CardEvent = Extract<ShowEvent, { type: "edited" | "initiative-set" | "undone" | "redone" | "walk-set" }>;

function onCard(show: Show, cardState: CardState, event: CardEvent): Show {
  const { layer, scene } = cardState;
  const timeline = timelineOf(show, cardState);
  switch (event.type) {
    case "edited": {
      const edited = event.edits.reduce((current, edit) => applyEdit(current, scene, edit), layer);
      return same(edited, layer) ? show : withTimeline(show, cardState, afterEdit(timeline, { layer: edited }));
    }
    case "initiative-set": {
      const { initiative, undoable } = event;
      if (!undoable || same(initiative, timeline.initiative)) return withTable(show, { initiative });
      return withTimeline(show, cardState, afterEdit(timeline, { initiative }));
    }
    case "undone":
      return withTimeline(show, cardState, afterUndo(timeline));
    case "redone":
      return withTimeline(show, cardState, afterRedo(timeline));
    case "walk-set": {
      const walk = { travelled: event.travelled, since: event.going ? show.asOf : null };
      return withWalks(show, cardState, { ...cardState.walks, [event.id]: walk });
    }
  }
}

export function evolve(before: Show | null, event: ShowEvent, { at }: Stamp): Show {
  if (event.type === "opened") return open(event, at);
  if (!before) throw new Error(`A show cannot begin with "${event.type}".`);
  const show = { ...before, asOf: at };
  const cardState = cardStateOf(show);
  switch (event.type) {
    case "went":
      return go(show, cardState, event.card, event.back);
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
      return stopClocks(show, cardState, event.at);
    case "save-begun":
      return { ...show, saving: { press: event.press, table: tableToSave(show, at), at } };
    case "save-finished":
      return { ...show, saved: show.saving, saving: null };
    case "save-lost":
      return { ...show, saved: null };
    case "end-asked":
      return { ...show, endRequests: show.endRequests + 1 };
    case "ticked":
      return show;
    case "ended":
      return { ...stopClocks(show, cardState, at), ended: true };
    default:
      return cardState ? onCard(show, cardState, event) : show;
  }
}
