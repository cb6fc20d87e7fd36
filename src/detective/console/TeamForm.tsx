import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { type Entered, Form, Switch, TextField } from "../../ui/fields.tsx";
import { toast } from "../../ui/toasts.tsx";
import { translator } from "../../ui/translator.ts";
import { common } from "../../ui/words.ts";
import type { StageNumber } from "../case/case.ts";
import { spell, withChanges } from "../rules/answers.ts";
import { SURE, YES } from "../rules/bet.ts";
import type { Answer, Answers, Team } from "../rules/game.ts";
import { MAX_CORRECTION, MAX_NOTE } from "../rules/limits.ts";
import { isOver, isUnsealed, liveStage } from "../rules/position.ts";
import type { Sheet } from "../rules/views/console.ts";
import { blankOf } from "../rules/views/materials.ts";
import { BlankField } from "../shared/Blanks.tsx";
import { MarkBadge } from "../shared/MarkBadge.tsx";
import { clockTime, fieldName, words } from "../words/game.ts";
import { SpoilerSwitch } from "./CaseFile.tsx";
import { useDesk } from "./seat.ts";

const t = translator({
  none: { ru: "Бланк не сдан.", en: "No form has come in." },
  captain: { ru: "Сдан капитаном в {{time}}", en: "Handed in by the captain at {{time}}" },
  deadline: { ru: "Сдан автоматически в {{time}}", en: "Handed in by the deadline at {{time}}" },
  host: { ru: "Внесён ведущим", en: "Entered by the host" },
  extend: { ru: "+2 мин этой команде", en: "+2 min for this team" },
  paper: { ru: "Внести ответы с бумаги", en: "Enter paper answers" },
  draftStays: {
    ru: "В полях, которые вы оставите пустыми, останутся ответы из черновика команды.",
    en: "Fields that you leave blank keep the answers of the team's draft.",
  },
  accept: { ru: "Зачесть", en: "Accept" },
  refuse: { ru: "Не зачесть", en: "Refuse" },
  equal: { ru: "Ваше решение действует на все такие же ответы.", en: "Your ruling holds for every equal answer." },
  reason: { ru: "Причина разблокировки", en: "Why you unlock it" },
  unlock: { ru: "Разблокировать бланк", en: "Unlock the form" },
  points: { ru: "Баллы, + или −", en: "Points, + or −" },
  comment: { ru: "Комментарий", en: "Comment" },
  correct: { ru: "Скорректировать баллы", en: "Correct the points" },
  corrected: { ru: "Баллы скорректированы", en: "The points have been corrected" },
});

interface Props {
  team: Team;
  stage: StageNumber;
}

function PaperEntry({ team, stage, start, onDone }: Props & { start: Answers; onDone(): void }): ReactNode {
  const { case: played, controls, progress, show, room, url, submit } = useDesk();
  const hasDraft = liveStage(room.position) === stage && !show.handedIn.includes(team.id) && team.id in progress;
  const [answers, setAnswers] = useState(start);
  const set = (id: string, answer: Answer | null): void => setAnswers(withChanges(answers, { [id]: answer }));
  return (
    <Form onSubmit={() => submit({ type: "enter-paper", team: team.id, stage, answers }, onDone)}>
      {hasDraft && <p className="banner small">{t("draftStays")}</p>}
      {played.stages[stage].fields.map((field) => (
        <BlankField
          key={field.id}
          blank={{ ...blankOf(field), label: fieldName(played, field.id) }}
          answer={answers[field.id]}
          onChange={(answer) => set(field.id, answer)}
          suspects={played.suspects}
          imageUrl={url}
        />
      ))}
      {stage === 3 && controls.settings.sure && (
        <Switch
          label={words("sure")}
          checked={SURE in answers}
          onChange={({ target }) => set(SURE, target.checked ? YES : null)}
        />
      )}
      <div className="actions">
        <Button onClick={onDone}>{common("cancel")}</Button>
        <Button type="submit" look="primary">
          {common("save")}
        </Button>
      </div>
    </Form>
  );
}

function Marks({ sheet, stage }: { sheet: Sheet; stage: StageNumber }): ReactNode {
  const { case: played, room, spoilers, send } = useDesk();
  const hidden = !spoilers && !isUnsealed(room.position);
  const { fields } = played.stages[stage];
  return (
    <>
      {hidden && (stage > 2 || fields.some(({ sealed }) => sealed)) && <SpoilerSwitch />}
      <ul className="lines">
        {fields.map((field) => {
          const [answer, mark] = [sheet.answers[field.id], sheet.marks[field.id]];
          const shown = mark && !(hidden && (stage > 2 || field.sealed));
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
                  <Button
                    key={String(correct)}
                    compact
                    look="quiet"
                    title={t("equal")}
                    onClick={() => send({ type: "rule", key: mark.key, correct })}
                  >
                    {t(correct ? "accept" : "refuse")}
                  </Button>
                ))}
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function TeamForm({ team, stage }: Props): ReactNode {
  const { marking, room, send, submit } = useDesk();
  const [entering, setEntering] = useState(false);
  const [corrections, setCorrections] = useState(0);
  const sheet = marking.sheets[team.id]?.[stage];
  const live = liveStage(room.position) === stage;
  const over = isOver(room.position);
  if (entering)
    return <PaperEntry team={team} stage={stage} start={sheet?.answers ?? {}} onDone={() => setEntering(false)} />;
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
        {live && !sheet && (
          <Button icon="clock" onClick={() => send({ type: "extend-team", team: team.id, stage })}>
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
          <TextField
            label={t("points")}
            name="points"
            type="number"
            min={-MAX_CORRECTION}
            max={MAX_CORRECTION}
            required
          />
          <TextField label={t("comment")} name="comment" maxLength={MAX_NOTE} required />
          <Button type="submit">{t("correct")}</Button>
        </Form>
      )}
    </>
  );
}
