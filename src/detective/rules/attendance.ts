import type { Presence } from "../../live/rules.ts";
import type { Team } from "./game.ts";

/** What the hall screen reports of itself. */
export const SOUND = { on: "sound on", blocked: "sound blocked" };

/** What a phone reports once it can read this stage's materials offline. */
export function holdsMaterials(stage: number | null): string {
  return `loaded ${stage}`;
}

export type ScreenState = "absent" | "silent" | "ready";

export function screenState({ people }: Presence): ScreenState {
  const screens = [...people.values()].filter(({ role, online }) => role === "screen" && online);
  if (screens.length === 0) return "absent";
  return screens.some(({ status }) => status === SOUND.on) ? "ready" : "silent";
}

export function membersOnline({ members }: Team, { people }: Presence): string[] {
  return members.map(({ id }) => id).filter((id) => people.get(id)?.online);
}
