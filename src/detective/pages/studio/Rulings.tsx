import { type ReactNode, useState } from "react";
import { formatDate } from "../../../text/dates.ts";
import { isolate } from "../../../text/isolate.ts";
import { translator } from "../../../text/translator.ts";
import { request, useFetched } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Fold } from "../../../ui/form-parts.tsx";
import { Confirm } from "../../../ui/Modal.tsx";
import { Fetched } from "../../../ui/Notice.tsx";
import { toast } from "../../../ui/toasts.tsx";
import type { ListedRuling } from "../../server/library/past-rulings.ts";

const t = translator("rulings");

/** What the case keeps of past nights, for the owner to review. */
export function Rulings({ id }: { id: string }): ReactNode {
  const fetched = useFetched("GET /api/cases/:id/rulings", { id });
  const [asking, setAsking] = useState(false);
  const remove = async (rulings: ListedRuling[]): Promise<void> => {
    const body = { ids: rulings.map((ruling) => ruling.id) };
    const reply = await request("POST /api/cases/:id/rulings/removal", { id, body });
    if (reply.ok) fetched[1]();
    else toast(reply.message, "bad");
  };
  const draw = (ruling: ListedRuling): ReactNode => (
    <li key={ruling.id} className="row">
      <span className={`badge ${ruling.correct ? "good" : "bad"}`}>{t(ruling.correct ? "right" : "wrong")}</span>
      <span className="grow">{ruling.answer}</span>
      <span className="muted small">{formatDate(ruling.at, { dateStyle: "medium" })}</span>
      <Button
        look="quiet"
        compact
        icon="bin"
        aria-label={t("remove", { answer: isolate(ruling.answer) })}
        onClick={() => remove([ruling])}
      />
    </li>
  );
  return (
    <Fetched fetched={fetched}>
      {(rulings) =>
        rulings.length > 0 && (
          <Fold title={t("title")} count={rulings.length}>
            <p className="muted">{t("help")}</p>
            {[...new Set(rulings.map(({ question }) => question))].map((question) => (
              <section key={question}>
                <h2 className="eyebrow">{question}</h2>
                <ul className="lines">
                  {rulings
                    .filter((it) => it.question === question)
                    .reverse()
                    .map(draw)}
                </ul>
              </section>
            ))}
            <div>
              <Button look="danger" onClick={() => setAsking(true)}>
                {t("removeAll")}
              </Button>
            </div>
            {asking && (
              <Confirm
                title={t("title")}
                action={t("removeAll")}
                danger
                onConfirm={() => remove(rulings)}
                onClose={() => setAsking(false)}
              >
                <p>{t("sure", { count: rulings.length })}</p>
              </Confirm>
            )}
          </Fold>
        )
      }
    </Fetched>
  );
}
