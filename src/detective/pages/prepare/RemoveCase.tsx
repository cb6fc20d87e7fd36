import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { request } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Confirm } from "../../../ui/Modal.tsx";
import { toast } from "../../../ui/toasts.tsx";

const t = translator("removeCase");

export function RemoveCase({ id, title, onRemoved }: { id: string; title: string; onRemoved(): void }): ReactNode {
  const [asking, setAsking] = useState(false);
  const remove = async (): Promise<void> => {
    const reply = await request("DELETE /api/cases/:id", { id });
    if (reply.ok || reply.code === "not-found") onRemoved();
    else toast(reply.message, "bad");
  };
  return (
    <>
      <Button look="quiet" onClick={() => setAsking(true)}>
        {t("remove")}
      </Button>
      {asking && (
        <Confirm title={title} action={t("remove")} danger onConfirm={remove} onClose={() => setAsking(false)}>
          <p>{t("removeHelp")}</p>
        </Confirm>
      )}
    </>
  );
}
