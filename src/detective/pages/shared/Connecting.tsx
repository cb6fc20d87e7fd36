import type { ReactNode } from "react";
import { Loading, Notice } from "../../../ui/Notice.tsx";
import { translator } from "../../../ui/translator.ts";

const t = translator({
  title: { ru: "Нет связи с игрой", en: "Cannot reach the game" },
  help: {
    ru: "Проверьте, что устройство в сети зала. Страница подключится сама.",
    en: "Check that this device is on the venue's network. The page keeps trying.",
  },
});

/** What a page shows until its first view comes. */
export function Connecting({ failing }: { failing: boolean }): ReactNode {
  if (!failing) return <Loading page />;
  return (
    <Notice icon="door" title={t("title")} page busy>
      <p className="muted">{t("help")}</p>
    </Notice>
  );
}
