import { z } from "zod";
import { Refused } from "../../access/refused.ts";
import { beginningOf, type ReadLarge, readEvent } from "../../live/journal.ts";
import { SERVER } from "../../live/rules.ts";
import { task } from "../../platform/work/task.ts";
import type { Work } from "../../platform/work/work.ts";
import type { StoredEvent } from "../../store/log.ts";
import { mustDecode, type Undecoded } from "../../store/record-kind.ts";
import type { Scene } from "../campaign/campaign.ts";
import { firstCard, sceneOf } from "../campaign/cards.ts";
import { filesUsed } from "../campaign/files.ts";
import { parseLean } from "../campaign/lean-json.ts";
import { LIMITS } from "../campaign/limits.ts";
import { EVENTS_VERSION, type Opened, type ShowEvent, showEvent } from "../rules/events.ts";
import { adoptLights, lightsOf } from "../rules/lights.ts";
import { emptyTable, fitSave } from "../rules/loading.ts";
import { stroke } from "../rules/stored.ts";
import { type Tabletop, tabletop } from "../rules/tabletop.ts";
import { CAMPAIGN, type StoredCampaign } from "./campaigns.ts";
import { readCutscene } from "./cutscenes.ts";
import { jobFor } from "./documents.ts";
import { SAVE } from "./saves.ts";

// A show's first event holds its whole campaign, so tasks write it and check it. The event loop parses a scene's
// lists, and any long text, only when the show first reads them.

const LARGE_LENGTH = 2 ** 15;
const LONG_TEXT = 500;
/** Past this time or length, the remaining scenes are left to be traced when they are shown. */
const TRACING = { ms: 5000, length: LIMITS.documentBytes };

interface Start {
  save: Undecoded | undefined;
  card: string | undefined;
}

function mustBeShowable({ name, strokes, tokens }: Scene): void {
  const lines = strokes.flatMap((one) =>
    one.shape === "brush" ? [one.points] : one.shape === "area" ? one.rings : [],
  );
  const paths = tokens.map(({ path }) => path?.points ?? []);
  const points = [...lines, ...paths].reduce((sum, { length }) => sum + length, 0);
  if (strokes.length <= LIMITS.strokes && points <= LIMITS.drawnPoints) return;
  throw new Refused(413, "scene-too-large", { name, strokes: LIMITS.strokes, points: LIMITS.drawnPoints });
}

export const writeOpening = task(import.meta.url, ({ save, card: asked, ...stored }: StoredCampaign & Start) => {
  const campaign = mustDecode(CAMPAIGN, stored);
  if (campaign.scenes.length === 0) throw new Refused(409, "no-scenes");
  const card = asked ?? firstCard(campaign);
  if (!sceneOf(campaign, card)) throw new Refused(404, "not-found");
  const used = new Set(filesUsed(campaign).map(({ file }) => file));
  const media = Object.fromEntries(Object.entries(stored.media).filter(([id]) => used.has(id)));
  const cutscenes: Opened["cutscenes"] = {};
  let room = LIMITS.documentBytes;
  for (const scene of campaign.scenes) {
    mustBeShowable(scene);
    const { lines } = readCutscene(scene, media);
    cutscenes[scene.id] = lines;
    // A script that loops says far more than it holds.
    for (const { speaker, text } of lines) room -= speaker.length + text.length;
    if (room < 0) throw new Refused(413, "too-large");
  }
  const start = save ? fitSave(campaign, mustDecode(SAVE, save)) : { table: emptyTable(card), skipped: [] };
  const event: Opened = { type: "opened", campaignId: stored.id, campaign, media, cutscenes, ...start };
  return beginningOf(tabletop, event, { at: 0, actor: SERVER });
});

const [opened] = showEvent.options;
const [storedScene, storedStroke] = [z.compile(opened.shape.campaign.shape.scenes.element), z.compile(stroke)];
/** zod copies all that it checks, so it is given a scene or a stroke at a time. */
const fitsScene = (scene: Scene): boolean =>
  storedScene.validate({ ...scene, strokes: [] }) && scene.strokes.every((one) => storedStroke.validate(one));
const leanOpened = opened.extend({
  campaign: opened.shape.campaign.extend({ scenes: z.array(z.custom<Scene>().refine(fitsScene)) }),
});

/** The rules are left to say what is wrong with an event. */
function upcastLean(version: number, json: string): ShowEvent {
  const read = version === EVENTS_VERSION && parseLean(json);
  return leanOpened.validate(read) ? read : tabletop.upcast(version, json);
}

function holdersOfBulk(event: ShowEvent): object[] {
  if (event.type !== "opened") return [];
  const { scenes, npcs, players, tokens, materials } = event.campaign;
  return [event.cutscenes, scenes, scenes.map(({ cutscene }) => cutscene), npcs, players, tokens, materials].flat();
}

/** The JSON of each scene's lights, by its id: of the first card, and then of those with the most. */
function traceLights({ campaign, table }: Opened): Map<string, string> {
  const first = sceneOf(campaign, table.card) ?? [];
  const scenes = [first, campaign.scenes.toSorted((a, b) => b.lights.length - a.lights.length)].flat();
  const traced = new Map<string, string>();
  const until = performance.now() + TRACING.ms;
  let room = TRACING.length;
  for (const scene of new Set(scenes)) {
    if (room < 0 || performance.now() > until) break;
    if (scene.lights.length === 0) continue;
    // The outlines are cached for as long as their scene lives, so a copy lets them go.
    const json = JSON.stringify(lightsOf({ ...scene }, {}));
    traced.set(scene.id, json);
    room -= json.length;
  }
  return traced;
}

const takeApart = task(import.meta.url, (stored: StoredEvent) => {
  const event = readEvent<Tabletop>({ ...tabletop, upcast: upcastLean }, stored);
  const lights = event.type === "opened" ? traceLights(event) : null;
  const bulk: [holder: number, key: string, json: string][] = [];
  for (const [index, holder] of holdersOfBulk(event).entries()) {
    for (const [key, value] of Object.entries(holder)) {
      const isBulk = Array.isArray(value) ? value.length > 0 : typeof value === "string" && value.length > LONG_TEXT;
      if (!isBulk) continue;
      bulk.push([index, key, JSON.stringify(value)]);
      Reflect.set(holder, key, null);
    }
  }
  return { rest: JSON.stringify(event), bulk, lights };
});

export function openingReader(work: Work): ReadLarge<Tabletop> {
  const read = async (stored: StoredEvent): Promise<ShowEvent> => {
    const { rest, bulk, lights } = await work.run(takeApart, stored, jobFor(stored.data.length));
    const event: ShowEvent = JSON.parse(rest);
    const holders = holdersOfBulk(event);
    for (const [index, key, json] of bulk) {
      let value: unknown;
      Object.defineProperty(holders[index], key, { get: () => (value ??= JSON.parse(json)) });
    }
    for (const scene of event.type === "opened" ? event.campaign.scenes : []) {
      const json = lights?.get(scene.id);
      if (json) adoptLights(scene, json);
    }
    return event;
  };
  return (stored) => (stored.sequence === 1 && stored.data.length > LARGE_LENGTH ? read(stored) : null);
}
