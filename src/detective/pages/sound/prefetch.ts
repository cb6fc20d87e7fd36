import { useEffect, useEffectEvent } from "react";
import { preload } from "../../../dom/sound/decoded.ts";
import { nameOf } from "../../rules/position.ts";
import { CUES, MUSIC, PADS } from "../../rules/sound-slots.ts";
import { shipped } from "./files.ts";
import type { Hall } from "./hall.ts";
import { upcomingAt } from "./score.ts";

const RETRY_MS = 15_000;

async function isFetched(url: string, signal: AbortSignal): Promise<boolean> {
  try {
    const response = await fetch(url, { signal, priority: "low" });
    await response.blob();
    return response.ok;
  } catch {
    return false;
  }
}

/** One at a time, which leaves the Wi-Fi to the phones. */
async function fetchAll(urls: string[], signal: AbortSignal): Promise<void> {
  const missed: string[] = [];
  for (const url of urls) if (!(await isFetched(url, signal))) missed.push(url);
  if (missed.length > 0 && !signal.aborted) setTimeout(() => fetchAll(missed, signal), RETRY_MS);
}

/** Brings the whole night's sound into the browser's cache, and decodes only what may be wanted next. */
export function usePrefetch({ view: { room, sound }, url }: Hall): void {
  const slots = [...CUES, ...PADS, ...MUSIC];
  const own = slots.flatMap((slot) => sound.own[slot] ?? []).map((media) => url(media));
  const urls = [...own, ...slots.map((slot) => shipped(sound.mood, slot).src)].join(" ");
  useEffect(() => {
    const fetching = new AbortController();
    void fetchAll(urls.split(" "), fetching.signal);
    return () => fetching.abort();
  }, [urls]);

  const step = nameOf(room.position);
  const decode = useEffectEvent(async (_step: string) => {
    for (const slot of upcomingAt(room.position)) if (!sound.own[slot]) await preload(shipped(sound.mood, slot).src);
  });
  useEffect(() => void decode(step), [step]);
}
