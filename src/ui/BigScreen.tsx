import { type ReactNode, useEffect } from "react";
import { Button } from "./Button.tsx";
import { Notice } from "./Notice.tsx";
import { request } from "./request.ts";
import { toast } from "./toasts.tsx";
import { translator } from "./translator.ts";
import { explain } from "./words.ts";

const t = translator({
  sound: { ru: "Нажмите, чтобы включить звук", en: "Click to turn on the sound" },
  unpaired: { ru: "Этот экран не подключён к игре", en: "This screen is not paired with the game" },
});

/** A new path that pairs a screen with the room, or null after saying why there is none. */
export async function screenLink(room: string): Promise<string | null> {
  const reply = await request<{ path: string }>("POST", `/api/rooms/${room}/screen-link`);
  if (!reply.ok) toast(explain(reply.code), "bad");
  return reply.ok ? reply.value.path : null;
}

export function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

/** An evening without a key press would put the TV to sleep. Plain HTTP has no wake lock. */
function stayAwake(): void {
  if (!document.hidden && "wakeLock" in navigator) navigator.wakeLock.request().catch(() => {});
}

/** Keeps the display on, and fills it on a double click. */
export function useBigScreen(): void {
  useEffect(() => {
    const listening = new AbortController();
    stayAwake();
    addEventListener("dblclick", toggleFullScreen, { signal: listening.signal });
    document.addEventListener("visibilitychange", stayAwake, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** It needs no handler: any click on the page is what lets the browser play. */
export function SoundButton(): ReactNode {
  return (
    <Button look="primary" compact icon="sound">
      {t("sound")}
    </Button>
  );
}

export function Unpaired({ help }: { help: string }): ReactNode {
  return (
    <Notice icon="screen" title={t("unpaired")} page>
      <p className="muted">{help}</p>
    </Notice>
  );
}
