import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { request } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { toast } from "../../../ui/toasts.tsx";
import type { Case } from "../../case/case.ts";
import type { ModelTrial } from "../../case/cheater/model.ts";
import type { Verdicts } from "../../server/library/verdicts.ts";

const t = translator("verdicts");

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

/** The case or the draft that a language model is asked about. */
export interface TrialSource {
  kind: "cases" | "drafts";
  id: string;
}

function Trial({ kind, id, language }: TrialSource & { language: string }): ReactNode {
  const [trial, setTrial] = useState<ModelTrial | "asking" | null>(null);
  const ask = async (): Promise<void> => {
    setTrial("asking");
    const reply = await request(`POST /api/${kind}/:id/model-trial`, { id, body: { language } });
    setTrial(reply.ok ? reply.value : null);
    if (!reply.ok) toast(reply.message, "bad");
  };
  const account = (): string[] => {
    if (trial === null || trial === "asking") return [t(trial ?? "modelIdle")];
    if (!trial.ran) return [trial.cause === "failed" ? t("modelFailed", { detail: trial.detail }) : t("no-model")];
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
  source: TrialSource;
}

export function VerdictCards({ played, verdicts: { solver, cheater }, source }: Props): ReactNode {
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
        <Trial key={played.language} {...source} language={played.language} />
      </section>
    </div>
  );
}
