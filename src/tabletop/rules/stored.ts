import { z } from "zod";

// The values that events hold, as every release has stored them. They have no limits: those belong to commands,
// campaigns and saves, and may tighten while a show's log stays as it is.

export const id = z.string();
export const point = z.tuple([z.number(), z.number()]);
export const trapState = z.enum(["hidden", "revealed", "triggered", "disarmed"]);
const name = z.string();
const text = z.string();
const file = id.nullable();
const size = z.object({ width: z.number(), height: z.number() });

export const stroke = z.discriminatedUnion("shape", [
  z.object({ shape: z.literal("brush"), reveal: z.boolean(), radius: z.number(), points: z.array(point) }),
  z.object({ shape: z.literal("area"), reveal: z.boolean(), rings: z.array(z.array(point)) }),
  z.object({ shape: z.literal("all"), reveal: z.boolean() }),
]);
export const marker = z.object({ id, at: point, label: name, shown: z.boolean() });

const path = z.object({ points: z.array(point), speed: z.number(), loop: z.boolean() });
const scene = size.extend({
  id,
  name,
  picture: file,
  grid: z.object({
    cell: z.number(),
    origin: point,
    visible: z.boolean(),
    snap: z.boolean(),
    step: z.number(),
    unit: text,
  }),
  dark: z.boolean(),
  strokes: z.array(stroke),
  entry: point.nullable(),
  tokens: z.array(z.object({ id, figure: id, label: name, at: point, hidden: z.boolean(), path: path.nullable() })),
  traps: z.array(z.object({ id, at: point, label: name, state: trapState })),
  markers: z.array(marker),
  walls: z.array(z.tuple([point, point])),
  doors: z.array(z.object({ id, from: point, to: point, open: z.boolean() })),
  lights: z.array(z.object({ id, at: point, range: z.number(), color: text, power: z.number() })),
  lit: z.boolean(),
  music: file,
  notes: text,
  cutscene: z.object({ script: text, files: z.array(id) }),
});
const figure = z.object({ id, name, picture: file, color: text, size: z.number(), sight: z.number(), notes: text });

export const campaign = z.object({
  name,
  start: id.nullable(),
  scenes: z.array(scene),
  cards: z.array(z.object({ id, scene: id, title: name, at: point })),
  choices: z.array(z.object({ id, from: id, to: id, label: name })),
  npcs: z.array(figure),
  players: z.array(figure),
  tokens: z.array(figure),
  materials: z.array(z.object({ id, name, picture: file, text })),
});
export const media = z.object({ name, type: text, hash: text, thumbnail: text.nullable(), size: size.nullable() });

export const patch = z.object({
  kind: z.enum(["fog", "fire", "rain", "water", "ice", "gloom"]),
  radius: z.number(),
  points: z.array(point),
});
export const summoned = z.object({ id, figure: id, number: z.number(), at: point, hidden: z.boolean() });
export const tokenChange = z.object({ at: point, hidden: z.boolean(), removed: z.literal(true) }).partial();
export const markerChange = z
  .object({ at: point, label: name, shown: z.boolean(), removed: z.literal(true) })
  .partial();

const card = z.object({
  scene: id,
  strokes: z.array(stroke),
  effects: z.array(patch),
  tokens: z.record(id, tokenChange),
  summoned: z.array(summoned),
  markers: z.record(id, markerChange),
  pins: z.array(marker),
  traps: z.record(id, trapState),
  doors: z.record(id, z.boolean()),
  walks: z.record(id, z.object({ travelled: z.number(), at: point })),
});
const combatant = z.object({ id, name, value: z.number(), token: id.nullable(), hidden: z.boolean() });

export const table = z.object({
  card: id.nullable(),
  cards: z.record(id, card),
  npcScale: z.number(),
  timer: z.object({ totalMs: z.number(), leftMs: z.number() }).nullable(),
  party: z.object({ players: z.array(id), shown: z.boolean(), at: z.record(id, point) }),
  camera: size.extend({ x: z.number(), y: z.number() }).nullable(),
  materials: z.array(id),
  avatars: z.array(id),
  initiative: z.object({ round: z.number(), turn: id.nullable(), rows: z.array(combatant) }).nullable(),
});

export const skipped = z.object({
  kind: z.enum(["card", "token", "marker", "trap", "door", "player", "npc", "material", "path"]),
  name,
});
