import { useEffect, useState } from "react";
import type { Outcome } from "../../../dom/sound/playback.ts";
import { stream } from "../../../dom/sound/stream.ts";
import { useMusic, useSoundBlocked } from "../../../ui/sound.ts";
import type { Overlay } from "../../rules/screen-view.ts";
import type { Tv } from "../../rules/tv.ts";
import { url } from "./client.ts";

/** Plays a line's clip once, or when the browser first lets it. Returns whether it failed. */
function useVoice(line: Overlay["line"], blocked: boolean): boolean {
  const voice = line?.voice;
  const turn = `${line?.number} ${voice}`;
  const [over, setOver] = useState<{ turn: string; outcome: Outcome } | null>(null);
  if (over && over.turn !== turn) setOver(null);
  const due = !blocked && over?.turn !== turn;
  useEffect(() => {
    if (!voice || !due) return;
    const clip = stream(url(voice), { channel: "voice" });
    void clip.outcome.then((outcome) => (outcome === "ended" || outcome === "failed") && setOver({ turn, outcome }));
    return () => clip.stop();
  }, [voice, turn, due]);
  return over?.outcome === "failed";
}

/** Plays the card's music and a cutscene's voice. Returns what the game master should be told. */
export function useSound(music: string | null, line: Overlay["line"]): Pick<Tv, "silenced" | "voiceFailed"> {
  const blocked = useSoundBlocked();
  useMusic(music === null ? null : { src: url(music) });
  return { voiceFailed: useVoice(line, blocked), silenced: blocked && Boolean(music ?? line?.voice) };
}
