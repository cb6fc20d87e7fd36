import { z } from "zod";
import { coordinate, extent, id, marker, name, point, stroke, trapState } from "../campaign/campaign.ts";
import { FIELD_EFFECTS, TRACES } from "../campaign/kinds.ts";
import type { skipped } from "./stored.ts";

export const SAVE_VERSION = 1;

export const rect = z.object({ x: coordinate, y: coordinate, width: extent, height: extent });
export const npcScale = z.number().min(0.25).max(4);

/** Discs of one radius. The eraser takes discs away, so nothing erased lingers in a save. */
export const patch = z.object({
  kind: z.enum([...FIELD_EFFECTS, ...TRACES]),
  radius: extent,
  points: z.array(point).min(1),
});

const summoned = z.object({ id, figure: id, number: z.int().min(1), at: point, hidden: z.boolean() });
export const tokenChange = z.object({
  at: point.optional(),
  hidden: z.boolean().optional(),
  removed: z.literal(true).optional(),
});
export const markerChange = z.object({
  at: point.optional(),
  label: name.optional(),
  shown: z.boolean().optional(),
  removed: z.literal(true).optional(),
});

export const combatant = z.object({
  id,
  name,
  value: z.number().min(-999).max(999),
  token: id.nullable(),
  hidden: z.boolean(),
});
export const initiative = z.object({ round: z.int().min(1), turn: id.nullable(), rows: z.array(combatant) });

/** How a card differs from its scene, by id. */
const savedCard = z.object({
  scene: id,
  strokes: z.array(stroke),
  effects: z.array(patch),
  tokens: z.record(id, tokenChange),
  summoned: z.array(summoned),
  markers: z.record(id, markerChange),
  pins: z.array(marker),
  traps: z.record(id, trapState),
  doors: z.record(id, z.boolean()),
  walks: z.record(id, z.object({ travelled: z.number().min(0), at: point })),
});

export const savedTable = z.object({
  card: id.nullable(),
  cards: z.record(id, savedCard),
  npcScale,
  timer: z.object({ totalMs: z.number().min(0), leftMs: z.number().min(0) }).nullable(),
  party: z.object({ players: z.array(id), shown: z.boolean(), at: z.record(id, point) }),
  camera: rect.nullable(),
  materials: z.array(id),
  avatars: z.array(id),
  initiative: initiative.nullable(),
});

export const thumbnail = z
  .string()
  .max(100_000)
  .regex(/^data:image\/jpeg;base64,[\w+/=]+$/)
  .nullable();

export const save = z.object({
  name,
  savedAt: z.number(),
  /** The press of the button that wrote it, so that a repeat writes nothing. */
  press: id,
  cardTitle: name,
  thumbnail,
  /** What things were called, for listing those that are deleted later. */
  names: z.record(id, name),
  table: savedTable,
});

export type Patch = z.infer<typeof patch>;
export type Initiative = z.infer<typeof initiative>;
export type SavedCard = z.infer<typeof savedCard>;
export type SavedTable = z.infer<typeof savedTable>;
export type Save = z.infer<typeof save>;
export type Skipped = z.infer<typeof skipped>;
