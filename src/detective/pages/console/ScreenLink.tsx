import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Devices } from "../../../ui/Devices.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { PairScreen } from "../../../ui/PairScreen.tsx";
import { words } from "../../locales/game.ts";
import { DialogButton } from "../shared/DialogButton.tsx";
import { useConsole } from "./context.ts";

const t = translator("sound");

function focus(element: HTMLElement | null): void {
  element?.focus();
}

export function ScreenLink(): ReactNode {
  const { id, room } = useConsole();
  const dialog = (close: () => void): ReactNode => (
    <Modal title={words("screen")} onClose={close}>
      <Devices room={id} kind="screen">
        {(path) => (
          <>
            <a className="button primary" href={path} target="_blank" rel="noreferrer" onClick={close} ref={focus}>
              {t("openHere")}
            </a>
            <p className="muted small">{t("openHelp")}</p>
            <PairScreen room={id} origin={room.address ?? location.origin} path={path} onPaired={close} />
          </>
        )}
      </Devices>
    </Modal>
  );
  return (
    <DialogButton compact icon="screen" dialog={dialog}>
      {words("screen")}
    </DialogButton>
  );
}
