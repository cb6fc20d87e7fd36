import { type ReactNode, useEffect, useState } from "react";
import { SoundButton, toggleFullScreen, useBigScreen } from "../../ui/BigScreen.tsx";
import { toast } from "../../ui/toasts.tsx";
import { translator } from "../../ui/translator.ts";
import { common } from "../../ui/words.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { useEscape } from "../controls/keys.ts";
import { client } from "./seat.ts";

const AWAKE_MS = 2500;

const t = translator({
  fullScreen: { ru: "Во весь экран", en: "Full screen" },
  close: { ru: "Закрыть презентацию", en: "Close the presentation" },
  asked: { ru: "Завершить показ? Ответьте на пульте.", en: "End the show? Answer on the control panel." },
});

function askToEnd(): void {
  void client.send({ type: "ask-to-end" });
  toast(t("asked"));
}

/** The window's own controls, which fade with the pointer while nobody touches it. */
export function Corner({ online, silenced }: { online: boolean; silenced: boolean }): ReactNode {
  const [awake, setAwake] = useState(true);
  useBigScreen();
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
    for (const touch of ["pointermove", "pointerdown"]) addEventListener(touch, stir, { signal });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return (
    <div className="corner" data-awake={awake}>
      {!online && <span className="badge bad">{common("offline")}</span>}
      {silenced && <SoundButton />}
      <IconButton icon="expand" label={t("fullScreen")} onClick={toggleFullScreen} />
      <IconButton icon="cross" label={t("close")} onClick={askToEnd} />
    </div>
  );
}
