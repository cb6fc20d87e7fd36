import "./shared.css";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { createBrowserRuntime } from "../../../narrative/browser.ts";
import type { Cue } from "../../rules/views/screen.ts";

interface Props {
  cue: Cue | null;
  /** Turning this on replays the current line, now aloud. */
  audible: boolean;
  url(media: string): string;
  onHeard(take: number): void;
  onBlocked(): void;
}

/** Shows and speaks the server's current line through the narrative runtime's dialog. */
export function Story({ cue, audible, url, onHeard, onBlocked }: Props): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [runtime, setRuntime] = useState<ReturnType<typeof createBrowserRuntime> | null>(null);
  const heard = useEffectEvent(() => cue && cue.take !== null && onHeard(cue.take));
  const blocked = useEffectEvent(onBlocked);
  const show = useEffectEvent((aloud: boolean) => {
    if (!cue) return;
    const { text, speaker, portrait, voice } = cue.line;
    runtime?.dialog.show(text, {
      speaker,
      slot: "left",
      ...(portrait && { portrait: url(portrait) }),
      ...(voice && aloud && { voice: url(voice) }),
    });
  });

  useEffect(() => {
    if (!element.current) return;
    const $ = createBrowserRuntime(element.current, { keys: false });
    $.dialog.on("voiceEnd", () => heard());
    $.dialog.on("voiceBlocked", () => blocked());
    setRuntime($);
    return () => $.dispose();
  }, []);

  const id = cue?.id;
  useEffect(() => {
    if (id === undefined) runtime?.dialog.close();
    else show(audible);
  }, [runtime, id, audible]);

  return <div className="story" ref={element} />;
}
