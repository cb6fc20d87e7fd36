import { randomBytes } from "node:crypto";
import { createWriteStream, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import sharp from "sharp";
import yazl from "yazl";
import { blankCampaign, blankFigure, blankScene } from "../../dist/tabletop/campaign/blank.js";
import { LIMITS } from "../../dist/tabletop/campaign/limits.js";
import { ROOT } from "../../scripts/run.js";
import { CASE } from "../live/subjects/storyhall.js";

export const MB = 2 ** 20;
/** Leaves room for the request or the manifest round a campaign. */
const DOCUMENT_BYTES = LIMITS.documentBytes - 4096;
/** One letter outside Latin-1 doubles the memory that a whole text takes. */
const NAME = "Предел";
const MP3 = readFileSync(join(ROOT, "content/campaigns/drowned-bell/depths.mp3")).subarray(0, 8192);

export const times = (length, make) => Array.from({ length: Math.floor(length) }, (_, index) => make(index));
const weigh = (value) => Buffer.byteLength(JSON.stringify(value));
const words = (length) => "The bell tolls under the lake. ".repeat(length / 30).slice(0, length);
const sound = (bytes) => Buffer.concat([MP3, randomBytes(bytes - MP3.length)]);
const campaignOf = (parts) => ({ ...blankCampaign(NAME), ...parts });

/** As many copies of an item as fit into a campaign. */
function fill(make) {
  return times(DOCUMENT_BYTES / (weigh(make(0)) + 4), make);
}

/** Coordinates of one digit put the most points into the fewest bytes. */
export function campaignOfPoints() {
  const walls = times(LIMITS.walls, (index) => [
    [index % 10, index % 7],
    [index % 9, index % 8],
  ]);
  return campaignOf({ scenes: fill((index) => ({ ...blankScene(`scene-${index}`, NAME), walls })) });
}

export function campaignOfEntries() {
  const entries = (kind, make) => times(LIMITS.entries, (index) => make(`${kind}-${index}`, index));
  const cutscene = { script: "Martha: Make it stop.\n".repeat(50), files: [] };
  const withTexts = (text) => {
    const figures = (kind) => entries(kind, (id) => ({ ...blankFigure(id, NAME, "#d9604f"), notes: text }));
    return campaignOf({
      scenes: entries("scene", (id) => ({ ...blankScene(id, NAME), cutscene })),
      cards: entries("card", (id, index) => ({ id, scene: `scene-${index}`, title: "", at: [index, 0] })),
      choices: entries("choice", (id, index) => ({ id, from: "card-0", to: `card-${index}`, label: "" })),
      npcs: figures("npc"),
      players: figures("player"),
      tokens: entries("token", (id) => blankFigure(id, NAME, "#d9604f")),
      materials: entries("material", (id) => ({ id, name: NAME, picture: null, text })),
    });
  };
  return withTexts(words((DOCUMENT_BYTES - weigh(withTexts(""))) / (3 * LIMITS.entries)));
}

export function longStroke(seed) {
  const points = times(LIMITS.gesturePoints, (index) => [100 + ((seed + index * 7) % 900), 100 + (index % 900)]);
  return { shape: "brush", reveal: true, radius: 20, points };
}

/** Each scene has the most strokes and the most points that can be shown. */
export function campaignOfFullScenes() {
  const strokes = times(LIMITS.strokes, (index) => {
    const stroke = longStroke(index);
    return { ...stroke, points: stroke.points.slice(0, LIMITS.drawnPoints / LIMITS.strokes) };
  });
  return campaignOf({ scenes: fill((index) => ({ ...blankScene(`scene-${index}`, NAME), strokes })) });
}

export function campaignOfOneScene() {
  return campaignOf({ scenes: [{ ...blankScene("scene-0", NAME), strokes: fill(longStroke) }] });
}

/** 250 by 200 cells, with a wall in each and the most lights that a scene may have. */
function dungeon(cell) {
  const at = (index, shift = 0) => [((index % 250) + shift) * cell, Math.floor(index / 250) * cell];
  return {
    walls: times(LIMITS.walls, (index) => [at(index), at(index, 0.5)]),
    lights: times(LIMITS.lights, (index) => ({ id: `light-${index}`, at: at(index * 99, 0.7), range: 6 * cell })),
  };
}

export function campaignOfLights() {
  const { walls, lights } = dungeon(20);
  const scene = blankScene("scene-0", NAME, { width: 5000, height: 4000 });
  return campaignOf({
    scenes: [{ ...scene, walls, lights: lights.map((light) => ({ ...light, color: "#ffd9a0", power: 1 })) }],
  });
}

export function plainCampaign() {
  return campaignOf({ scenes: [blankScene("scene-0", NAME)] });
}

/** The most lists that a request may hold, none of them a scene. */
export function notACampaign() {
  return `{"revision":1,"campaign":{"name":"${NAME}","start":null,"scenes":[${"[0],[0], ".repeat(DOCUMENT_BYTES / 9)}{}]}}`;
}

/** With the line ends of Windows, and a picture of noise that fills the file to its limit. */
export async function largestMap(path) {
  const { walls, lights } = dungeon(1);
  const xy = ([x, y]) => ({ x, y });
  const raw = { width: 7900, height: 6320, channels: 3 };
  const picture = await sharp(randomBytes(raw.width * raw.height * 3), { raw })
    .png({ compressionLevel: 0 })
    .toBuffer();
  const map = {
    name: NAME,
    resolution: { map_size: xy([250, 200]), pixels_per_grid: raw.width / 250 },
    line_of_sight: walls.map((wall) => wall.map(xy)),
    lights: lights.map(({ at, range }) => ({ position: xy(at), range })),
    image: "PICTURE",
  };
  const [before, after] = JSON.stringify(map, null, 1).replaceAll("\n", "\r\n").split("PICTURE");
  await pipeline([before, picture.toString("base64"), after], createWriteStream(path));
  return { path };
}

/** It lies on its side, so it must be held whole to be turned upright. */
export async function largestPicture(path) {
  const raw = { width: 1500, height: 1000, channels: 3 };
  const noise = sharp(randomBytes(raw.width * raw.height * 3), { raw });
  await noise.resize(15_000, 10_000).withMetadata({ orientation: 6 }).jpeg({ optimiseCoding: false }).toFile(path);
  return { path };
}

/** Each entry is a function that gives its chunks. */
async function zip(path, entries, compress = false) {
  const archive = new yazl.ZipFile();
  for (const [name, chunks] of entries)
    archive.addReadStreamLazy(name, { compress }, (give) => give(null, Readable.from(chunks())));
  archive.end();
  await pipeline(archive.outputStream, createWriteStream(path));
  return { path };
}

export function zipBomb(path, name) {
  const blank = Buffer.alloc(MB, " ");
  return zip(path, [[name, () => times(990, () => blank)]], true);
}

export function largestArchive(path) {
  const ids = times(LIMITS.archiveFiles - 1, (index) => `sound-${index}`);
  const files = Object.fromEntries(ids.map((id) => [id, { name: `${id}.mp3`, path: `media/${id}.mp3` }]));
  const campaign = campaignOf({ scenes: [{ ...blankScene("scene-0", NAME), cutscene: { script: "", files: ids } }] });
  const manifest = Buffer.from(JSON.stringify({ format: "storyhall-campaign", version: 1, campaign, files }));
  const bytes = Math.floor((LIMITS.archiveBytes - LIMITS.documentBytes) / ids.length);
  const sounds = Object.values(files).map(({ path }) => [path, () => [sound(bytes)]]);
  return zip(path, [["campaign.json", () => [manifest]], ...sounds]);
}

/** A shipped case, with clips that bring it to 200 MB. */
export function largestCase(path) {
  const folder = join(ROOT, "content/cases", CASE);
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  const own = names.map((name) => [name, () => [readFileSync(join(folder, name))]]);
  return zip(path, [...own, ...times(8, (index) => [`media/clip-${index}.mp3`, () => [sound(24.5 * MB)]])]);
}

/** Lengthens a draft's documents until its texts weigh 8 MB. */
export function longestTexts(texts) {
  const documents = Object.keys(texts).filter((path) => path.endsWith(".md"));
  const paragraph = `\n\n${words(500)}`;
  const more = paragraph.repeat(
    (8 * MB - Buffer.byteLength(Object.values(texts).join(""))) / documents.length / paragraph.length,
  );
  return { ...texts, ...Object.fromEntries(documents.map((path) => [path, texts[path] + more])) };
}

export function jsonFile(path, value) {
  writeFileSync(path, typeof value === "string" ? value : JSON.stringify(value));
  return { path, type: "application/json" };
}
