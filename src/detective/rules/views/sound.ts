import { type Part, part } from "../../../live/rules.ts";
import type { Mood } from "../../case/case.ts";
import type { Game } from "../game.ts";
import { musicOf } from "../music.ts";
import type { Sound } from "../sound.ts";
import { type MusicSlot, SLOTS, type Slot } from "../sound-slots.ts";

export interface SoundView extends Pick<Sound, "volumes" | "muted" | "hostReads" | "pad" | "tests"> {
  mood: Mood;
  music: { slot: MusicSlot; since: number } | null;
  /** The asset ids of the host's own files. */
  own: Partial<Record<Slot, string>>;
}

/** What only the console is told. */
export interface SoundFilesView extends Pick<Sound, "failed"> {
  names: Partial<Record<Slot, string>>;
}

function bySlot(own: Sound["own"], key: "id" | "name"): Partial<Record<Slot, string>> {
  return Object.fromEntries(SLOTS.flatMap((slot) => (own[slot] ? [[slot, own[slot][key]]] : [])));
}

export function soundPart(game: Game): Part<SoundView> {
  const inputs = { sound: game.sound, mood: game.case.mood ?? "noir", slot: musicOf(game) };
  return part("sound", inputs, ({ sound, mood, slot }) => {
    const { volumes, muted, hostReads, pad, tests, own, musicSince } = sound;
    const music = slot && { slot, since: musicSince };
    return { volumes, muted, hostReads, pad, tests, mood, music, own: bySlot(own, "id") };
  });
}

export function soundFilesPart({ sound: { own, failed } }: Game): Part<SoundFilesView> {
  return part("soundFiles", { own, failed }, ({ own, failed }) => ({ names: bySlot(own, "name"), failed }));
}
