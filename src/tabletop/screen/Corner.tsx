import { type ReactNode, useEffect, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { toast } from "../../ui/toasts.tsx";
import { translator } from "../../ui/translator.ts";
import { common } from "../../ui/words.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { useEscape } from "../controls/keys.ts";
import { client } from "./seat.ts";

const AWAKE_MS = 2500;

const t = translator({
  sound: { ru: "Нажмите, чтобы включить звук", en: "Click to turn on the sound" },
  fullScreen: { ru: "Во весь экран", en: "Full screen" },
  close: { ru: "Закрыть презентацию", en: "Close the presentation" },
  asked: { ru: "Завершить показ? Ответьте на пульте.", en: "End the show? Answer on the control panel." },
});

function toggleFullScreen(): void {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

function askToEnd(): void {
  void client.send({ type: "ask-to-end" });
  toast(t("asked"));
}

/** Four hours without a key press would put the TV to sleep. Plain HTTP has no wake lock. */
function stayAwake(): void {
  if (!document.hidden && "wakeLock" in navigator) navigator.wakeLock.request().catch(() => {});
}

/** The window's own controls, which fade with the pointer while nobody touches it. */
export function Corner({ online, silenced }: { online: boolean; silenced: boolean }): ReactNode {
  const [awake, setAwake] = useState(true);
  useEscape(askToEnd);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let timer: number | undefined;
    const stir = (): void => {
      setAwake(true);
      clearTimeout(timer);
      timer = window.setTimeout(() => setAwake(false), AWAKE_MS);
    };
    stir();
    stayAwake();
    for (const touch of ["pointermove", "pointerdown"]) addEventListener(touch, stir, { signal });
    addEventListener("dblclick", toggleFullScreen, { signal });
    document.addEventListener("visibilitychange", stayAwake, { signal });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return (
    <div className="corner" data-awake={awake}>
      {!online && <span className="badge bad">{common("offline")}</span>}
      {silenced && (
        <Button look="primary" compact icon="sound">
          {t("sound")}
        </Button>
      )}
      <IconButton icon="expand" label={t("fullScreen")} onClick={toggleFullScreen} />
      <IconButton icon="cross" label={t("close")} onClick={askToEnd} />
    </div>
  );
}
