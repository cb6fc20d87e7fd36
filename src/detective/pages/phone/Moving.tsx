import { type ReactNode, useEffect } from "react";
import { isolate } from "../../../text/isolate.ts";
import { translator } from "../../../text/translator.ts";
import { Confirm } from "../../../ui/Modal.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { explain } from "../../../ui/words.ts";
import { usePhone } from "./context.ts";
import { useScannedCode } from "./scanned.ts";

const t = translator("moving");

/** For a player who made a team of their own, and then scanned their captain's QR. */
export function Moving(): ReactNode {
  const { team, phone, you, nickname } = usePhone();
  const [code, forget] = useScannedCode();
  const own = code === team.code;
  useEffect(() => {
    if (own) forget();
  });
  if (!code || own) return null;
  const move = async (): Promise<void> => {
    const answer = await phone.send({ type: "join-team", code, nickname: nickname(you) });
    if (!answer.ok) toast(explain(answer.code), "bad");
  };
  return (
    <Confirm title={t("title")} action={t("move")} onConfirm={move} onClose={forget}>
      {t("help", { team: isolate(team.name) })}
    </Confirm>
  );
}
