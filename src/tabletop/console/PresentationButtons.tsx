import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { Modal } from "../../ui/Modal.tsx";
import { useReachableOrigin } from "../../ui/origin.ts";
import { PairScreen, screenLink } from "../../ui/PairScreen.tsx";
import { toast } from "../../ui/toasts.tsx";
import { translator } from "../../ui/translator.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { useSeat } from "./seat.ts";

const t = translator({
  open: { ru: "Открыть презентацию", en: "Open the presentation" },
  connected: { ru: "Презентация на связи", en: "The presentation is on" },
  silenced: { ru: "Щёлкните по презентации, чтобы пошёл звук", en: "Click the presentation to let it play sound" },
  elsewhere: { ru: "Презентация на другом устройстве", en: "Present on another device" },
  blocked: {
    ru: "Браузер не дал открыть окно. Разрешите всплывающие окна.",
    en: "The browser blocked the window. Allow pop-ups.",
  },
});

function LinkDialog({ path, onClose }: { path: string; onClose(): void }): ReactNode {
  const { id } = useSeat();
  return (
    <Modal title={t("elsewhere")} onClose={onClose}>
      <PairScreen room={id} origin={useReachableOrigin()} path={path} onPaired={onClose} />
    </Modal>
  );
}

export function PresentationButtons(): ReactNode {
  const { id, tv, online } = useSeat();
  const [path, setPath] = useState<string | null>(null);
  const present = async (): Promise<void> => {
    // Opened before the link is known, since a browser allows a window only during the click.
    const opened = open("", `presentation-${id}`, "popup,width=1280,height=720");
    if (!opened) return toast(t("blocked"), "bad");
    const link = await screenLink(id);
    if (link) opened.location.replace(link);
    else opened.close();
  };
  return (
    <>
      {tv && online && (
        <span className={tv.silenced ? "tv-state badge brass" : "tv-state badge good"} role="status">
          {t(tv.silenced ? "silenced" : "connected")}
        </span>
      )}
      {!tv && (
        <Button look="primary" compact className="tv-state" icon="screen" onClick={present}>
          {t("open")}
        </Button>
      )}
      <IconButton
        icon="link"
        className="quiet"
        label={t("elsewhere")}
        onClick={async () => setPath(await screenLink(id))}
      />
      {path && <LinkDialog path={path} onClose={() => setPath(null)} />}
    </>
  );
}
