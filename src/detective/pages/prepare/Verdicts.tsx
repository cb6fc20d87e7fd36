import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { request } from "../../../ui/request.ts";
import { toast } from "../../../ui/toasts.tsx";
import { currentLanguage, translator } from "../../../ui/translator.ts";
import type { Case } from "../../case/case.ts";
import type { ModelTrial } from "../../case/cheater/model.ts";
import type { Verdicts } from "../../server/library/preview.ts";
import { refusalOf } from "./words.ts";

const t = translator({
  solver: { ru: "Отчёт солвера", en: "The solver's report" },
  cheater: { ru: "Читер-тест", en: "The cheater test" },
  notRun: { ru: "Не запускался: в деле есть ошибки.", en: "It did not run: the case has errors." },
  passed: { ru: "Выполнено:", en: "Passed:" },
  failed: { ru: "Не выполнено:", en: "Failed:" },
  unique: { ru: "Решение единственное", en: "There is exactly one solution" },
  forced: {
    ru: "Поля следуют из документов и совпадают с каноном: {{forced}} из {{all}}",
    en: "Fields that the documents force to the canon: {{forced}} of {{all}}",
  },
  essential: { ru: "Без этих документов доказательства нет", en: "The proof needs these documents" },
  unused: { ru: "Солверу не понадобились", en: "Not used by the solver" },
  scope: {
    ru: "Солвер проверяет правила, записанные автором, а не сам текст документов.",
    en: "The solver checks the author's constraints, not the prose.",
  },
  CHEAT_EARLY: { ru: "Убийца не ясен до этапа 4", en: "The culprit is not certain before stage 4" },
  CHEAT_ONE_DOCUMENT: { ru: "Ни один документ не выдаёт убийцу сам", en: "No document gives the culprit away alone" },
  CHEAT_BOARD: {
    ru: "После этапа 2 подозреваемых не меньше трёх",
    en: "Stage 2's answers leave three suspects or more",
  },
  CHEAT_LEAK: { ru: "Слов канона нет в материалах", en: "The canon's words are not in the materials" },
  CHEAT_MENTIONS: { ru: "Подсчёт упоминаний не помогает", en: "Counting names does not help" },
  CHEAT_OPTIONS: { ru: "Длина и место варианта не помогают", en: "An option's length or position does not help" },
  modelIdle: { ru: "Проверка языковой моделью не запускалась.", en: "The language-model part has not run." },
  ask: { ru: "Спросить модель", en: "Ask the model" },
  asking: { ru: "Модель читает дело…", en: "The model is reading the case…" },
  "no-model": {
    ru: "Проверка языковой моделью не выполнена: в настройках судьи не указан сервер модели.",
    en: "The language-model part did not run: the judge's settings name no model server.",
  },
  modelFailed: { ru: "Модель не ответила. {{detail}}", en: "The model did not answer. {{detail}}" },
  right: { ru: "Этап {{stage}}: {{model}} называет убийцу", en: "Stage {{stage}}: {{model}} names the culprit" },
  wrong: { ru: "Этап {{stage}}: {{model}} не называет убийцу", en: "Stage {{stage}}: {{model}} misses the culprit" },
});

function Outcome({ passed, children }: { passed: boolean; children: ReactNode }): ReactNode {
  return (
    <li className="outcome">
      <span className={passed ? "good" : "bad"}>
        <Icon name={passed ? "check" : "cross"} />
        <span className="unseen">{t(passed ? "passed" : "failed")}</span>
      </span>
      {children}
    </li>
  );
}

function Trial({ url, language }: { url: string; language: string }): ReactNode {
  const [trial, setTrial] = useState<ModelTrial | "asking" | null>(null);
  const ask = async (): Promise<void> => {
    setTrial("asking");
    const reply = await request<ModelTrial>("POST", url, { language });
    setTrial(reply.ok ? reply.value : null);
    if (!reply.ok) toast(refusalOf(reply), "bad");
  };
  const account = (): string[] => {
    if (trial === null || trial === "asking") return [t(trial ?? "modelIdle")];
    if (!trial.ran)
      return [trial.cause === "failed" ? t("modelFailed", { detail: trial.detail[currentLanguage()] }) : t("no-model")];
    return trial.guesses.map(({ stage, right }) => t(right ? "right" : "wrong", { stage, model: trial.model }));
  };
  return (
    <div className="row spread">
      <div className="muted small" role="status">
        {account().map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <Button compact disabled={trial === "asking"} onClick={ask}>
        {t("ask")}
      </Button>
    </div>
  );
}

interface Props {
  played: Case;
  verdicts: Verdicts;
  trialUrl: string;
}

export function VerdictCards({ played, verdicts: { solver, cheater }, trialUrl }: Props): ReactNode {
  const documents = (list: "essential" | "unused"): ReactNode =>
    solver[list].length > 0 && (
      <p className="small">
        <span className="muted">{t(list)}: </span>
        {solver[list].map((id) => played.documents.find(({ name }) => name === id)?.title ?? id).join("; ")}
      </p>
    );
  if (!solver.ran) return <p className="banner">{`${t("solver")}. ${t("notRun")}`}</p>;
  return (
    <div className="columns halves">
      <section className="card stack">
        <h2>{t("solver")}</h2>
        <ul>
          <Outcome passed={solver.unique}>{t("unique")}</Outcome>
          <Outcome passed={solver.fields.forced === solver.fields.all}>{t("forced", solver.fields)}</Outcome>
        </ul>
        {documents("essential")}
        {documents("unused")}
        <p className="muted small">{t("scope")}</p>
      </section>
      <section className="card stack">
        <h2>{t("cheater")}</h2>
        <ul>
          {cheater.tests.map(({ code, passed }) => (
            <Outcome key={code} passed={passed}>
              {t(code)}
            </Outcome>
          ))}
        </ul>
        <Trial key={played.language} url={trialUrl} language={played.language} />
      </section>
    </div>
  );
}
