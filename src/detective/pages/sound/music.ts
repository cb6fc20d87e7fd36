import { useEffect, useEffectEvent, useState } from "react";
import { stream } from "../../../dom/sound/stream.ts";
import { useMusic } from "../../../ui/sound.ts";
import { useChange } from "../shared/changes.ts";
import { shipped } from "./files.ts";
import type { Hall } from "./hall.ts";
import { musicAt } from "./score.ts";

const CROSS_FADE_SECONDS = 2;

/** Loops the music of the moment. A host's own file that fails gives way to ours until the music next changes. */
export function useHallMusic(hall: Hall): void {
  const { view, url, report } = hall;
  const music = musicAt(hall);
  const chosen = music && view.sound.own[music.slot];
  const [failed, setFailed] = useState<string | null>(null);
  const own = chosen === failed ? null : chosen;
  useChange(music?.slot, () => setFailed(null));
  useMusic(music && !own ? { ...shipped(view.sound.mood, music.slot), offset: music.offset } : null);

  const play = useEffectEvent((media: string) => {
    const options = { channel: "music", loop: true, offset: music?.offset, fadeIn: CROSS_FADE_SECONDS } as const;
    const playing = stream(url(media), options);
    void playing.outcome.then((outcome) => {
      if (outcome !== "failed") return;
      report({ type: "sound-failed", media });
      setFailed(media);
    });
    return playing;
  });
  useEffect(() => {
    if (!own) return;
    const playing = play(own);
    return () => playing.stop(CROSS_FADE_SECONDS);
  }, [own]);
}
