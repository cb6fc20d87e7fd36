import { cast } from "../../dom/sound/casting.ts";
import type { Playback } from "../../dom/sound/playback.ts";
import { readAloud } from "../../dom/sound/read-aloud.ts";
import { voices } from "../../dom/sound/voices.ts";
import type { Core } from "../runtime/core.ts";

/** Reads out the lines that have no recorded voice. Returns the switch. */
export function speechFor({ events, i18n, reader, voice }: Core): (on?: boolean) => boolean {
  /** In the order that they first speak, after the narrator. */
  const speakers = [""];
  let enabled = false;
  let spoken: unknown = null;
  let reading: Playback | undefined;
  events.on("change", () => {
    const { showing, typewriter } = reader;
    const wanted = enabled && showing && !voice.speaking ? typewriter.page : null;
    if (wanted === spoken) return;
    reading?.stop();
    spoken = wanted;
    if (!wanted || !showing || (voice.enabled && showing.voice)) return;
    if (!speakers.includes(showing.speakerId)) speakers.push(showing.speakerId);
    const speaker = speakers.indexOf(showing.speakerId);
    reading = readAloud(wanted.text, i18n.lang(), (all) => cast(all, speaker), voice.volume);
  });
  return (on = enabled) => {
    enabled = on && "speechSynthesis" in globalThis;
    if (enabled) voices();
    events.changed();
    return enabled;
  };
}
