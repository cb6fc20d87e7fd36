import type { Presence } from "../../live/rules.ts";
import type { Team } from "./game.ts";

/** What the hall screen reports of itself. */
export const SOUND = { on: "sound on", voiceless: "sound on, no voice", blocked: "sound blocked" };

/** What a phone reports once it can read this stage's materials offline. */
export function holdsMaterials(stage: number | null): string {
  return `loaded ${stage}`;
}

/** A `voiceless` screen has sound, but no voice for the game's language. */
export type ScreenState = "absent" | "silent" | "voiceless" | "ready";

/** Of several screens, the best. */
export function screenState({ people }: Presence): ScreenState {
  let state: ScreenState = "absent";
  for (const { role, online, status } of people.values()) {
    if (role !== "screen" || !online) continue;
    if (status === SOUND.on) return "ready";
    if (state !== "voiceless") state = status === SOUND.voiceless ? "voiceless" : "silent";
  }
  return state;
}

export function membersOnline({ members }: Team, { people }: Presence): string[] {
  return members.map(({ id }) => id).filter((id) => people.get(id)?.online);
}

/** All that is known of a team's presence, as the inputs of a memo. `people` is changed in place, and its entries are not. */
export function signsOf({ members }: Team, { people, since }: Presence): unknown[] {
  const signs: unknown[] = [since];
  for (const { id } of members) signs.push(people.get(id));
  return signs;
}
