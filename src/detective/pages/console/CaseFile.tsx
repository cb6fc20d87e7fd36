import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Switch } from "../../../ui/fields.tsx";
import { Confirm, Modal } from "../../../ui/Modal.tsx";
import { type CaseDocument, STAGES, type StageNumber } from "../../case/case.ts";
import { fieldName, stageName, topics, words } from "../../locales/game.ts";
import { truthOf } from "../../rules/answers.ts";
import { isOver, stagesOpened } from "../../rules/position.ts";
import { Paper } from "../shared/Paper.tsx";
import { useConsole } from "./context.ts";

const t = translator("caseFile");

export function SpoilerSwitch(): ReactNode {
  const { spoilers, showSpoilers } = useConsole();
  return (
    <Switch
      label={<span className="small">{t("spoilers")}</span>}
      checked={spoilers}
      onChange={({ target }) => showSpoilers(target.checked)}
    />
  );
}

function Solution(): ReactNode {
  const { canon, suspects, bet, hook } = useConsole().case;
  const facts = [
    [topics("who"), suspects.find(({ id }) => id === canon.who)?.name],
    [topics("why"), canon.motive],
    [topics("how"), canon.how],
    [t("hook"), hook.fact],
    [words("hint"), bet.hint],
  ];
  return (
    <dl className="card stack small">
      {facts.map(([name, text]) => (
        <div key={name}>
          <dt className="eyebrow">{name}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

function StageFile({ stage }: { stage: StageNumber }): ReactNode {
  const { case: played, marking, room, spoilers, url, send } = useConsole();
  const [reading, read] = useState<CaseDocument | null>(null);
  const [voiding, setVoiding] = useState<string | null>(null);
  return (
    <>
      <details className="fold">
        <summary>{stageName(stage)}</summary>
        <ul className="lines small">
          {played.documents
            .filter((document) => document.stage === stage)
            .map((document) => (
              <li key={document.id}>
                <Button compact look="quiet" icon="page" onClick={() => read(document)}>
                  {document.title}
                </Button>
              </li>
            ))}
          {played.stages[stage].fields.map((field) => {
            const voided = marking.voided.includes(field.id);
            return (
              <li key={field.id} className="row">
                <p className="grow">
                  {fieldName(played, field.id)} {spoilers && <strong className="good">{truthOf(field)}</strong>}
                </p>
                {!isOver(room.position) && (
                  <Button
                    compact
                    aria-pressed={voided}
                    onClick={() =>
                      voided ? send({ type: "set-void", field: field.id, void: false }) : setVoiding(field.id)
                    }
                  >
                    {t(voided ? "restore" : "void")}
                  </Button>
                )}
              </li>
            );
          })}
        </ul>
      </details>
      {reading && (
        <Modal title={stageName(stage)} onClose={() => read(null)}>
          <Paper document={reading} imageUrl={url} />
        </Modal>
      )}
      {voiding && (
        <Confirm
          title={`${t("void")}?`}
          action={t("void")}
          danger
          onConfirm={() => send({ type: "set-void", field: voiding, void: true })}
          onClose={() => setVoiding(null)}
        >
          {t("voidHelp", { field: fieldName(played, voiding) })}
        </Confirm>
      )}
    </>
  );
}

export function CaseFile(): ReactNode {
  const { case: played, controls, room, spoilers, send } = useConsole();
  const stages = STAGES.filter((stage) => spoilers || stage <= stagesOpened(room.position));
  const withheld =
    played.documents.some(({ fallback }) => fallback) && !controls.fallbackReleased && !controls.settings.noInternet;
  return (
    <>
      <SpoilerSwitch />
      {spoilers && <Solution />}
      {stages.length === 0 && <p className="muted">{t("notYet")}</p>}
      {stages.map((stage) => (
        <StageFile key={stage} stage={stage} />
      ))}
      {withheld && !isOver(room.position) && (
        <Button compact onClick={() => send({ type: "release-fallback" })}>
          {t("release")}
        </Button>
      )}
    </>
  );
}
