import { z } from "zod";
import { extent, id, marker, point, stroke, trapState } from "../campaign/campaign.ts";
import { FIELD_EFFECTS, SPELLS } from "../campaign/kinds.ts";
import { LIMITS } from "../campaign/limits.ts";
import type { Roll } from "./events.ts";
import { MOST_COMBATANTS } from "./initiative.ts";
import { combatant, markerChange, npcScale, patch, rect, tokenChange } from "./save.ts";

const line = z.array(point).min(1).max(LIMITS.gesturePoints);
const ids = z.array(id).max(100);
const is = z.literal;

const spell = z.object({ kind: z.enum(SPELLS), at: point, radius: extent });
const setup = z
  .object({
    blackout: z.boolean(),
    sight: z.boolean(),
    muted: z.boolean(),
    inch: z.number().min(5).max(1000).nullable(),
  })
  .partial();
const arrangement = z.object({ camera: rect.nullable(), materials: ids, avatars: ids, npcScale }).partial();

const order = z.discriminatedUnion("type", [
  z.object({ type: is("stroke"), stroke }),
  z.object({ type: is("erase"), radius: extent, points: line }),
  z.object({ type: is("clear-effects") }),
  z.object({ type: is("token"), id, change: tokenChange }),
  z.object({ type: is("pin"), marker }),
  z.object({ type: is("marker"), id, change: markerChange }),
  z.object({ type: is("trap"), id, state: trapState }),
  z.object({ type: is("door"), id, open: z.boolean() }),
  z.object({ type: is("paint"), patch: patch.extend({ kind: z.enum(FIELD_EFFECTS), points: line }) }),
  z.object({ type: is("cast"), spell }),
  z.object({ type: is("room"), at: point, reveal: z.boolean() }),
  z.object({ type: is("summon"), npc: id, at: point, hidden: z.boolean() }),
  z.object({ type: is("party"), players: ids, shown: z.boolean() }),
  z.object({ type: is("walk"), id, action: z.enum(["go", "pause", "rewind"]) }),
  z.object({ type: is("undo") }),
  z.object({ type: is("redo") }),
  /** A null card goes back. */
  z.object({ type: is("go"), card: id.nullable(), leaveCombat: z.boolean() }),
  z.object({ type: is("arrange"), change: arrangement }),
  z.object({ type: is("set-up"), change: setup }),
  z.object({ type: is("combatants"), rows: z.array(combatant).max(MOST_COMBATANTS) }),
  z.object({ type: is("turn"), step: z.union([is(1), is(-1)]) }),
  z.object({ type: is("set-timer"), ms: z.int().min(1000).max(86_400_000).nullable() }),
  z.object({ type: is("run-timer"), running: z.boolean() }),
  z.object({ type: is("cutscene"), line: z.int().min(0).nullable() }),
  z.object({ type: is("end"), discard: z.boolean() }),
]);

/** `on` is the card that the GM was looking at, so that a late stroke cannot land on the next one. */
export const hostCommand = order.and(z.object({ on: id.optional() }));

export const screenCommand = z.object({ type: is("ask-to-end") });

export type HostCommand = z.infer<typeof order>;
export type ScreenCommand = z.infer<typeof screenCommand>;
export type Command =
  | HostCommand
  | ScreenCommand
  | { type: "tick" }
  | { type: "rolled"; roll: Roll }
  | { type: "begin-save"; press: string }
  | { type: "finish-save"; press: string }
  | { type: "forget-save"; press: string };
export type AimedCommand = Command & { on?: string | undefined };
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
