import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { say } from "../../text/message.ts";
import { diskFiles, packagePath } from "../hosts/disk.ts";
import { createRuntime, ManualClock } from "../index.ts";
import version1 from "../samples/player-v1.json" with { type: "json" };
import version2 from "../samples/player-v2.json" with { type: "json" };
import file1 from "../samples/saves-file-v1.json" with { type: "json" };
import { Autosave } from "./autosave.ts";
import { exportSaves, importSaves } from "./saves-file.ts";
import { NovelStorage, NUMBERED_SLOTS, type SaveSlot, SLOT_NAMES } from "./storage.ts";

const TRAM = { id: "The Night Tram#example", title: "The Night Tram" };
const stored = new Map<string, string>();
let room = Infinity;

beforeEach(() => {
  stored.clear();
  room = Infinity;
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    removeItem: (key: string) => stored.delete(key),
    setItem(key: string, value: string) {
      if (!stored.has(key) && stored.size >= room) throw new DOMException("Full", "QuotaExceededError");
      stored.set(key, value);
    },
  });
});
afterEach(() => vi.unstubAllGlobals());

function fill(entries: Record<string, string>): void {
  for (const [key, value] of Object.entries(entries)) stored.set(key, value);
}

function save(text: string, at: number): SaveSlot {
  const state = { version: 1, open: true, flags: { text }, backlog: [], story: {} };
  return { at, text, image: undefined, figures: [], state };
}

function texts(storage: NovelStorage): Record<string, string> {
  return Object.fromEntries(
    SLOT_NAMES.flatMap((name) => (storage.slot(name) ? [[name, storage.slot(name)?.text]] : [])),
  );
}

function storageWith(slots: Record<string, SaveSlot>, novel = TRAM): NovelStorage {
  const storage = new NovelStorage(novel);
  for (const [name, slot] of Object.entries(slots)) storage.put(`slot:${name}`, slot);
  return storage;
}

function fileOf(slots: Record<string, SaveSlot>): string {
  const storage = storageWith(slots);
  storage.addReadMarks(["there"]);
  const file = exportSaves(TRAM, storage);
  stored.clear();
  return file;
}

const bring = async (file: string | Uint8Array<ArrayBuffer>, storage: NovelStorage): Promise<string> =>
  say(await importSaves(new Blob([file]), TRAM, storage), "en");

test.each([
  ["its old title in its id", [{ ...TRAM, title: "Renamed" }]],
  ["an id of the writer's, and then a new title", [TRAM.title, "Renamed"].map((title) => ({ id: "tram", title }))],
])("what was kept under a title is found by a story with %s, and is left as it was", (_, visits) => {
  fill(version1);
  for (const novel of visits) {
    const storage = new NovelStorage(novel);
    expect(texts(storage)[1]).toBe("Проезд — две монеты или одна правда.");
    expect([storage.readMarks(), storage.preferences().theme]).toEqual([["main.scene:.fpii4v:0"], "bashnya"]);
  }
  expect(texts(storageWith({ 1: save("Mine", 1) }, visits.at(-1)))[1]).toBe("Mine");
  expect(Object.fromEntries(stored)).toMatchObject(version1);
});

test.each([
  ["version 2 of the player's storage", () => fill(version2)],
  ["version 1 of the exported file", () => bring(JSON.stringify(file1), new NovelStorage(TRAM))],
])("%s opens, and its saves load", async (_, restore) => {
  await restore();
  const storage = new NovelStorage(TRAM);
  const fs = diskFiles(packagePath("content/stories/night-tram"));
  const $ = createRuntime({ lang: "en", fs, clock: new ManualClock() });
  const places = ["1", "auto"].map((name) => {
    $.dialog.restore(storage.slot(name)?.state);
    return [$.dialog.fullText(), $.story.flags.coins];
  });
  expect(places).toEqual([
    ["The fare is two coins, or one true thing.", 3],
    ["Most people find that cheaper. Sit anywhere dry.", 1],
  ]);
  expect(storage.readMarks()).toContain($.dialog.lineId());
});

test("two stories with one title share no save", () => {
  storageWith({ 1: save("Mine", 1) }, { id: "Rain#a", title: "Rain" });
  expect(texts(new NovelStorage({ id: "Rain#b", title: "Rain" }))).toEqual({});
});

test("under story serve, a save made while story.json is broken is there once it is mended", () => {
  const novel = { ...TRAM, draftId: "#folder" };
  const storage = storageWith({ quick: save("Before", 1) }, novel);
  Object.assign(novel, { id: "#folder", title: "folder" });
  storage.put("slot:quick", save("Meanwhile", 2));
  Object.assign(novel, TRAM);
  expect(texts(storage)).toEqual({ quick: "Meanwhile" });
});

function twoTabs(): { storage: NovelStorage; older: Autosave; newer: Autosave } {
  const storage = new NovelStorage(TRAM);
  const older = new Autosave(storage);
  older.write(save("Shared", 1));
  const newer = new Autosave(storage);
  newer.takeOver(save("Shared", 1));
  return { storage, older, newer };
}

test("an older tab that is only closed writes nothing, and one that reads on keeps to one free slot", () => {
  const { storage, older, newer } = twoTabs();
  newer.write(save("Far", 2));
  older.write(save("Shared", 3));
  expect(texts(storage)).toEqual({ auto: "Far" });
  expect([older.write(save("Aside", 4)), older.write(save("Further aside", 5))]).toEqual(["aside", "aside"]);
  expect(texts(storage)).toEqual({ auto: "Far", 1: "Further aside" });
});

test("an older tab keeps the autosave until the newer one reads on, and then loses nothing", () => {
  const { storage, older, newer } = twoTabs();
  expect(older.write(save("Older", 2))).toBe("saved");
  newer.write(save("Shared", 3));
  expect(texts(storage)).toEqual({ auto: "Older" });
  newer.write(save("Newer", 4));
  expect(texts(storage)).toEqual({ auto: "Newer", 1: "Older" });
});

test("an import replaces no save, gives Continue to the later one, and merges read marks", async () => {
  const file = fileOf({ auto: save("Far", 9), quick: save("Old quick", 1), 1: save("Theirs", 2), 2: save("Two", 3) });
  const storage = storageWith({ auto: save("Near", 4), quick: save("New quick", 5), 1: save("Mine", 6) });
  storage.addReadMarks(["here"]);
  expect(await bring(file, storage)).toMatch(/^Saves added: 4\./);
  const all = { auto: "Far", quick: "New quick", 1: "Mine", 2: "Two", 3: "Theirs", 4: "Near", 5: "Old quick" };
  expect([texts(storage), storage.readMarks()]).toEqual([all, ["here", "there"]]);
  expect(await bring(file, storage)).toMatch(/here already/);
  expect(texts(storage)).toEqual(all);
});

test("a file that an editor has saved again reads the same", async () => {
  const file = JSON.stringify(JSON.parse(fileOf({ 1: save("Привет", 1) })), null, 2);
  const storage = new NovelStorage(TRAM);
  await bring(`\uFEFF${file.replaceAll("\n", "\r\n")}\r\n`, storage);
  expect(texts(storage)).toEqual({ 1: "Привет" });
});

test.each<[string, (file: string) => string | Uint8Array<ArrayBuffer>, RegExp]>([
  ["another story's", (file) => file.replace("#example", "#other"), /another story, “The Night Tram”/],
  ["a newer release's", () => '{"format": "storyhall-saves", "version": 2}', /newer version/],
  ["a newer save's", (file) => file.replace('"state":{"version":1', '"state":{"version":3'), /newer version/],
  ["a cut", (file) => file.slice(0, -5), /damaged/],
  ["an empty", () => "", /damaged/],
  ["a binary", () => new Uint8Array([0xff, 0xd8, 0xff]), /damaged/],
  ["some other JSON", () => '{"version": 7}', /not a file of saves/],
  ["a hollowed", (file) => file.replace('"story":{}', '"story":null'), /damaged/],
  ["a misdated", (file) => file.replace('"at":2', '"at":1e99'), /damaged/],
  ["a huge", () => new Uint8Array(21 * 2 ** 20), /over 20 MB/],
])("%s file is refused, and changes nothing", async (_, spoil, words) => {
  const file = spoil(fileOf({ 1: save("One", 1), 2: save("Two", 2) }));
  expect(await bring(file, new NovelStorage(TRAM))).toMatch(words);
  expect(stored.size).toBe(0);
});

test("an import that fits neither the browser nor the slots changes nothing", async () => {
  const file = fileOf({ auto: save("Far", 9), 2: save("Two", 2) });
  const storage = storageWith({ auto: save("Near", 1) });
  room = 3;
  expect(await bring(file, storage)).toMatch(/no room/);
  expect([texts(storage), stored.size]).toEqual([{ auto: "Near" }, 1]);
  room = Infinity;
  const full = texts(storageWith(Object.fromEntries(NUMBERED_SLOTS.map((name) => [name, save(name, 3)]))));
  expect(await bring(file, storage)).toMatch(/no room/);
  expect(texts(storage)).toEqual(full);
});
