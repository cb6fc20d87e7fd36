import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Slider } from "../../../ui/Slider.tsx";
import { MAX_VOLUME } from "../../rules/limits.ts";
import type { Channel } from "../../rules/sound-slots.ts";
import { useConsole } from "./context.ts";

const t = translator("sound");

/** A slider is sent once it has rested this long, so a drag stores an event or two. */
const REST_MS = 200;

export function Volume({ channel }: { channel: Channel }): ReactNode {
  const { sound, submit } = useConsole();
  const [dragged, setDragged] = useState<number | null>(null);
  const commit = useEffectEvent(async (volume: number) => {
    await submit({ type: "set-volume", channel, volume });
    setDragged((latest) => (latest === volume ? null : latest));
  });
  useEffect(() => {
    if (dragged === null) return;
    const timer = setTimeout(() => commit(dragged), REST_MS);
    return () => clearTimeout(timer);
  }, [dragged]);
  return (
    <Slider
      label={t(channel)}
      value={dragged ?? sound.volumes[channel]}
      max={MAX_VOLUME}
      step={5}
      onChange={setDragged}
    />
  );
}
