import type { SoundEvent } from "../events.ts";
import type { Game } from "../game.ts";
import { musicOf } from "../music.ts";

export function applySoundEvent({ sound, playback }: Game, event: SoundEvent, at: number): void {
  switch (event.type) {
    case "volume-set":
      sound.volumes[event.channel] = event.volume;
      break;
    case "mute-set":
      sound.muted = event.on;
      break;
    case "host-reads-set":
      sound.hostReads = event.on;
      if (playback) Object.assign(playback, { since: at, voiced: false });
      break;
    case "pad-played":
      sound.pad = { name: event.pad, count: (sound.pad?.count ?? 0) + 1, at };
      break;
    case "sound-tested":
      sound.tests += 1;
      break;
    case "sound-failed":
      sound.failed.push(event.media);
      break;
    case "own-sound-set":
      if (event.file) sound.own[event.slot] = event.file;
      else delete sound.own[event.slot];
      break;
    default:
      event satisfies never;
  }
}

export function withMusicSince(before: Game, after: Game, at: number): Game {
  if (before.position === after.position || musicOf(before) === musicOf(after)) return after;
  return { ...after, sound: { ...after.sound, musicSince: at } };
}
