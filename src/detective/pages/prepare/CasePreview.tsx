import "./preview.css";
import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { type Case, CHAPTERS, STAGES, type StageNumber } from "../../case/case.ts";
import { storiesOf } from "../../case/media.ts";
import { stageName, topics, words } from "../../locales/game.ts";
import type { Preview } from "../../server/library/verdicts.ts";
import { Paper } from "../shared/Paper.tsx";
import { Answers } from "./Answers.tsx";
import { Cast } from "./Cast.tsx";
import { Chain } from "./Chain.tsx";
import { Chapter } from "./Chapter.tsx";
import { Findings } from "./Findings.tsx";
import { Lines } from "./Lines.tsx";
import { Remaining } from "./Remaining.tsx";
import { type TrialSource, VerdictCards } from "./Verdicts.tsx";
import { caseWords } from "./words.ts";

const t = translator("casePreview");

interface Shown {
  played: Case;
  mediaUrl(file: string): string;
}

function Canon({ played: { canon, unmasked, suspects, decoy, hook, bet }, mediaUrl }: Shown): ReactNode {
  const culprit = suspects.find(({ id }) => id === canon.who);
  const [portrait, second] = [culprit?.portrait, unmasked].map((file) => file && mediaUrl(file));
  const facts = [
    [topics("why"), canon.motive],
    [topics("how"), canon.how],
    [caseWords("decoy"), suspects.find(({ id }) => id === decoy)?.name],
    [caseWords("hook"), hook.fact, hook.source],
    [caseWords("hint"), bet.hint],
  ];
  return (
    <section className="card canon">
      {portrait && <img src={portrait} alt="" />}
      {second && <img src={second} alt={t("unmasked")} />}
      <div className="stack">
        <h2>
          {caseWords("canon")}: {culprit?.name}
        </h2>
        <dl className="stack">
          {facts.map(([term, text, aside]) => (
            <div key={term}>
              <dt className="eyebrow">{term}</dt>
              <dd>{text}</dd>
              {aside && <dd className="muted small">{aside}</dd>}
            </div>
          ))}
        </dl>
      </div>
    </section>
  );
}

function StageFold({ played, mediaUrl, stage }: Shown & { stage: StageNumber }): ReactNode {
  const { title, task, briefing, fields } = played.stages[stage];
  const documents = played.documents.filter((document) => document.stage === stage);
  return (
    <details className="fold">
      <summary>
        {stageName(stage)}: {title}
        {documents.length > 0 && <span className="badge">{t("documents", { count: documents.length })}</span>}
      </summary>
      <div className="stack">
        <p className="muted">{task}</p>
        <Lines lines={briefing} mediaUrl={mediaUrl} />
        <div className="papers">
          {documents.map((document) => (
            <div key={document.id}>
              {document.fallback && <span className="badge brass">{caseWords("fallback")}</span>}
              <Paper document={document} imageUrl={mediaUrl} />
            </div>
          ))}
        </div>
        <Answers played={played} fields={fields} />
      </div>
    </details>
  );
}

export interface PreviewProps extends Pick<Shown, "mediaUrl"> {
  preview: Preview;
  source: TrialSource;
}

export function CasePreview({
  preview: { case: played, verdicts, credits },
  mediaUrl,
  source,
}: PreviewProps): ReactNode {
  const lines = storiesOf(played).flatMap((story) => story.lines);
  const unrecorded = lines.filter(({ voice }) => !voice).length;
  return (
    <div className="stack preview">
      <Canon played={played} mediaUrl={mediaUrl} />
      <section className="card stack">
        <h2>{caseWords("chain")}</h2>
        <Chain played={played} essential={verdicts?.solver.essential ?? []} />
      </section>
      <section className="card stack">
        <h2>{t("remaining")}</h2>
        {verdicts?.solver.ran && (
          <Remaining suspects={played.suspects} remaining={verdicts.remaining} mediaUrl={mediaUrl} />
        )}
        <Cast people={played.suspects} mediaUrl={mediaUrl} />
      </section>
      {verdicts ? (
        <VerdictCards played={played} verdicts={verdicts} source={source} />
      ) : (
        <p className="banner">{t("outdated")}</p>
      )}
      {verdicts && verdicts.findings.length > 0 && <Findings findings={verdicts.findings} />}
      <h2>{t("stages")}</h2>
      {unrecorded > 0 && <p className="muted">{t("unrecorded", { unrecorded, all: lines.length })}</p>}
      {STAGES.map((stage) => (
        <StageFold key={stage} played={played} mediaUrl={mediaUrl} stage={stage} />
      ))}
      <details className="fold">
        <summary>{words("REVEAL")}</summary>
        <div className="stack">
          {CHAPTERS.map((chapter) => (
            <section key={chapter} className="stack">
              <Chapter {...{ played, chapter, mediaUrl }} />
            </section>
          ))}
        </div>
      </details>
      {credits && <p className="muted small">{credits}</p>}
    </div>
  );
}
