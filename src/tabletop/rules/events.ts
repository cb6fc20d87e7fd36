import { z } from "zod";
import { campaign, id, media, point } from "../campaign/campaign.ts";
import { arrangement, plainEdits, setup, spell } from "./commands.ts";
import { initiative, patch, savedTable, skipped, summoned } from "./save.ts";

export const EVENTS_VERSION = 2;

const is = z.literal;
/** Whether the players saw it is settled at once, or revealing the place later would play it on the TV. */
const cast = spell.extend({ id, seen: z.boolean().default(false) });
const cutsceneLine = z.object({ speaker: z.string(), text: z.string(), picture: id.nullable(), voice: id.nullable() });
const roll = z.object({
  id,
  notation: z.string(),
  dice: z.array(z.object({ sides: z.number(), value: z.number(), counted: z.boolean() })),
  total: z.number(),
  secret: z.boolean(),
});

const edit = z.discriminatedUnion("type", [
  ...plainEdits,
  z.object({ type: is("paint"), patch }),
  z.object({ type: is("summon"), token: summoned }),
  z.object({ type: is("party"), shown: z.boolean(), at: z.record(id, point) }),
  z.object({ type: is("return-to-path"), id }),
]);

const event = z.discriminatedUnion("type", [
  z.object({
    type: is("opened"),
    campaignId: id,
    campaign,
    media: z.record(id, media),
    cutscenes: z.record(id, z.array(cutsceneLine)),
    table: savedTable,
    skipped: z.array(skipped),
  }),
  /** One step of undo. */
  z.object({ type: is("edited"), edits: z.array(edit) }),
  z.object({ type: is("undone") }),
  z.object({ type: is("redone") }),
  z.object({ type: is("went"), card: id, back: z.boolean() }),
  z.object({ type: is("arranged"), change: arrangement }),
  z.object({ type: is("set-up"), change: setup }),
  z.object({ type: is("walk-set"), id, travelled: z.number(), going: z.boolean() }),
  z.object({ type: is("timer-set"), timer: savedTable.shape.timer, running: z.boolean() }),
  /** In version 1 Undo passed over these. */
  z.object({ type: is("initiative-set"), initiative: initiative.nullable(), undoable: z.boolean().default(false) }),
  z.object({ type: is("cast"), cast }),
  z.object({ type: is("rolled"), roll }),
  z.object({ type: is("line-shown"), line: z.int().nullable() }),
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
export type ShowEvent = z.infer<typeof event>;
export type Opened = Extract<ShowEvent, { type: "opened" }>;

export function upcast(_version: number, json: string): ShowEvent {
  return event.parse(JSON.parse(json));
}
