import type { ReactNode } from "react";
import { describeCause } from "../../../judge/cause.ts";
import { currentLanguage } from "../../../text/language.ts";
import { translator } from "../../../text/translator.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { findField } from "../../rules/answers.ts";
import { isWithJudge, type QueueItem } from "../../rules/queue.ts";
import { useConsole } from "./context.ts";

const t = translator("opinion");

/** The required facts that the judge found and missed, by their numbers, or `spelt` out. */
export function Facts({ item, spelt }: { item: QueueItem; spelt?: boolean }): ReactNode {
  const field = findField(useConsole().case, item.field)?.field;
  const facts = field?.kind === "time" ? [] : (field?.rubric?.facts ?? []);
  const findings = item.judgement?.kind === "verdict" ? item.judgement.found : [];
  return (
    <span className="fact-marks">
      {findings?.map((found, at) => {
        const fact = facts[at] ?? "";
        const label = t(found ? "found" : "missed", { fact });
        return (
          <span key={fact} className={`badge ${found ? "good" : "bad"}`} role="img" aria-label={label} title={label}>
            <Icon name={found ? "check" : "cross"} /> {spelt ? `${at + 1}. ${fact}` : at + 1}
          </span>
        );
      })}
    </span>
  );
}

export function Opinion({ item }: { item: QueueItem }): ReactNode {
  const { judgement } = item;
  if (isWithJudge(item)) return <p className="muted">{t("thinking")}</p>;
  if (!judgement) return null;
  if (judgement.kind === "failure") return <p className="muted">{describeCause(judgement.cause, currentLanguage())}</p>;
  return (
    <>
      <p>
        <strong className={judgement.correct ? "good" : "bad"}>
          {t(judgement.correct ? "right" : "wrong", { percent: Math.floor(judgement.confidence * 100) })}
        </strong>{" "}
        {!judgement.calibrated && <span className="badge">{t("uncalibrated")}</span>}{" "}
        <span className="muted">{judgement.found ? judgement.remark : judgement.reason}</span>
      </p>
      {judgement.found && <Facts item={item} spelt />}
    </>
  );
}
