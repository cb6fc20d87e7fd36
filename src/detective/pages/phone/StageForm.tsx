import { type ReactNode, useRef } from "react";
import { useServerTime } from "../../../live/client/hooks.ts";
import { translator } from "../../../text/translator.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { STAGE, type StageNumber } from "../../case/case.ts";
import { formatTime } from "../../case/time.ts";
import { nameWithSuspect, stageName } from "../../locales/game.ts";
import { isBlank, isUnreadable } from "../../rules/answers.ts";
import { SURE } from "../../rules/bet.ts";
import type { Answer, Answers } from "../../rules/game.ts";
import type { Blank } from "../../rules/views/materials.ts";
import { BlankField } from "../shared/Blanks.tsx";
import { timeLeft } from "../shared/Countdown.tsx";
import { useChange } from "../shared/changes.ts";
import { ConfirmButton } from "../shared/DialogButton.tsx";
import { Bet } from "./Bet.tsx";
import { usePhone } from "./context.ts";
import { Transcript } from "./Materials.tsx";
import { predict } from "./prediction.ts";

/** Long enough to gather a few keystrokes, and well inside the two seconds in which a draft must arrive. */
const TYPING_HOLD_MS = 600;

const t = translator("stageForm");

export function StageForm({ stage }: { stage: StageNumber }): ReactNode {
  const { room, team, materials, draft, pending, phone, isCaptain, url, nickname } = usePhone();
  const now = useServerTime(phone);
  const { term } = team;
  const handedIn = team.handIns[stage];
  const predicted = predict(draft, pending, stage, term);
  const answers = handedIn?.answers ?? predicted.answers;
  const timeUp = !room.timer || timeLeft(room.timer, team.deadline, now) === 0;
  const isOpen = !handedIn && predicted.unsent !== "hand-in" && !timeUp;
  const head = useRef<HTMLDivElement>(null);
  useChange(isOpen, (open) => open || head.current?.scrollIntoView());
  const content = materials.stages.find(({ number }) => number === stage);
  if (!content) return null;

  const writes = isOpen && isCaptain;
  const change = (changes: Record<string, Answer | null>, holdMs = 0): void =>
    void phone.send({ type: "edit", stage, term, madeAt: phone.now(), changes }, holdMs);
  const handIn = (final: Answers): void =>
    void phone.send({ type: "hand-in", stage, term, madeAt: phone.now(), answers: final });
  const field = (blank: Blank): ReactNode => {
    // A risk confirmed for one suspect does not carry over to another.
    const unsure: Record<string, null> = SURE in answers ? { [SURE]: null } : {};
    const onChange = (answer: Answer | null): void =>
      change({ [blank.id]: answer, ...unsure }, answer && "text" in answer ? TYPING_HOLD_MS : 0);
    return (
      <BlankField
        key={blank.id}
        blank={blank}
        answer={answers[blank.id]}
        onChange={writes ? onChange : undefined}
        suspects={materials.suspects}
        imageUrl={url}
      />
    );
  };
  const filled = (blanks: Blank[]): number =>
    blanks.filter((blank) => !isBlank(answers[blank.id]) && !isUnreadable(blank, answers[blank.id])).length;
  const unreadable = content.fields.filter((blank) => isUnreadable(blank, answers[blank.id]));
  const progress = t("filled", { filled: filled(content.fields), all: content.fields.length });
  const received = predicted.unsent === "nothing";
  const status = (
    <p className="grow small">
      {stage !== STAGE.bet && progress}
      {Object.keys(answers).length > 0 && (
        <span className={received ? "good" : "muted"}>{t(received ? "received" : "saved")}</span>
      )}
    </p>
  );
  const { window } = materials;

  return (
    <>
      <div className="form-head stack" ref={head}>
        <p className="eyebrow">{stageName(stage)}</p>
        <h2>{content.title}</h2>
        {!isOpen && (
          <p className={handedIn ? "banner good" : "banner"} role="status">
            <Icon name={handedIn ? "check" : "clock"} />
            <span className="grow">{t(handedIn?.by ?? (received ? "timeUp" : "sending"))}</span>
          </p>
        )}
        <p className="muted small">{content.task}</p>
        {window && stage === STAGE.map && (
          <strong>{t("window", { from: formatTime(window.from), to: formatTime(window.to) })}</strong>
        )}
        {isOpen && !isCaptain && <p className="banner small">{t("mirror", { name: nickname(team.captain) })}</p>}
        {stage === STAGE.quiz && <Transcript stage={content} />}
      </div>
      {materials.suspects.map(({ id, name, portrait }) => {
        const blanks = content.fields.filter(({ suspect }) => suspect === id);
        return (
          blanks.length > 0 && (
            <details key={id} className="fold suspect">
              <summary>
                <img src={url(portrait)} alt="" />
                <span className="grow">{name}</span>
                <span className={`badge figure ${filled(blanks) === blanks.length ? "good" : ""}`}>
                  {filled(blanks)} / {blanks.length}
                </span>
              </summary>
              <div className="stack blanks">{blanks.map(field)}</div>
            </details>
          )
        );
      })}
      {stage !== STAGE.map && <div className="stack blanks">{content.fields.map(field)}</div>}
      {stage === STAGE.bet && (
        <Bet
          answers={answers}
          change={writes ? change : undefined}
          handIn={writes ? handIn : undefined}
          status={status}
        />
      )}
      {stage !== STAGE.bet && writes && (
        <div className="form-foot">
          {status}
          <ConfirmButton
            look="primary"
            label={t("handIn")}
            question={t("sure")}
            yes={t("yes")}
            onConfirm={() => handIn(answers)}
          >
            <p>
              {progress}. <strong>{t("final")}</strong>
            </p>
            {unreadable.map((blank) => (
              <p key={blank.id} className="banner bad small">
                {t("unreadable", { field: nameWithSuspect(blank, materials.suspects) })}
              </p>
            ))}
          </ConfirmButton>
        </div>
      )}
    </>
  );
}
