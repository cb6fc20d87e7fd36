import type { ReactNode } from "react";
import { describeCause } from "../judge/cause.ts";
import type { JudgeStatus } from "../judge/judge.ts";
import type { Language } from "../text/language.ts";
import { Button } from "./Button.tsx";
import { Meter } from "./pieces.tsx";
import { request, useFetched } from "./request.ts";
import { currentLanguage, translator } from "./translator.ts";

const t = translator({
  off: {
    ru: "ИИ-судья выключен: свободные ответы проверяет ведущий.",
    en: "The AI judge is off: the host marks own-words answers.",
  },
  downloading: {
    ru: "ИИ-судья скачивает модель: {{percent}}%. Пока проверяет ведущий.",
    en: "The AI judge is downloading its model: {{percent}}%. Until then the host marks.",
  },
  loading: { ru: "ИИ-судья загружает модель…", en: "The AI judge is loading its model…" },
  calibrating: { ru: "ИИ-судья калибруется: {{percent}}%", en: "The AI judge is being calibrated: {{percent}}%" },
  ready: { ru: "ИИ-судья готов", en: "The AI judge is ready" },
  suggests: {
    ru: "ИИ-судья не откалиброван и только подсказывает",
    en: "The AI judge is uncalibrated and only suggests",
  },
  imprecise: {
    ru: "На калибровке модель слишком часто ошибалась, поэтому ИИ-судья только подсказывает",
    en: "The model was wrong too often in calibration, so the AI judge only suggests",
  },
  setback: { ru: "Калибровка не сохранена. {{cause}}", en: "The calibration was not stored. {{cause}}" },
  failed: { ru: "{{cause}} Игра идёт, проверяет ведущий.", en: "{{cause}} The game goes on, and the host marks." },
  ru: { ru: "на русском", en: "in Russian" },
  en: { ru: "на английском", en: "in English" },
  restart: { ru: "Перезапустить судью", en: "Restart the judge" },
});

export function useJudgeStatus(): JudgeStatus | null {
  const [reply] = useFetched<JudgeStatus>("/api/judge", 2000);
  return reply?.ok ? reply.value : null;
}

function describe(status: JudgeStatus, languages: readonly Language[]): string {
  if (status.state === "failed") return t("failed", { cause: describeCause(status.cause, currentLanguage()) });
  if (status.state === "ready") {
    if (languages.every((language) => status.calibrated.includes(language))) return t("ready");
    const lacking = languages.filter((language) => !status.calibrated.includes(language));
    const text = t(lacking.every((language) => status.imprecise?.includes(language)) ? "imprecise" : "suggests");
    return lacking.length < languages.length ? `${text} (${lacking.map((language) => t(language)).join(", ")})` : text;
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
          <Button compact onClick={() => request("POST", "/api/judge/restart")}>
            {t("restart")}
          </Button>
        )}
      </div>
      {setback && <p className="bad">{t("setback", { cause: describeCause(setback.cause, currentLanguage()) })}</p>}
      {trouble && <p className="muted small">{trouble.detail[currentLanguage()]}</p>}
      {"progress" in status && <Meter share={status.progress} />}
    </div>
  );
}
