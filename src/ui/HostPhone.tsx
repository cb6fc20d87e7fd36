import type { ReactNode } from "react";
import { translator } from "../text/translator.ts";
import { Devices } from "./Devices.tsx";
import { LinkField } from "./fields.tsx";
import { Modal } from "./Modal.tsx";
import { Qr } from "./pieces.tsx";

export const hostPhoneWords = translator("hostPhone");
const t = hostPhoneWords;

export function HostPhone({ room, origin, onClose }: { room: string; origin: string; onClose(): void }): ReactNode {
  return (
    <Modal title={t("title")} onClose={onClose}>
      <Devices room={room} kind="console">
        {(path) => (
          <>
            <p>{t("how")}</p>
            <Qr text={origin + path} label={t("title")} className="to-scan" />
            <LinkField label={t("link")} help={t("linkHelp")} value={origin + path} />
          </>
        )}
      </Devices>
    </Modal>
  );
}
