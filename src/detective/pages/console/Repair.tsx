import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { type Reply, request } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form } from "../../../ui/fields.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { common } from "../../../ui/words.ts";
import { figure, inPoints, stageName } from "../../locales/game.ts";
import { isBlank, isEmpty } from "../../rules/answers.ts";
import type { RepairCommand } from "../../rules/commands.ts";
import type { Change, Preview } from "../../rules/repairs.ts";
import { AnswerList } from "./AnswerList.tsx";
import { useConsole } from "./context.ts";

const t = translator("repair");

function FormChange({ stage, open, answers, gained, dropped, points }: Change): ReactNode {
  const { fields } = useConsole().case.stages[stage];
  const filled = fields.filter(({ id }) => !isBlank(answers[id])).length;
  return (
    <section className="stack change">
      <div className="row">
        <h3 className="grow">{stageName(stage)}</h3>
        <span className="badge figure">{t("filled", { filled, all: fields.length })}</span>
        {points && points[0] !== points[1] && (
          <span className="badge brass figure">
            {figure(points[0])} → {inPoints(points[1])}
          </span>
        )}
        {open && <span className="badge good">{t("open")}</span>}
      </div>
      {!isEmpty(dropped) && (
        <div className="banner bad">
          <strong className="small">{t("dropped")}</strong>
          <AnswerList stage={stage} answers={dropped} rival={{ answers, is: "under" }} />
        </div>
      )}
      {!isEmpty(gained) && (
        <div className="banner good">
          <strong className="small">{t("gained")}</strong>
          <AnswerList stage={stage} answers={gained} />
        </div>
      )}
    </section>
  );
}

interface Props {
  title: string;
  action: string;
  command: RepairCommand;
  onDone(): void;
  onClose(): void;
  children?(preview: Preview): ReactNode;
}

/** Shows what a repair would do, and does it only if it still drops nothing but what was shown. */
export function Repair({ title, action, command, onDone, onClose, children }: Props): ReactNode {
  const { id, submit } = useConsole();
  const [reply, setReply] = useState<Reply<Preview> | null>(null);
  const look = async (): Promise<void> => setReply(await request("POST /api/games/:id/preview", { id, body: command }));
  const lookAgain = useEffectEvent((_: string) => void look());
  const asked = JSON.stringify(command);
  useEffect(() => lookAgain(asked), [asked]);
  const preview = reply?.ok ? reply.value : null;
  const confirm = async (): Promise<string | undefined> => {
    const problem = await submit({ ...command, shown: preview?.shown ?? "" }, onDone);
    if (problem) await look();
    return problem;
  };
  const forms = preview?.forms.filter(({ stage }) => !("stage" in command) || stage === command.stage);
  return (
    <Modal title={title} onClose={onClose}>
      <Form onSubmit={confirm}>
        {!reply && <p className="muted">{common("loading")}</p>}
        {reply && !reply.ok && (
          <p className="banner bad" role="alert">
            <span className="grow">{reply.message}</span>
            <Button compact onClick={look}>
              {common("retry")}
            </Button>
          </p>
        )}
        {preview && children?.(preview)}
        {forms?.map((form) => (
          <FormChange key={form.stage} {...form} />
        ))}
        {preview?.shown === "" && <p className="good">{t("nothingLost")}</p>}
        <div className="actions">
          <Button onClick={onClose}>{common("cancel")}</Button>
          <Button type="submit" look={preview?.shown ? "danger" : "primary"} disabled={!preview}>
            {action}
          </Button>
        </div>
      </Form>
    </Modal>
  );
}
