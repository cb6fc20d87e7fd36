import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Playback } from "../../../dom/sound/playback.ts";
import { speak } from "../../../dom/sound/speech.ts";
import { stream } from "../../../dom/sound/stream.ts";
import { voices } from "../../../dom/sound/voices.ts";
import { readingTime } from "../../rules/stories.ts";
import type { Cue } from "../../rules/views/screen.ts";
import { playOnce } from "./cues.ts";
import type { Hall } from "./hall.ts";
import { isLate } from "./score.ts";

const BETWEEN_LINES_MS = 450;
/** How long a voice lets a cue ring before it speaks. */
const AFTER_A_CUE_MS = 2000;

/** Never settles if it is aborted first. */
function wait(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = signal.aborted ? undefined : setTimeout(resolve, ms);
    signal.addEventListener("abort", () => clearTimeout(timer));
  });
}

/** As `wait`, for the outcome of a sound, which an abort stops. */
function outcomeOf(sound: Playback, signal: AbortSignal): Playback["outcome"] {
  signal.addEventListener("abort", () => sound.stop());
  return new Promise((resolve) => void sound.outcome.then((outcome) => signal.aborted || resolve(outcome)));
}

/** By its clip, or else by the device's voice. With neither, the line gets the time that the host needs to read it. */
async function voiceLine({ view, now, url, report }: Hall, cue: Cue, signal: AbortSignal): Promise<void> {
  const { line, speaker, story, take } = cue;
  const lang = view.room.language;
  if (story === "interlude" && take !== null) {
    if (!line.voice && voices().has(lang) === false) return;
    report({ type: "line-begun", take });
    // An interlude begins together with the cue that closes the stage.
    await wait(Math.min(AFTER_A_CUE_MS, view.show.since + AFTER_A_CUE_MS - now), signal);
  }

  let outcome = line.voice && (await outcomeOf(stream(url(line.voice), { channel: "voice" }), signal));
  if (line.voice && outcome === "failed") report({ type: "sound-failed", media: line.voice });
  if (!outcome || outcome === "failed")
    outcome = await outcomeOf(speak(line.text, { lang, speaker, timbre: line.timbre }), signal);

  if (take === null || outcome === "blocked") return;
  await wait(outcome === "ended" ? BETWEEN_LINES_MS : readingTime(line), signal);
  report({ type: "line-heard", take });
}

/** A story's line is begun again after a reload, since the story waits for its end. One of the reveal is not. */
export function useLines(hall: Hall): void {
  const { show, sound } = hall.view;
  const [loadedAt] = useState(show.since);
  const id = sound.hostReads || hall.blocked ? undefined : show.cue?.id;
  const begin = useEffectEvent((signal: AbortSignal) => {
    const isOld = show.since === loadedAt || isLate(show.since, hall.now);
    if (show.cue && (show.cue.story !== "reveal" || !isOld)) void voiceLine(hall, show.cue, signal);
  });
  useEffect(() => {
    if (id === undefined) return;
    const line = new AbortController();
    begin(line.signal);
    return () => line.abort();
  }, [id]);
}

/** A cue, and then the case's title and tagline: its own lines are secret until their stage. */
async function soundCheck(hall: Hall, signal: AbortSignal): Promise<void> {
  const { room, sound } = hall.view;
  const cue = playOnce(hall, "stage-opens");
  signal.addEventListener("abort", () => cue.stop());
  await wait(AFTER_A_CUE_MS, signal);
  if (sound.hostReads) return;
  const title = /\p{P}$/u.test(room.title) ? room.title : `${room.title}.`;
  await outcomeOf(speak(`${title} ${room.tagline}`, { lang: room.language }), signal);
}

export function useSoundCheck(hall: Hall): void {
  const last = useRef(hall);
  const running = useRef<AbortController>(undefined);
  useEffect(() => {
    const before = last.current;
    last.current = hall;
    if (hall.view.sound.tests === before.view.sound.tests || hall.blocked || !before.online) return;
    running.current?.abort();
    running.current = new AbortController();
    void soundCheck(hall, running.current.signal);
  });
  useEffect(() => () => running.current?.abort(), []);
}
