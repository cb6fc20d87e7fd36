import { z } from "zod";
import { assertStored } from "../../live/rules.ts";
import * as stored from "./stored.ts";

/** Raise this, and add a step to `upcast`, whenever a stored event changes shape or meaning. */
export const EVENTS_VERSION = 2;

const is = z.literal;
const { id, point, table } = stored;

const cast = z.object({
  id,
  kind: z.enum(["lightning", "ray", "poison", "explosion", "freeze", "darkness"]),
  at: point,
  radius: z.number(),
  /** Whether the players saw it is settled at once, or revealing the place later would play it on the TV. */
  seen: z.boolean(),
});
const cutsceneLine = z.object({ speaker: z.string(), text: z.string(), picture: id.nullable(), voice: id.nullable() });
const roll = z.object({
  id,
  notation: z.string(),
  dice: z.array(z.object({ sides: z.number(), value: z.number(), counted: z.boolean() })),
  total: z.number(),
  secret: z.boolean(),
});
const arrangement = table
  .pick({ camera: true, materials: true, avatars: true, npcScale: true })
  .extend({ players: z.array(id) });
const setup = z.object({ blackout: z.boolean(), sight: z.boolean(), muted: z.boolean(), inch: z.number().nullable() });

const edit = z.discriminatedUnion("type", [
  z.object({ type: is("stroke"), stroke: stored.stroke }),
  z.object({ type: is("erase"), radius: z.number(), points: z.array(point) }),
  z.object({ type: is("clear-effects") }),
  z.object({ type: is("token"), id, change: stored.tokenChange }),
  z.object({ type: is("pin"), marker: stored.marker }),
  z.object({ type: is("marker"), id, change: stored.markerChange }),
  z.object({ type: is("trap"), id, state: stored.trapState }),
  z.object({ type: is("door"), id, open: z.boolean() }),
  z.object({ type: is("paint"), patch: stored.patch }),
  z.object({ type: is("summon"), token: stored.summoned }),
  z.object({ type: is("party"), shown: z.boolean(), at: z.record(id, point) }),
  z.object({ type: is("return-to-path"), id }),
]);

export const showEvent = z.discriminatedUnion("type", [
  z.object({
    type: is("opened"),
    campaignId: id,
    campaign: stored.campaign,
    media: z.record(id, stored.media),
    cutscenes: z.record(id, z.array(cutsceneLine)),
    table,
    skipped: z.array(stored.skipped),
  }),
  /** One step of undo. */
  z.object({ type: is("edited"), edits: z.array(edit) }),
  z.object({ type: is("undone") }),
  z.object({ type: is("redone") }),
  z.object({ type: is("went"), card: id, back: z.boolean() }),
  z.object({ type: is("arranged"), change: arrangement.partial() }),
  z.object({ type: is("set-up"), change: setup.partial() }),
  z.object({ type: is("walk-set"), id, travelled: z.number(), going: z.boolean() }),
  z.object({ type: is("timer-set"), timer: table.shape.timer, running: z.boolean() }),
  z.object({ type: is("initiative-set"), initiative: table.shape.initiative, undoable: z.boolean() }),
  z.object({ type: is("cast"), cast }),
  z.object({ type: is("rolled"), roll }),
  z.object({ type: is("line-shown"), line: z.number().nullable() }),
  z.object({ type: is("ticked") }),
  z.object({ type: is("cut-off"), at: z.number() }),
  z.object({ type: is("save-begun"), press: id }),
  z.object({ type: is("save-finished") }),
  z.object({ type: is("save-lost") }),
  z.object({ type: is("end-asked") }),
  z.object({ type: is("ended") }),
]);

export type Cast = z.infer<typeof cast>;
export type Roll = z.infer<typeof roll>;
export type CutsceneLine = z.infer<typeof cutsceneLine>;
export type Edit = z.infer<typeof edit>;
export type ShowEvent = z.infer<typeof showEvent>;
export type Opened = Extract<ShowEvent, { type: "opened" }>;

/** The events that had another shape in version 1, where Undo passed over the initiative. */
const version1 = z.discriminatedUnion("type", [
  z.object({ type: is("initiative-set"), initiative: table.shape.initiative }),
  z.object({ type: is("cast"), cast: cast.partial({ seen: true }) }),
]);

export function upcast(version: number, json: string): ShowEvent {
  const read: unknown = JSON.parse(json);
  if (version === 1 && version1.validate(read))
    return read.type === "cast" ? { ...read, cast: { seen: false, ...read.cast } } : { undoable: false, ...read };
  assertStored(showEvent, read);
  return read;
}
