import { z } from "zod";
import type { Point, Segment } from "./geometry.ts";
import { TRAP_STATES } from "./kinds.ts";
import { LIMITS } from "./limits.ts";

export const CAMPAIGN_VERSION = 1;
const FARTHEST = 1e6;

// Ids are keys of plain objects, where "constructor" would find something.
export const id = z
  .string()
  .regex(/^[\w-]{1,40}$/)
  .refine((value) => !(value in Object.prototype));
export const name = z.string().max(LIMITS.name);
export const coordinate = z.number().min(-FARTHEST).max(FARTHEST);
export const extent = z.number().min(0.1).max(1e6);
export const point = z.tuple([coordinate, coordinate]);
export const trapState = z.enum(TRAP_STATES);
const text = z.string().max(LIMITS.text);
const color = z.string().regex(/^#[0-9a-f]{6}$/i);
const file = id.nullable();
const entries = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(LIMITS.entries);
const pieces = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(LIMITS.pieces);

const isPair = (value: unknown, fits: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.length === 2 && fits(value[0]) && fits(value[1]);
const isCoordinate = (value: unknown): boolean => typeof value === "number" && Math.abs(value) <= FARTHEST;
const isPoint = (value: unknown): boolean => isPair(value, isCoordinate);
const pairOf = (items: object): object => ({ type: "array", items, minItems: 2, maxItems: 2 });
const POINT = pairOf({ type: "number", minimum: -FARTHEST, maximum: FARTHEST });

/**
 * A large campaign is millions of points. A schema for each would copy it and take a microsecond or two, so lists of
 * them are checked where they lie. `items` describes one for the OpenAPI document.
 */
function listOf<Item>(fits: (item: unknown) => boolean, items: object, minItems: number, maxItems?: number) {
  return z
    .custom<Item[]>((list) => Array.isArray(list) && list.every(fits))
    .check(z.minLength(minItems), z.maxLength(maxItems ?? Infinity))
    .meta({ type: "array", items, minItems, maxItems });
}

const line = (least: number, most?: number): z.ZodType<Point[], Point[]> => listOf<Point>(isPoint, POINT, least, most);

export const stroke = z.discriminatedUnion("shape", [
  z.object({ shape: z.literal("brush"), reveal: z.boolean(), radius: extent, points: line(1) }),
  z.object({ shape: z.literal("area"), reveal: z.boolean(), rings: z.array(line(3)).min(1) }),
  z.object({ shape: z.literal("all"), reveal: z.boolean() }),
]);

export const marker = z.object({ id, at: point, label: name, shown: z.boolean() });

/** The look of an NPC, a player or a token. `size` and `sight` are in cells. */
const figure = z.object({
  id,
  name,
  picture: file,
  color,
  size: z.number().min(0.25).max(20),
  sight: z.number().min(0).max(100),
  notes: text,
});

/** It starts where the token stands. The speed is in cells a second. */
const path = z.object({
  points: line(1, 500),
  speed: z.number().min(0.1).max(20),
  loop: z.boolean(),
});

export const scene = z.object({
  id,
  name,
  picture: file,
  width: z.number().min(1).max(1e6),
  height: z.number().min(1).max(1e6),
  grid: z.object({
    cell: z.number().min(1).max(1e5),
    origin: point,
    visible: z.boolean(),
    snap: z.boolean(),
    /** What the ruler counts for one cell, in `unit`s. */
    step: z.number().min(0.01).max(1e4),
    unit: z.string().max(12),
  }),
  dark: z.boolean(),
  strokes: z.array(stroke),
  /** Where the players' tokens appear. */
  entry: point.nullable(),
  tokens: pieces(z.object({ id, figure: id, label: name, at: point, hidden: z.boolean(), path: path.nullable() })),
  traps: pieces(z.object({ id, at: point, label: name, state: trapState })),
  markers: pieces(marker),
  walls: listOf<Segment>((wall) => isPair(wall, isPoint), pairOf(POINT), 0, LIMITS.walls),
  doors: z.array(z.object({ id, from: point, to: point, open: z.boolean() })).max(LIMITS.walls),
  lights: z
    .array(z.object({ id, at: point, range: extent, color, power: z.number().min(0).max(2) }))
    .max(LIMITS.lights),
  /** False where the picture has its light painted in. */
  lit: z.boolean(),
  music: file,
  notes: text,
  cutscene: z.object({ script: text, files: z.array(id) }),
});

const contents = z.object({
  name,
  start: id.nullable(),
  scenes: entries(scene),
  cards: entries(z.object({ id, scene: id, title: name, at: point })),
  choices: entries(z.object({ id, from: id, to: id, label: name })),
  npcs: entries(figure),
  players: entries(figure),
  tokens: entries(figure),
  materials: entries(z.object({ id, name, picture: file, text })),
});

export const campaign = contents.superRefine(
  ({ scenes, cards, choices, npcs, players, tokens, materials }, context) => {
    const groups = [
      [...scenes, ...cards, ...choices, ...npcs, ...players, ...tokens, ...materials],
      ...scenes.map((one) => [...players, ...one.tokens, ...one.traps, ...one.markers, ...one.doors, ...one.lights]),
    ];
    for (const group of groups) {
      const seen = new Set<string>();
      const twice = group.find((item) => seen.size === seen.add(item.id).size);
      if (twice) context.addIssue({ code: "custom", params: { twice: twice.id } });
    }
  },
);

const hash = z.string().regex(/^[0-9a-f]{64}$/);

/** An uploaded file. Campaigns name it by a random id, and only the server knows its hashes. */
export const media = z.object({
  name: z.string(),
  type: z.string(),
  hash,
  thumbnail: hash.nullable(),
  size: z.object({ width: z.number(), height: z.number() }).nullable(),
});

/** What a page is told of a file. */
export const fileFacts = media.pick({ name: true, type: true, size: true }).extend({ id });

export type Campaign = z.infer<typeof contents>;
export type Scene = Campaign["scenes"][number];
export type Card = Campaign["cards"][number];
export type Figure = Campaign["npcs"][number];
export type Material = Campaign["materials"][number];
export type Placed = Scene["tokens"][number];
export type Marker = Scene["markers"][number];
export type Trap = Scene["traps"][number];
export type Door = Scene["doors"][number];
export type Stroke = z.infer<typeof stroke>;
export type Media = z.infer<typeof media>;
export type FileFacts = z.infer<typeof fileFacts>;
