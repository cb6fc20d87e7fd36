import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { Form, TextArea } from "../../ui/fields.tsx";
import { Modal } from "../../ui/Modal.tsx";
import { translator } from "../../ui/translator.ts";
import type { StageNumber } from "../case/case.ts";
import { SURE, spell } from "../rules/answers.ts";
import { MAX_NOTE } from "../rules/limits.ts";
import { isOver, isUnsealed } from "../rules/position.ts";
import type { FieldResult, StageResult } from "../rules/views/results.ts";
import { Bets } from "../shared/Bets.tsx";
import { MarkBadge } from "../shared/MarkBadge.tsx";
import { Standings } from "../shared/Standings.tsx";
import { fieldLabel, figure, stageName, topics, words } from "../words/game.ts";
import { useTable } from "./seat.ts";

const t = translator({
  dispute: { ru: "Оспорить", en: "Dispute" },
  note: { ru: "Что вы имели в виду", en: "What you meant" },
  once: {
    ru: "Оспорить поле можно один раз. Решение ведущего финально.",
    en: "A field can be disputed once. The host's word is final.",
  },
  send: { ru: "Отправить ведущему", en: "Send to the host" },
  disputed: { ru: "оспорено, ждём ведущего", en: "disputed, waiting for the host" },
  settled: { ru: "Спор решён", en: "Dispute settled" },
  truth: { ru: "Правда", en: "The truth" },
  hint: { ru: "Подсказка", en: "The hint" },
  correction: { ru: "Ведущий: {{comment}}", en: "The host: {{comment}}" },
  table: { ru: "Таблица", en: "The table" },
  soFar: {
    ru: "Ставка и реконструкция войдут в счёт в раскрытии.",
    en: "The bet and the reconstruction join the score at the reveal.",
  },
});

function Dispute({ field, name }: { field: string; name: string }): ReactNode {
  const { phone } = useTable();
  const [open, setOpen] = useState(false);
  const send = async (note: string): Promise<undefined> => {
    void phone.send({ type: "dispute", field, note });
    setOpen(false);
  };
  return (
    <>
      <Button compact look="quiet" onClick={() => setOpen(true)}>
        {t("dispute")}
      </Button>
      {open && (
        <Modal title={name} onClose={() => setOpen(false)}>
          <Form onSubmit={(entered) => send(entered("note"))}>
            <TextArea label={t("note")} help={t("once")} name="note" maxLength={MAX_NOTE} data-focus />
            <Button type="submit" look="primary">
              {t("send")}
            </Button>
          </Form>
        </Modal>
      )}
    </>
  );
}

export function FieldLine({
  stage,
  result,
  withClue,
}: {
  stage: StageNumber;
  result: FieldResult;
  withClue?: boolean;
}): ReactNode {
  const { materials, team, room, pending } = useTable();
  const { mark, dispute, comment, truth } = result;
  const blank = materials.stages[stage - 1]?.fields.find(({ id }) => id === result.field);
  if (!blank) return null;
  const answers = team.handIns[stage]?.answers ?? {};
  const answer = answers[blank.id];
  const suspect = materials.suspects.find(({ id }) => id === blank.suspect);
  const name = suspect ? `${suspect.name} · ${topics(blank.topic)}` : fieldLabel(blank);
  const sent = pending.some(({ command }) => command.type === "dispute" && command.field === blank.id);
  const source = materials.documents.find(({ id }) => id === truth?.clue.document);
  const missed = mark.state !== "right" && mark.state !== "void";
  return (
    <li className="result" data-field={blank.id}>
      <p className="muted small">{name}</p>
      <p>
        {answer ? spell(blank, answer) : words("noAnswer")}{" "}
        {SURE in answers && <span className="badge brass">{words("sure")}</span>}
      </p>
      <div className="row spread">
        <MarkBadge mark={mark} />
        {(sent || dispute?.settled === false) && <span className="badge brass">{t("disputed")}</span>}
        {mark.state === "wrong" && !dispute && !sent && !isOver(room.position) && (
          <Dispute field={blank.id} name={name} />
        )}
      </div>
      {dispute?.settled && <p className="small">{[t("settled"), comment].filter(Boolean).join(": ")}</p>}
      {truth && (missed || blank.kind === "text") && (
        <p className="small">
          <strong className="good">{t("truth")}:</strong> {truth.answer}
        </p>
      )}
      {truth?.reason && missed && <p className="muted small">{truth.reason}</p>}
      {truth && missed && withClue && (
        <p className="excerpt small">
          <span>{truth.clue.text}</span>
          {source && <span className="muted">{source.title}</span>}
        </p>
      )}
    </li>
  );
}

function StageCard({
  result: { stage, points, fields, corrections },
  open,
}: {
  result: StageResult;
  open: boolean;
}): ReactNode {
  const { team } = useTable();
  const extras = [
    ...(stage === 3 && team.hint ? [{ name: t("hint"), points: -team.hint.price }] : []),
    ...corrections.map((made) => ({ name: t("correction", made), points: made.points })),
  ];
  const extra = ({ name, points: change }: (typeof extras)[number], index: number): ReactNode => (
    <li key={index} className="row">
      <span className="grow">{name}</span> <span className="points">{figure(change, true)}</span>
    </li>
  );
  return (
    <details className="fold" open={open}>
      <summary>
        <span className="grow">{stageName(stage)}</span>
        <span className="points figure">{points === null ? "?" : figure(points)}</span>
      </summary>
      <ul className="lines">
        {fields.map((field) => (
          <FieldLine key={field.field} stage={stage} result={field} withClue />
        ))}
        {extras.map(extra)}
      </ul>
    </details>
  );
}

export function Results(): ReactNode {
  const { results, board, team, room } = useTable();
  const own = board.rows.find((row) => row.team === team.id);
  const unsealed = isUnsealed(room.position);
  return (
    <>
      {own && !unsealed && (
        <div className="score card">
          <h2>{words("points", { count: own.total })}</h2>
          <p className="eyebrow">{words("nthPlace", { place: own.place })}</p>
          {results.length > 2 && <p className="muted small">{t("soFar")}</p>}
        </div>
      )}
      {[...results].reverse().map((result, index) => (
        <StageCard key={result.stage} result={result} open={index === 0} />
      ))}
      {board.bets && (
        <section className="card stack">
          <h2>{words("bets")}</h2>
          <Bets bets={board.bets} />
        </section>
      )}
      <details className="fold">
        <summary>{t("table")}</summary>
        <Standings rows={board.rows} own={team.id} brief />
      </details>
    </>
  );
}
