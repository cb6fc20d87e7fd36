import { useEffect, useEffectEvent, useRef } from "react";
import { playDecoded } from "../../../dom/sound/decoded.ts";
import type { Playback } from "../../../dom/sound/playback.ts";
import { stream } from "../../../dom/sound/stream.ts";
import type { CueSlot, Pad } from "../../rules/sound-slots.ts";
import { shipped } from "./files.ts";
import type { Hall } from "./hall.ts";
import { cueBetween, isLate, lastSecondsAt, stepOf } from "./score.ts";

type Sounding = Pick<Playback, "stop">;

/** In seconds: a cue makes way for the next one at once, and otherwise dies away after its slide. */
const FADE = { replaced: 0.2, left: 1.5 };

/** Plays the host's own file if the slot has one, and ours if it has none or that fails. */
export function playOnce({ view, url, report }: Hall, slot: CueSlot | Pad, offset?: number): Sounding {
  const media = view.sound.own[slot];
  const asked = performance.now();
  const ours = (from?: number): Playback =>
    playDecoded(shipped(view.sound.mood, slot).src, { channel: "cues", offset: from });
  let playing = media ? stream(url(media), { channel: "cues", offset }) : ours(offset);
  void playing.outcome.then((outcome) => {
    if (outcome !== "failed" || !media) return;
    report({ type: "sound-failed", media });
    playing = ours(offset === undefined ? undefined : offset + (performance.now() - asked) / 1000);
  });
  return { stop: (fadeOut) => playing.stop(fadeOut) };
}

/** Sounds the cues and the pads. Only a change that this page saw happen counts, so nothing is ever replayed. */
export function useCues(hall: Hall): void {
  const last = useRef(hall);
  const sounding = useRef<{ cue?: Sounding; pad?: Sounding }>({}).current;

  useEffect(() => {
    const before = last.current;
    last.current = hall;
    const cue = cueBetween(before, hall);
    const stepped = stepOf(before.view) !== stepOf(hall.view);
    if (cue || stepped) sounding.cue?.stop(cue ? FADE.replaced : FADE.left);
    const reconnected = hall.online && !before.online;
    if (hall.blocked || reconnected) return;
    if (cue) sounding.cue = playOnce(hall, cue);
    const { pad } = hall.view.sound;
    if (!pad || pad.count === before.view.sound.pad?.count || isLate(pad.at, hall.now)) return;
    sounding.pad?.stop(FADE.replaced);
    sounding.pad = playOnce(hall, pad.name);
  });
  useEffect(
    () => () => {
      for (const sound of Object.values(sounding)) sound.stop();
    },
    [sounding],
  );
}

/** The last seconds keep step with the clock: they stop with it, and go on from where it stands. */
export function useLastSeconds(hall: Hall): void {
  const gone = lastSecondsAt(hall);
  const endsAt = gone === null || hall.blocked ? null : hall.view.room.timer?.endsAt;
  const play = useEffectEvent(() => playOnce(hall, "last-seconds", gone ?? 0));
  useEffect(() => {
    if (!endsAt) return;
    const ticking = play();
    return () => ticking.stop(FADE.replaced);
  }, [endsAt]);
}
