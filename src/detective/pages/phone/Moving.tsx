import { type ReactNode, useEffect } from "react";
import { isolate } from "../../../text/isolate.ts";
import { Confirm } from "../../../ui/Modal.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { translator } from "../../../ui/translator.ts";
import { explainRefusal } from "../../locales/refusals.ts";
import { useScannedCode } from "./scanned.ts";
import { useTable } from "./seat.ts";

const t = translator({
  title: { ru: "Перейти в другую команду?", en: "Move to another team?" },
  help: {
    ru: "Вы открыли QR другой команды, а этот телефон сейчас в команде «{{team}}».",
    en: "You opened another team's QR, and this phone is in “{{team}}” now.",
  },
  move: { ru: "Перейти", en: "Move" },
});

/** For a player who made a team of their own, and then scanned their captain's QR. */
export function Moving(): ReactNode {
  const { team, phone, you, nickname } = useTable();
  const [code, forget] = useScannedCode();
  const own = code === team.code;
  useEffect(() => {
    if (own) forget();
  });
  if (!code || own) return null;
  const move = async (): Promise<void> => {
    const answer = await phone.send({ type: "join-team", code, nickname: nickname(you) });
    if (!answer.ok) toast(explainRefusal(answer.code), "bad");
  };
  return (
    <Confirm title={t("title")} action={t("move")} onConfirm={move} onClose={forget}>
      {t("help", { team: isolate(team.name) })}
    </Confirm>
  );
}
