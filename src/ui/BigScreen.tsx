import { type ReactNode, useEffect } from "react";
import { translator } from "../text/translator.ts";
import { Button } from "./Button.tsx";
import { Notice } from "./Notice.tsx";
import { stayAwake } from "./wake-lock/wake-lock.ts";

const t = translator("bigScreen");

export function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

/** Keeps the display on, and fills it on a double click. */
export function useBigScreen(): void {
  useEffect(() => {
    const listening = new AbortController();
    stayAwake(listening.signal);
    addEventListener("dblclick", toggleFullScreen, { signal: listening.signal });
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
      <a className="button" href="/tv">
        {t("byCode")}
      </a>
    </Notice>
  );
}
