import type { ReactNode } from "react";
import { translator } from "../../../ui/translator.ts";
import { dateAndTime } from "../../controls/date.ts";
import type { Unfinished } from "../../server/shows.ts";

const t = translator({
  unfinished: { ru: "Показ не завершён", en: "A show was not ended" },
  resume: { ru: "Продолжить", en: "Resume" },
});

export function Resume({ show: { id, startedAt, cardTitle } }: { show: Unfinished }): ReactNode {
  return (
    <div className="banner">
      <span className="grow two-lines small">
        <b>{t("unfinished")}</b>
        {cardTitle && <span>{cardTitle}</span>}
        <span className="muted">{dateAndTime(startedAt)}</span>
      </span>
      <a className="button compact" href={`/shows/${id}`}>
        {t("resume")}
      </a>
    </div>
  );
}
