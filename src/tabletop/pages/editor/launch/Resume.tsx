import { type ReactNode, useState } from "react";
import { translator } from "../../../../text/translator.ts";
import { request } from "../../../../ui/api.ts";
import { Confirm } from "../../../../ui/Modal.tsx";
import { toast } from "../../../../ui/toasts.tsx";
import { common } from "../../../../ui/words.ts";
import type { Unfinished } from "../../../server/shows.ts";
import { dateAndTime } from "../../controls/date.ts";
import { IconButton } from "../../controls/IconButton.tsx";

const t = translator("resume");

export function Resume({ show, onRemoved }: { show: Unfinished; onRemoved(): void }): ReactNode {
  const { id, startedAt, cardTitle } = show;
  const [asking, setAsking] = useState(false);
  const remove = async (): Promise<void> => {
    const reply = await request("DELETE /api/shows/:show", { show: id });
    if (reply.ok || reply.code === "not-found") onRemoved();
    else toast(reply.message, "bad");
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
