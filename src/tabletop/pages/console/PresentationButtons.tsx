import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Devices, pairingLink } from "../../../ui/Devices.tsx";
import { HostPhone, hostPhoneWords } from "../../../ui/HostPhone.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { useReachableOrigin } from "../../../ui/origin.ts";
import { PairScreen } from "../../../ui/PairScreen.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { usePanel } from "./panel-context.ts";

const t = translator("presentationButtons");

function Pairing({ kind, onClose }: { kind: "screen" | "phone"; onClose(): void }): ReactNode {
  const { id } = usePanel();
  const origin = useReachableOrigin();
  if (kind === "phone") return <HostPhone room={id} origin={origin} onClose={onClose} />;
  return (
    <Modal title={t("elsewhere")} onClose={onClose}>
      <Devices room={id} kind="screen">
        {(path) => <PairScreen room={id} origin={origin} path={path} onPaired={onClose} />}
      </Devices>
    </Modal>
  );
}

export function PresentationButtons(): ReactNode {
  const { id, tv, online } = usePanel();
  const [pairing, setPairing] = useState<"screen" | "phone" | null>(null);
  const present = async (): Promise<void> => {
    // Opened before the link is known, since a browser allows a window only during the click.
    const opened = open("", `presentation-${id}`, "popup,width=1280,height=720");
    if (!opened) return toast(t("blocked"), "bad");
    const link = await pairingLink(id, "screen");
    if (link) opened.location.replace(link);
    else opened.close();
  };
  return (
    <>
      {tv && online && (
        <span className={tv.silenced || tv.voiceFailed ? "tv-state badge brass" : "tv-state badge good"} role="status">
          {t(tv.silenced ? "silenced" : tv.voiceFailed ? "voiceFailed" : "connected")}
        </span>
      )}
      {!tv && (
        <Button look="primary" compact className="tv-state" icon="screen" onClick={present}>
          {t("open")}
        </Button>
      )}
      <IconButton icon="link" className="quiet" label={t("elsewhere")} onClick={() => setPairing("screen")} />
      <IconButton
        icon="phone"
        className="quiet to-phone"
        label={hostPhoneWords("title")}
        onClick={() => setPairing("phone")}
      />
      {pairing && <Pairing kind={pairing} onClose={() => setPairing(null)} />}
    </>
  );
}
