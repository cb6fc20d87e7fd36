import type { ReactNode } from "react";
import type { WordedStatus } from "../judge/status.ts";
import { type Language, nameOfLanguage } from "../text/language.ts";
import { translator } from "../text/translator.ts";
import { request, useFetched } from "./api.ts";
import { Button } from "./Button.tsx";
import { Meter } from "./pieces.tsx";

const t = translator("judgeState");

export function useJudgeStatus(): WordedStatus | null {
  const [reply] = useFetched("GET /api/judge", {}, 2000);
  return reply?.ok ? reply.value : null;
}

const namesOf = (languages: Language[]): string => languages.map(nameOfLanguage).join(", ");

/** Those of the languages in which a calibration could let the judge mark, and has not. */
export function uncalibrated(status: WordedStatus & { state: "ready" }, languages: Language[]): Language[] {
  return languages.filter(
    (language) => !status.calibrated.includes(language) && !status.unlabelled?.includes(language),
  );
}

function describe(status: WordedStatus, languages: Language[]): string {
  if (status.state === "failed") return t("failed", { cause: status.reason });
  if (status.state !== "ready")
    return t(status.state, { percent: "progress" in status ? Math.floor(status.progress * 100) : 0 });
  const lacking = uncalibrated(status, languages);
  if (lacking.length === 0) return t("ready");
  const text = t(lacking.every((language) => status.imprecise?.includes(language)) ? "imprecise" : "suggests");
  return lacking.length < languages.length ? `${text} (${namesOf(lacking)})` : text;
}

export function JudgeState({ status, languages }: { status: WordedStatus; languages: Language[] }): ReactNode {
  const { calibrationFailure, unlabelled = [] } = status.state === "ready" ? status : {};
  const failure = status.state === "failed" ? status : calibrationFailure;
  const onlySuggested = languages.filter((language) => unlabelled.includes(language));
  return (
    <div className="stack grow">
      <div className="row spread">
        <span className={status.state === "failed" ? "bad" : undefined}>{describe(status, languages)}</span>
        {status.state === "failed" && (
          <Button compact onClick={() => request("POST /api/judge/restart")}>
            {t("restart")}
          </Button>
        )}
      </div>
      {onlySuggested.length > 0 && (
        <p className="muted small">{t("unlabelled", { languages: namesOf(onlySuggested) })}</p>
      )}
      {calibrationFailure && <p className="bad">{t("setback", { cause: calibrationFailure.reason })}</p>}
      {failure && <p className="muted small">{failure.detail}</p>}
      {"progress" in status && <Meter share={status.progress} />}
    </div>
  );
}
