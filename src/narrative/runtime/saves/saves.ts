import { cleanText } from "../../../text/decode.ts";
import { messageOf } from "../../../text/errors.ts";
import type { FlagValue } from "../../script/ir.ts";
import type { Core } from "../core.ts";
import type { BacklogEntry, SpokenLine } from "../dialog/backlog.ts";
import type { WorldMode } from "../events.ts";
import { placeInJson } from "../json-place.ts";
import { amount, anything, count, type JsonShape, listOf, object, oneOf, recordOf, text, yesNo } from "../shape.ts";
import { BARE_STAGE, type Scenery, type StageFigure } from "../stage/stage.ts";

/** Plain JSON. Beside these fields it holds the place of whatever was playing. */
export type SavedState = {
  version: 2;
  open: boolean;
  definition: string | null;
  node: string | null;
  page: number;
  speakerId: string;
  expression: string;
  theme: string;
  auto: boolean;
  worldMode: WorldMode;
  flags: Record<string, FlagValue>;
  read: string[];
  backlog: BacklogEntry[];
  scenery: Scenery;
};

/** Read marks and the backlog are nearly all of a long story's save. */
export interface SaveOptions {
  /** False leaves out the read marks, for a game that keeps them once for all its slots. */
  read?: boolean;
  /** How many of the backlog's last pages to keep. */
  backlog?: number;
}

export interface RestoreOptions {
  /** A novel's first script as it is named today, so that saves outlive its renaming. A player should always give it. */
  start?: string | undefined;
}

/** What a load is about to put in place. The part that loads an edited story corrects it. */
export interface Loading extends RestoreOptions {
  page: number;
  flags: Record<string, FlagValue>;
  backlog: SpokenLine[];
  scenery: Scenery;
}

/** Version 1 differs only in that a story has no route. */
const VERSION = 2;

/** JSON writes a flag that is not a finite number as null, which is the same as unset. */
const flagsShape: JsonShape<Record<string, FlagValue>> = (flags, path) => {
  const entries = Object.entries(recordOf(anything)(flags, path));
  return Object.fromEntries(
    entries.flatMap(([key, value]) => (value === null || value === undefined ? [] : [[key, value]])),
  );
};

const copyOf = (flags: Record<string, FlagValue>): Record<string, FlagValue> =>
  flagsShape(JSON.parse(JSON.stringify(flags)), "flags");

export function saveState(core: Core, options: SaveOptions = {}): SavedState {
  const { reader, backlog } = core;
  const { showing } = reader;
  const state: SavedState = {
    version: VERSION,
    open: showing !== null,
    definition: showing?.line.definition ?? null,
    node: showing?.line.node ?? null,
    page: showing?.page ?? 0,
    speakerId: showing?.speakerId ?? "",
    expression: showing?.expression ?? "",
    theme: core.themes.base,
    auto: reader.auto.on,
    worldMode: core.gate.mode,
    flags: copyOf(core.flags.values),
    read: options.read === false ? [] : [...backlog.read],
    backlog: backlog.entries(options.backlog),
    scenery: structuredClone(core.stage.scenery),
  };
  const walks = [...core.world.walks].map((walk) => ({ ...walk }));
  const parts = Object.fromEntries(core.resumables.map((part) => [part.name, part.save()]));
  return Object.assign(state, { walks, shot: structuredClone(core.world.shot) }, parts);
}

export const figureShape = object(
  ({ need }): StageFigure => ({
    id: need("id", text),
    pose: need("pose", text),
    src: need("src", text),
    x: need("x", amount),
    bottom: need("bottom", amount),
    height: need("height", amount),
    mirror: need("mirror", yesNo),
  }),
);

const scenery = object(
  ({ need, may }): Scenery => ({
    image: may("image", text) ?? null,
    location: may("location", text) ?? "",
    title: need("title", text),
    mood: need("mood", text),
    music: may("music", text) ?? null,
    musicVolume: need("musicVolume", amount),
    figures: need("figures", listOf(figureShape)),
    fade: need("fade", amount),
    fadeColor: need("fadeColor", text),
    letterbox: need("letterbox", amount),
    zoom: need("zoom", amount),
    theme: may("theme", text) ?? null,
  }),
);

const spokenLine = object(({ need, may }) => ({
  id: need("id", text),
  speaker: may("speaker", text) ?? "",
  text: need("text", text),
  expression: may("expression", text) ?? "",
}));

const walk = object(({ need }) => ({ actor: need("actor", text), x: need("x", amount), y: need("y", amount) }));

const point = object(({ need }) => ({ x: need("x", amount), y: need("y", amount) }));
const shot = object(({ need, may }) => ({
  at: need("at", (at, path) => (typeof at === "string" ? at : point(at, path))),
  zoom: may("zoom", amount),
}));

class NewerSave extends Error {}

/** Checks the whole save first, and returns the step that applies it. */
function readSave(core: Core, save: unknown, options: RestoreOptions | undefined): () => void {
  return object(({ need, may }) => {
    const version = need("version", count);
    if (version > VERSION)
      throw new NewerSave(`A newer release made this save: its version is ${version}, not ${VERSION}.`);
    need("version", oneOf(1, VERSION));
    const open = need("open", yesNo);
    const loading: Loading = {
      ...options,
      page: may("page", count) ?? 0,
      flags: copyOf(may("flags", flagsShape) ?? {}),
      backlog: may("backlog", listOf(spokenLine)) ?? [],
      scenery: may("scenery", scenery) ?? BARE_STAGE,
    };
    const read = may("read", listOf(text)) ?? [];
    const walks = may("walks", listOf(walk)) ?? [];
    const camera = may("shot", shot);
    const theme = may("theme", text);
    const auto = may("auto", yesNo) ?? false;
    const mode = may("worldMode", oneOf("live", "pause", "cinematic")) ?? "live";
    // A save that has only the documented fields can stand nowhere but in a definition.
    const isPlain = open && !may("scenery", anything) && !may("dialog", anything);
    const implied = isPlain && { id: need("definition", text), node: need("node", text), entered: true };
    const resumes = core.resumables.map((part) => {
      const resume = object((saved) => part.load(saved, loading));
      return implied && part.name === "dialog" ? resume(implied, "save") : may(part.name, resume);
    });
    return () => {
      for (const part of core.resumables) part.stop();
      core.world.popBubbles();
      core.flags.replace(loading.flags);
      for (const id of read) core.backlog.read.add(id);
      core.backlog.replace(loading.backlog);
      core.reader.auto.on = auto;
      if (theme && core.themes.has(theme)) core.themes.use(theme);
      core.stage.set(loading.scenery);
      for (const arrival of walks) core.world.arrive(arrival);
      if (camera) core.world.focusCamera(camera.at, 0, camera.zoom);
      core.gate.setMode(open ? "live" : mode);
      for (const resume of resumes) resume?.();
      if (open && core.reader.showing) core.gate.setMode(mode);
    };
  })(save, "save");
}

/** A save that cannot be used changes nothing. */
export function restoreState(core: Core, save: unknown, options?: RestoreOptions): boolean {
  let apply: () => void;
  try {
    apply = readSave(core, typeof save === "string" ? JSON.parse(cleanText(save)) : save, options);
  } catch (fault) {
    const place = typeof save === "string" && placeInJson(cleanText(save), fault, core.findJsonError);
    return core.events.fail(
      fault instanceof NewerSave ? "SAVE_NEWER" : "SAVE_INVALID",
      { file: "save", ...place },
      messageOf(fault),
    );
  }
  apply();
  return true;
}
