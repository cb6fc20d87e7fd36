import type { ReactNode } from "react";
import { Devices } from "./Devices.tsx";
import { LinkField } from "./fields.tsx";
import { Modal } from "./Modal.tsx";
import { Qr } from "./pieces.tsx";
import { translator } from "./translator.ts";

export const hostPhoneWords = translator({
  title: { ru: "Пульт на телефоне", en: "Run it from your phone" },
  how: {
    ru: "Отсканируйте код своим телефоном: он станет пультом этой игры на этот вечер. Пароль не нужен.",
    en: "Scan the code with your phone, and it runs this game for this evening. It needs no password.",
  },
  link: { ru: "Та же ссылка", en: "The same link" },
  linkHelp: {
    ru: "Работает один раз в течение 10 минут. Не показывайте её гостям.",
    en: "It works once, within 10 minutes. Keep it from the guests.",
  },
});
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
