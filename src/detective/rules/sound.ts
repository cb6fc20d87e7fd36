import type { z } from "zod";
import { storiesOf } from "../case/media.ts";
import type { CommandOf, SoundCommand } from "./commands.ts";
import type { SoundEvent } from "./events.ts";
import type { Game } from "./game.ts";
import { MAX_VOLUME } from "./limits.ts";
import type { Channel, Pad, Slot } from "./sound-slots.ts";
import type * as stored from "./stored.ts";

export type OwnSound = z.infer<typeof stored.ownSound>;

export interface Sound {
  volumes: Record<Channel, number>;
  muted: boolean;
  /** The host reads the lines aloud, so nothing speaks and no story moves on by itself. */
  hostReads: boolean;
  own: Partial<Record<Slot, OwnSound>>;
  /** The clips and the host's own files that a device has failed to play, by their asset ids. */
  failed: string[];
  /** The latest press. They are counted, so that the same pad pressed twice sounds twice. */
  pad: { name: Pad; count: number; at: number } | null;
  tests: number;
  /** When the present music began. It plays on through many steps. */
  musicSince: number;
}

export const DEFAULT_SOUND: Sound = {
  volumes: { music: 75, voice: MAX_VOLUME, cues: 90 },
  muted: false,
  hostReads: false,
  own: {},
  failed: [],
  pad: null,
  tests: 0,
  musicSince: 0,
};

export function ownSoundById({ own }: Sound, id: string): OwnSound | undefined {
  return Object.values(own).find((file) => file.id === id);
}

export function isSameFile(a: Omit<OwnSound, "id"> | null | undefined, b: typeof a): boolean {
  return a?.hash === b?.hash && a?.name === b?.name;
}

function soundFailed({ sound, case: played }: Game, { media }: CommandOf<"sound-failed">): SoundEvent[] {
  const isClip = storiesOf(played).some(({ lines }) => lines.some(({ voice }) => voice === media));
  const isNews = (isClip || ownSoundById(sound, media)) && !sound.failed.includes(media);
  return isNews ? [{ type: "sound-failed", media }] : [];
}

export function decideSound(game: Game, command: SoundCommand): SoundEvent[] {
  const { sound } = game;
  switch (command.type) {
    case "set-volume":
      return sound.volumes[command.channel] === command.volume ? [] : [{ ...command, type: "volume-set" }];
    case "set-muted":
      return sound.muted === command.on ? [] : [{ type: "mute-set", on: command.on }];
    case "set-host-reads":
      return sound.hostReads === command.on ? [] : [{ type: "host-reads-set", on: command.on }];
    case "play-pad":
      return [{ type: "pad-played", pad: command.pad }];
    case "test-sound":
      return [{ type: "sound-tested" }];
    case "sound-failed":
      return soundFailed(game, command);
    case "set-own-sound":
      return isSameFile(sound.own[command.slot], command.file) ? [] : [{ ...command, type: "own-sound-set" }];
  }
}
