import "./shared.css";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { createBrowserRuntime } from "../../../narrative/browser.ts";
import { prefersReducedMotion } from "../../../ui/motion.ts";
import type { Cue } from "../../rules/views/screen.ts";

/** Shows the server's current line through the narrative runtime's dialog. `HallSound` voices it. */
export function Story({ cue, url }: { cue: Cue | null; url(media: string): string }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [runtime, setRuntime] = useState<ReturnType<typeof createBrowserRuntime> | null>(null);
  const show = useEffectEvent(() => {
    if (!cue) return;
    const { text, speaker, portrait } = cue.line;
    runtime?.dialog.show(text, { speaker, slot: "left", ...(portrait && { portrait: url(portrait) }) });
  });

  useEffect(() => {
    if (!element.current) return;
    const $ = createBrowserRuntime(element.current, { keys: false });
    if (prefersReducedMotion()) $.dialog.speed(0);
    setRuntime($);
    return () => $.dispose();
  }, []);

  const id = cue?.id;
  useEffect(() => {
    if (id === undefined) runtime?.dialog.close();
    else show();
  }, [runtime, id]);

  return <div className="story" ref={element} />;
}
