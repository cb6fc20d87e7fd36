import { type ReactNode, useRef, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { toast } from "../../../ui/toasts.tsx";

const t = translator("clip");

/** Plays a clip from its start, and silences any other. */
export function Clip({ url, label }: { url: string; label: string }): ReactNode {
  const audio = useRef<HTMLAudioElement>(null);
  const [playing, setPlaying] = useState(false);
  const toggle = (): void => {
    for (const other of document.querySelectorAll("audio")) other.pause();
    if (playing) return;
    audio.current?.load();
    // A failure comes as the element's error event too, and an interruption is no failure.
    audio.current?.play().catch(() => {});
  };
  const fail = (): void => {
    setPlaying(false);
    toast(t("unplayable"), "bad");
  };
  return (
    <>
      <Button
        compact
        icon={playing ? "stop" : "play"}
        aria-label={t("listen", { label })}
        aria-pressed={playing}
        onClick={toggle}
      />
      {/* biome-ignore lint/a11y/useMediaCaption: the clip's words are in the story */}
      <audio
        ref={audio}
        preload="none"
        src={url}
        onPlay={() => setPlaying(true)}
        onPause={() => setPlaying(false)}
        onEmptied={({ currentTarget }) => setPlaying(!currentTarget.paused)}
        onError={fail}
      />
    </>
  );
}
