import type { ReactNode } from "react";
import { translator } from "../../../../text/translator.ts";
import { CHAPTERS, STAGES } from "../../../case/case.ts";
import { stageName, words } from "../../../locales/game.ts";
import { Answers } from "../Answers.tsx";
import { Lines } from "../Lines.tsx";
import { caseWords } from "../words.ts";
import { kitWords, type PartProps } from "./parts.ts";

const t = translator("prepareScript");

export function Script({ game: { case: played, settings } }: PartProps): ReactNode {
  return (
    <>
      <section className="sheet script">
        <p className="sheet-head">
          {kitWords("script")} · {played.title}
        </p>
        {STAGES.map((stage) => {
          const { title, script, briefing, task, boardScript } = played.stages[stage];
          return (
            <div key={stage}>
              <h2>
                {stageName(stage)}: {title} ({caseWords("minutes", { minutes: settings.minutes[stage] })})
              </h2>
              <h3>{t("before")}</h3>
              <p>{script}</p>
              <h3>{t("briefing")}</h3>
              <Lines lines={briefing} />
              <h3>{t("task")}</h3>
              <p>{task}</p>
              <h3>{t("after")}</h3>
              <p>{boardScript}</p>
            </div>
          );
        })}
        <h2>{caseWords("interlude")}</h2>
        <Lines lines={played.interlude} />
      </section>
      <section className="sheet script">
        <p className="sheet-head">{t("secret")}</p>
        <h2>{words("REVEAL")}</h2>
        {CHAPTERS.map((chapter) => (
          <div key={chapter}>
            <h3>{words(chapter)}</h3>
            <Lines lines={played.reveal[chapter]} />
          </div>
        ))}
        <h2>{t("answers")}</h2>
        <h3>{caseWords("hint")}</h3>
        <p>{played.bet.hint}</p>
        {STAGES.map((stage) => (
          <div key={stage}>
            <h3>{stageName(stage)}</h3>
            <Answers played={played} stage={stage} />
          </div>
        ))}
      </section>
    </>
  );
}
