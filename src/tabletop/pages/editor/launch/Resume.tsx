import { type ReactNode, useState } from "react";
import { Confirm } from "../../../../ui/Modal.tsx";
import { request } from "../../../../ui/request.ts";
import { toast } from "../../../../ui/toasts.tsx";
import { translator } from "../../../../ui/translator.ts";
import { common } from "../../../../ui/words.ts";
import type { Unfinished } from "../../../server/shows.ts";
import { dateAndTime } from "../../controls/date.ts";
import { IconButton } from "../../controls/IconButton.tsx";
import { why } from "../../controls/refusals.ts";

const t = translator({
  unfinished: { ru: "Показ не завершён", en: "A show was not ended" },
  resume: { ru: "Продолжить", en: "Resume" },
  remove: { ru: "Удалить показ", en: "Delete the show" },
  removeHelp: {
    ru: "Всё, что в нём не сохранено, пропадёт, а его презентация закроется. Партия и её сохранения останутся.",
    en: "Whatever it has not saved will be gone, and its presentation will close. The campaign and its saves stay.",
  },
});

export function Resume({ show, onRemoved }: { show: Unfinished; onRemoved(): void }): ReactNode {
  const { id, startedAt, cardTitle } = show;
  const [asking, setAsking] = useState(false);
  const remove = async (): Promise<void> => {
    const reply = await request("DELETE", `/api/shows/${id}`);
    if (reply.ok || reply.code === "not-found") onRemoved();
    else toast(why(reply), "bad");
  };
  return (
    <div className="banner">
      <span className="grow two-lines small">
        <b>{t("unfinished")}</b>
        {cardTitle && <span>{cardTitle}</span>}
        <span className="muted">{dateAndTime(startedAt)}</span>
      </span>
      <div className="row">
        <a className="button compact" href={`/shows/${id}`}>
          {t("resume")}
        </a>
        <IconButton className="quiet" icon="bin" label={t("remove")} onClick={() => setAsking(true)} />
      </div>
      {asking && (
        <Confirm
          title={`${t("remove")}?`}
          action={common("delete")}
          danger
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <p className="muted">{[cardTitle, dateAndTime(startedAt)].filter(Boolean).join(" · ")}</p>
          <p>{t("removeHelp")}</p>
        </Confirm>
      )}
    </div>
  );
}
