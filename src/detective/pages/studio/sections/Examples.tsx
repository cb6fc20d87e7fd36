import "../teaching/teaching.css";
import type { ReactNode } from "react";
import { describeCause } from "../../../../judge/cause.ts";
import type { Learning } from "../../../../judge/judge.ts";
import type { Language } from "../../../../text/language.ts";
import { currentLanguage } from "../../../../text/language.ts";
import { useFetched } from "../../../../ui/api.ts";
import { Button } from "../../../../ui/Button.tsx";
import { JudgeState, useJudgeStatus } from "../../../../ui/JudgeState.tsx";
import { Meter } from "../../../../ui/pieces.tsx";
import type { Path } from "../../../case/findings.ts";
import { examplesPath } from "../../../case/layout.ts";
import type { Manuscript } from "../../../case/manuscript.ts";
import { topics } from "../../../locales/game.ts";
import { expectedQueue } from "../../shared/forecast.ts";
import { useStudio } from "../context.ts";
import { EditionTabs } from "../EditionTabs.tsx";
import { examplesName, rowsOf, rubricsIn } from "../examples.ts";
import { choicesFrom } from "../names.ts";
import { FieldExamples } from "../teaching/FieldExamples.tsx";
import { t } from "../teaching/words.ts";

const POLL_MS = 1500;

function titleOf(manuscript: Manuscript, rubric: Path): string {
  const topic = (["how", "weapon", "where", "place"] as const).find((it) => it === rubric.at(-2)) ?? "motive";
  const suspect = rubric[0] === "map" && new Map(choicesFrom(manuscript, ["suspects"], "name")).get(String(rubric[2]));
  return [suspect, topics(topic)].filter(Boolean).join(": ");
}

function Progress({ learning }: { learning: Learning | undefined }): ReactNode {
  if (learning?.state === "learnt")
    return <span className="badge brass">{t("queue", { count: expectedQueue([learning]) ?? 0 })}</span>;
  if (learning?.state === "failed") {
    return (
      <span className="bad small">{t("failed", { cause: describeCause(learning.cause, currentLanguage()) })}</span>
    );
  }
  return (
    learning?.state === "learning" && (
      <span className="muted small">
        {t("learning", { percent: Math.floor(100 * learning.progress) })} <Meter share={learning.progress} />
      </span>
    )
  );
}

function Strays({ known }: { known: string[] }): ReactNode {
  const { draft, manuscript, findings } = useStudio();
  const files = findings.filter(({ target, file }) => target[0] === "examples" && !known.includes(file));
  const remove = (file: string): void =>
    draft.edit((_, media) => {
      manuscript.write(file, null);
      delete media[file];
    });
  return [...new Set(files.map(({ file }) => file))].map((file) => (
    <p key={file} className="banner">
      {t("stray", { file })}
      <Button compact onClick={() => remove(file)}>
        {t("removeFile")}
      </Button>
    </p>
  ));
}

function Edition({ language }: { language: Language }): ReactNode {
  const { draft, manuscript, openPath, open } = useStudio();
  const judge = useJudgeStatus();
  const [reply] = useFetched("GET /api/drafts/:id/lessons", { id: draft.id, query: { language } }, POLL_MS);
  const lessons = new Map(reply?.ok ? reply.value.map(({ field, learning }) => [field, learning]) : []);
  const rubrics = rubricsIn(manuscript);
  const chosen = rubrics.find((rubric) => examplesName(rubric) === openPath[1]) ?? rubrics[0];
  const lesson = chosen && lessons.get(examplesName(chosen));
  const lastStage = expectedQueue([lessons.get("motive"), lessons.get("how")]);
  const unable = judge?.state === "ready" && [...lessons.values()].some(({ state }) => state === "unable");
  return (
    <>
      <section className="card stack" aria-label={t("forecast")}>
        <h3>{t("forecast")}</h3>
        {judge && judge.state !== "ready" && <JudgeState status={judge} languages={[language]} />}
        {unable && <p className="muted">{t("unable")}</p>}
        {reply?.ok && lessons.size === 0 && <p className="muted">{t("broken")}</p>}
        {lastStage !== null && <p role="status">{t("lastStage", { count: lastStage })}</p>}
        <ul className="lesson-list">
          {rubrics.map((rubric) => {
            const name = examplesName(rubric);
            const count = rowsOf(manuscript.text(examplesPath(name, language)), 0).length;
            return (
              <li key={name}>
                <button type="button" aria-current={rubric === chosen} onClick={() => open(["examples", name])}>
                  <b>{titleOf(manuscript, rubric)}</b> <span className="muted small">{t("examples", { count })}</span>
                  <Progress learning={lessons.get(name)} />
                </button>
              </li>
            );
          })}
        </ul>
        {lastStage !== null && <p className="muted small">{t("method")}</p>}
      </section>
      {chosen && (
        <FieldExamples
          key={examplesName(chosen)}
          rubric={chosen}
          chances={lesson?.state === "learnt" ? lesson.forecast.chances : []}
        />
      )}
    </>
  );
}

export function Examples(): ReactNode {
  const { manuscript, language, showLanguage } = useStudio();
  const { languages } = manuscript;
  const known = rubricsIn(manuscript).flatMap((it) => languages.map((lang) => examplesPath(examplesName(it), lang)));
  return (
    <>
      <EditionTabs languages={languages} current={language} onChange={showLanguage} />
      <Strays known={known} />
      <Edition key={language} language={language} />
    </>
  );
}
