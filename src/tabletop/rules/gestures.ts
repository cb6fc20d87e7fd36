import { z } from "zod";
import type { Presence } from "../../live/rules.ts";
import { id, point } from "../campaign/campaign.ts";
import { byId } from "../campaign/cards.ts";
import { coverage } from "./darkness.ts";
import { tokensOf } from "./pieces.ts";
import type { CardState } from "./show.ts";

/** What the GM's hand is doing. It is never logged. */
const gesture = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ping"), id, card: id, at: point }),
  z.object({ type: z.literal("ruler"), from: point, to: point }),
  z.object({ type: z.literal("drag"), id, at: point }),
  z.object({ type: z.literal("calibrating") }),
]);

export type Gesture = z.infer<typeof gesture>;

export function rawGesture({ people }: Presence): unknown {
  return [...people.values()].find(({ role, online }) => role === "host" && online)?.gesture;
}

export function readGesture(raw: unknown): Gesture | null {
  return gesture.safeParse(raw).data ?? null;
}

export function gestureSeen(raw: unknown, cardState: CardState, now: number): Gesture | null {
  const made = readGesture(raw);
  if (made?.type === "ping") return made.card === cardState.key ? made : null;
  if (made?.type !== "drag") return made;
  const isCovered = coverage(cardState);
  const token = byId(tokensOf(cardState, now), made.id);
  return token && !token.hidden && !isCovered(token.at) && !isCovered(made.at) ? made : null;
}
