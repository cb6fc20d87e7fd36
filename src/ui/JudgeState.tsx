import type { ReactNode } from "react";
import { describeCause } from "../judge/cause.ts";
import type { JudgeStatus } from "../judge/judge.ts";
import { currentLanguage, type Language, nameOfLanguage } from "../text/language.ts";
import { say } from "../text/message.ts";
import { translator } from "../text/translator.ts";
import { request, useFetched } from "./api.ts";
import { Button } from "./Button.tsx";
import { Meter } from "./pieces.tsx";

const t = translator("judgeState");

export function useJudgeStatus(): JudgeStatus | null {
  const [reply] = useFetched("GET /api/judge", {}, 2000);
  return reply?.ok ? reply.value : null;
}

function describe(status: JudgeStatus, languages: readonly Language[]): string {
  if (status.state === "failed") return t("failed", { cause: describeCause(status.cause, currentLanguage()) });
  if (status.state === "ready") {
    if (languages.every((language) => status.calibrated.includes(language))) return t("ready");
    const lacking = languages.filter((language) => !status.calibrated.includes(language));
    const text = t(lacking.every((language) => status.imprecise?.includes(language)) ? "imprecise" : "suggests");
    return lacking.length < languages.length
      ? `${text} (${lacking.map((language) => nameOfLanguage(language)).join(", ")})`
      : text;
  }
  return t(status.state, { percent: "progress" in status ? Math.floor(status.progress * 100) : 0 });
}

export function JudgeState({ status, languages }: { status: JudgeStatus; languages: readonly Language[] }): ReactNode {
  const setback = status.state === "ready" ? status.setback : undefined;
  const trouble = status.state === "failed" ? status : setback;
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
      {setback && <p className="bad">{t("setback", { cause: describeCause(setback.cause, currentLanguage()) })}</p>}
      {trouble && <p className="muted small">{say(trouble.detail)}</p>}
      {"progress" in status && <Meter share={status.progress} />}
    </div>
  );
}
