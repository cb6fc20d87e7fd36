import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { type Entered, Form, TextField } from "../../../ui/fields.tsx";
import { Confirm } from "../../../ui/Modal.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { type Field, STAGE, type StageNumber } from "../../case/case.ts";
import { clockTime, fieldName, words } from "../../locales/game.ts";
import { only, spell } from "../../rules/answers.ts";
import { SURE } from "../../rules/bet.ts";
import type { Team } from "../../rules/game.ts";
import { MAX_CORRECTION, MAX_NOTE } from "../../rules/limits.ts";
import { isOver, isUnsealed, liveStage } from "../../rules/position.ts";
import { isInScope } from "../../rules/scores.ts";
import type { Sheet } from "../../rules/sheets.ts";
import { MarkBadge } from "../shared/MarkBadge.tsx";
import { NumberField } from "../shared/NumberField.tsx";
import { AnswerList } from "./AnswerList.tsx";
import { SpoilerSwitch } from "./CaseFile.tsx";
import { useConsole } from "./context.ts";
import { LastRuling } from "./LastRuling.tsx";
import { PaperEntry, unsavedPaper } from "./PaperEntry.tsx";

const t = translator("teamForm");

function Marks({ sheet, stage }: { sheet: Sheet; stage: StageNumber }): ReactNode {
  const { case: played, room, marking, spoilers, teamName, send } = useConsole();
  const [asked, ask] = useState<{ field: string; key: string; correct: boolean } | null>(null);
  const teamsWith = (field: string, key: string): string[] =>
    Object.keys(marking.sheets).filter((team) => marking.sheets[team]?.[stage]?.marks[field]?.key === key);
  const rule = (field: string, key: string, correct: boolean): void =>
    teamsWith(field, key).length > 1 ? ask({ field, key, correct }) : send({ type: "rule", key, correct });
  const rescored = asked ? teamsWith(asked.field, asked.key) : [];
  const isRuledLast = Object.entries(sheet.marks).some(
    ([id, mark]) => marking.lastRuled.some(({ field }) => field === id) && "by" in mark && mark.by === "host",
  );
  const hidden = !spoilers && !isUnsealed(room.position);
  const { fields } = played.stages[stage];
  const isSealed = (field: Field): boolean => !isInScope(STAGE.map, stage, field);
  return (
    <>
      {hidden && fields.some(isSealed) && <SpoilerSwitch />}
      <ul className="lines">
        {fields.map((field) => {
          const [answer, mark] = [sheet.answers[field.id], sheet.marks[field.id]];
          const shown = mark && !(hidden && isSealed(field));
          const flips = mark?.state === "pending" ? [true, false] : [mark?.state !== "right"];
          return (
            <li key={field.id} className="row">
              <div className="grow">
                <p className="muted small">{fieldName(played, field.id)}</p>
                {answer ? spell(field, answer) : words("noAnswer")}{" "}
                {SURE in sheet.answers && <span className="badge brass">{words("sure")}</span>}
              </div>
              {shown && <MarkBadge mark={mark} />}
              {shown &&
                mark.state !== "void" &&
                !isOver(room.position) &&
                flips.map((correct) => (
                  <Button key={String(correct)} compact look="quiet" onClick={() => rule(field.id, mark.key, correct)}>
                    {words(correct ? "accept" : "refuse")}
                  </Button>
                ))}
            </li>
          );
        })}
      </ul>
      {isRuledLast && !isOver(room.position) && <LastRuling />}
      {asked && (
        <Confirm
          title={`${words(asked.correct ? "accept" : "refuse")}?`}
          action={words(asked.correct ? "accept" : "refuse")}
          danger={!asked.correct}
          onConfirm={() => send({ type: "rule", key: asked.key, correct: asked.correct })}
          onClose={() => ask(null)}
        >
          <AnswerList stage={stage} answers={only(sheet.answers, [asked.field])} />
          <p>{t("equal", { teams: words("teams", { count: rescored.length }) })}</p>
          <p className="muted small">{rescored.map(teamName).join(", ")}</p>
        </Confirm>
      )}
    </>
  );
}

export function TeamForm({ team, stage }: { team: Team; stage: StageNumber }): ReactNode {
  const { id, marking, controls, room, send, submit } = useConsole();
  const paper = { game: id, team: team.id, stage };
  const [entering, setEntering] = useState(() => unsavedPaper(paper) !== null);
  const extend = (minutes: number): void => send({ type: "extend-team", team: team.id, stage, minutes });
  const [corrections, setCorrections] = useState(0);
  const sheet = marking.sheets[team.id]?.[stage];
  const live = liveStage(room.position) === stage;
  const over = isOver(room.position);
  if (entering) return <PaperEntry paper={paper} onDone={() => setEntering(false)} />;
  const correct = (entered: Entered): ReturnType<typeof submit> =>
    submit(
      { type: "correct-points", team: team.id, stage, points: Number(entered("points")), comment: entered("comment") },
      () => {
        toast(t("corrected"), "good");
        setCorrections(corrections + 1);
      },
    );
  return (
    <>
      <div className="row">
        <strong className="grow">{sheet ? t(sheet.by, { time: clockTime(sheet.at) }) : t("none")}</strong>
        {live && !sheet && controls.timer?.own[team.id] && <Button onClick={() => extend(-1)}>{t("shorten")}</Button>}
        {live && !sheet && (
          <Button icon="clock" onClick={() => extend(2)}>
            {t("extend")}
          </Button>
        )}
        {!over && sheet?.by !== "captain" && (
          <Button icon="pen" onClick={() => setEntering(true)}>
            {t("paper")}
          </Button>
        )}
      </div>
      {live && sheet && (
        <Form
          className="inline"
          onSubmit={(entered) => submit({ type: "unlock", team: team.id, stage, reason: entered("reason") })}
        >
          <TextField label={t("reason")} name="reason" maxLength={MAX_NOTE} required />
          <Button type="submit">{t("unlock")}</Button>
        </Form>
      )}
      {sheet && <Marks sheet={sheet} stage={stage} />}
      {!over && (
        <Form key={corrections} className="correction" onSubmit={correct}>
          <NumberField label={t("points")} name="points" min={-MAX_CORRECTION} max={MAX_CORRECTION} />
          <TextField label={t("comment")} name="comment" maxLength={MAX_NOTE} required />
          <Button type="submit">{t("correct")}</Button>
        </Form>
      )}
    </>
  );
}
