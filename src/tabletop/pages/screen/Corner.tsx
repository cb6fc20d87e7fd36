import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { SoundButton, toggleFullScreen, useBigScreen } from "../../../ui/BigScreen.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { common } from "../../../ui/words.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { useEscape } from "../controls/keys.ts";
import { client } from "./client.ts";

const t = translator("corner");

function askToEnd(): void {
  void client.send({ type: "ask-to-end" });
  toast(t("asked"));
}

/** The window's own controls, which fade with the pointer while nobody touches it. */
export function Corner({ online, silenced }: { online: boolean; silenced: boolean }): ReactNode {
  useBigScreen();
  useEscape(askToEnd);
  return (
    <div className="corner">
      {!online && <span className="badge bad">{common("offline")}</span>}
      {silenced && <SoundButton />}
      <IconButton icon="expand" label={t("fullScreen")} onClick={toggleFullScreen} />
      <IconButton icon="cross" label={t("close")} onClick={askToEnd} />
    </div>
  );
}
