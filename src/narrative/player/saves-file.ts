import { decodeText } from "../../text/decode.ts";
import { type Message, message, Problem } from "../../text/message.ts";
import { anything, count, listOf, object, oneOf, recordOf, satisfying, text, yesNo } from "../runtime/shape.ts";
import type { Novel } from "./novel.ts";
import {
  AUTOSAVE,
  type NovelStorage,
  QUICK_SAVE,
  type SaveSlot,
  SLOT_NAMES,
  STORAGE_VERSION,
  slotShape,
} from "./storage.ts";

type Identity = Pick<Novel, "id" | "draftId" | "title">;

const FORMAT = "storyhall-saves";
/** Raise it together with the version of saves. */
const VERSION = 1;
/** More than a browser lets a site keep. */
const MOST_MEGABYTES = 20;

const headerShape = object(({ need }) => ({ format: need("format", oneOf(FORMAT)), version: need("version", count) }));

const moment = satisfying(
  message("storyShape.number"),
  (value): value is number => typeof value === "number" && !Number.isNaN(new Date(value).getTime()),
);

/** The runtime checks the rest of a state when it is loaded, against the story as it is then. */
const stateShape = object(({ need }) => {
  if (need("version", count) > STORAGE_VERSION) throw new Problem("storyPlayer.importNewer");
  need("open", yesNo);
  need("backlog", listOf(anything));
  for (const name of ["flags", "story"]) need(name, recordOf(anything));
});

const fileShape = object(({ need }) => ({
  story: need(
    "story",
    object(({ need }) => ({ id: need("id", text), title: need("title", text) })),
  ),
  slots: need(
    "slots",
    recordOf((value, path): SaveSlot => {
      const slot = slotShape(value, path);
      moment(slot.at, path);
      stateShape(slot.state, path);
      // Which tab wrote it means nothing in another browser.
      return { ...slot, reading: undefined };
    }),
  ),
  read: need("read", listOf(text)),
}));
type SavesFile = ReturnType<typeof fileShape>;

function slotsIn(storage: NovelStorage): [name: string, slot: SaveSlot][] {
  return SLOT_NAMES.flatMap((name) => {
    const slot = storage.slot(name);
    return slot ? [[name, slot]] : [];
  });
}

export function exportSaves({ id, title }: Identity, storage: NovelStorage): string {
  const slots = Object.fromEntries(slotsIn(storage).map(([name, slot]) => [name, { ...slot, reading: undefined }]));
  return JSON.stringify({ format: FORMAT, version: VERSION, story: { id, title }, slots, read: storage.readMarks() });
}

async function readSavesFile(file: Blob, { id, draftId }: Identity): Promise<SavesFile> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Problem("storyPlayer.importHuge", { limit: MOST_MEGABYTES });
  const json: unknown = JSON.parse(decodeText(new Uint8Array(await file.arrayBuffer()), ""));
  if (headerShape(json, "$").version > VERSION) throw new Problem("storyPlayer.importNewer");
  const saves = fileShape(json, "$");
  if (![id, draftId].includes(saves.story.id)) {
    throw new Problem("storyPlayer.importForeign", { title: saves.story.title.slice(0, 100) });
  }
  return saves;
}

/**
 * Where each new save goes. None replaces another: one whose slot is taken gets a free one. Only the automatic and the
 * quick slot go to the later of two saves, and then it is the earlier that moves.
 */
function placeSlots(brought: [string, SaveSlot][], storage: NovelStorage): Map<string, SaveSlot> {
  const placed = new Map<string, SaveSlot>();
  const displaced: SaveSlot[] = [];
  for (const [name, slot] of brought) {
    const was = name === AUTOSAVE || name === QUICK_SAVE ? name : undefined;
    const held = storage.slot(name);
    if (SLOT_NAMES.includes(name) && !storage.isTaken(name)) placed.set(name, slot);
    else if (was && held && held.at < slot.at) {
      placed.set(name, slot);
      displaced.push({ ...held, was });
    } else displaced.push({ ...slot, was: was ?? slot.was });
  }
  const free = storage.freeSlots().filter((name) => !placed.has(name));
  for (const slot of displaced) {
    const name = free.shift();
    if (name === undefined) throw new Problem("storyPlayer.importNoRoom");
    placed.set(name, slot);
  }
  return placed;
}

/** Adds a file's saves and read marks to the browser's, or changes nothing. Returns what to tell the reader. */
export async function importSaves(file: Blob, novel: Identity, storage: NovelStorage): Promise<Message> {
  try {
    const { slots, read } = await readSavesFile(file, novel);
    const held = slotsIn(storage).map(([, slot]) => slot);
    const isNew = ({ at, text }: SaveSlot): boolean => !held.some((slot) => slot.at === at && slot.text === text);
    const brought = Object.entries(slots).filter(([, slot]) => isNew(slot));
    const placed = placeSlots(brought, storage);
    const marks = [...new Set([...storage.readMarks(), ...read])];
    const changes = [...placed].map(([name, slot]) => [`slot:${name}`, slot] as const);
    if (!storage.putAll([...changes, ["read", marks]])) return message("storyPlayer.importNoRoom");
    return brought.length > 0
      ? message("storyPlayer.imported", { saves: brought.length })
      : message("storyPlayer.importKnown");
  } catch (fault) {
    return fault instanceof Problem && fault.code !== "text.not-utf-8" ? fault : message("storyPlayer.importDamaged");
  }
}
