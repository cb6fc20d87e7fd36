import { type ReactNode, useState } from "react";
import { type KeyIn, translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { useKeys } from "../../../ui/keys.ts";
import { Confirm } from "../../../ui/Modal.tsx";
import { explain } from "../../../ui/words.ts";
import { STAGE, STAGES } from "../../case/case.ts";
import { kindName, words } from "../../locales/game.ts";
import { roundAt } from "../../rules/answer-round.ts";
import { liveStage, nameOf, type Position } from "../../rules/position.ts";
import { Countdown } from "../shared/Countdown.tsx";
import { useSettling } from "../shared/settling.ts";
import { type ConsoleState, useConsole } from "./context.ts";

/** The server answers faster than a key's or a clicker's second press, which would then take the new step too. */
const SETTLING_MS = { step: 700, slide: 350 };

const t = translator("nextStep");

const STEP_FROM = {
  DRAFT: "lobby",
  LOBBY: "start",
  brief: "open",
  play: "close",
  locked: "publish",
  scored: "board",
  BETWEEN: "next",
  GRADING_4: "reveal",
  ARCHIVED: null,
} as const;

const STEP_FROM_FINALE = { table: "photo", photo: "trailer", next: "archive" } as const;

/** The step to the answer round's next beat, while it has one. */
function roundStep({ case: played, room, round }: ConsoleState): "round" | "answer" | "question" | null {
  if (!round) return roundAt(played, room.position).length > 0 ? "round" : null;
  if (!round.solved) return "answer";
  return round.number < round.of ? "question" : null;
}

function stepAt(state: ConsoleState): KeyIn<"nextStep"> | null {
  const { position, timer } = state.room;
  const { show } = state;
  if (timer && timer.pausedAt !== null) return "resume";
  if (position.at === "REVEAL") return position.debrief ? "finish" : "next";
  if (position.at === "FINAL") return STEP_FROM_FINALE[show.finale?.page ?? "table"];
  if (position.at !== "STAGE") return STEP_FROM[position.at];
  return position.stage === STAGE.reconstruction && position.step === "locked" ? "grade" : STEP_FROM[position.step];
}

/** Where each phase stands in the progress bar. A stage stands at its own number. */
const STOP_AT = { DRAFT: 0, LOBBY: 0, GRADING_4: STAGE.reconstruction, REVEAL: 5, FINAL: 6, ARCHIVED: 6 };

function Route({ position }: { position: Position }): ReactNode {
  const stops = [words("LOBBY"), ...STAGES.map(kindName), words("REVEAL"), words("FINAL")];
  const current = "stage" in position ? position.stage : STOP_AT[position.at];
  return (
    <ol className="route" aria-label={t("route")}>
      {stops.map((name, index) => (
        <li key={name} aria-current={index === current ? "step" : undefined} data-passed={index < current}>
          {name}
        </li>
      ))}
    </ol>
  );
}

export function NextStep(): ReactNode {
  const state = useConsole();
  const { room, marking, controls, attendance, host, online, send, teamName } = state;
  const { position, timer } = room;
  const from = nameOf(position);
  const { beat } = controls;
  const inRound = roundStep(state);
  const step = inRound ?? stepAt(state);
  const stage = liveStage(position);
  const presenting = position.at === "REVEAL" || beat > 0;
  const settling = useSettling(`${from} ${beat} ${step}`, SETTLING_MS[presenting ? "slide" : "step"]);
  const [askingAt, setAskingAt] = useState<string | null>(null);
  const obstacle = step === "resume" ? null : marking.obstacle;
  const blocked = settling || obstacle !== null || !online;
  const unready = !controls.soundHeard || attendance.screen === "absent";
  const late = [...new Set(controls.offers.map(({ team }) => teamName(team)))];
  const unsettled = late.length + marking.queue.length > 0;
  const doubtful = (step === "start" && unready) || (step === "reveal" && unsettled);
  const question = step === "close" || step === "finish" || doubtful ? (`${step}?` as const) : null;

  const toBeat = (to: number): void => {
    if ("stage" in position) send({ type: "step-round", stage: position.stage, beat: to });
  };
  const go = (): void => {
    if (blocked || !step) return;
    if (inRound) toBeat(beat + 1);
    else if (step === "resume" && stage !== null) send({ type: "set-paused", stage, paused: false });
    else if (step === "photo") send({ type: "show-finale", page: "photo" });
    else if (step === "trailer") send({ type: "show-finale", page: "next" });
    else if (question) setAskingAt(from);
    else send({ type: "next", from });
  };
  const stepBack = (): void => (beat > 0 ? toBeat(beat - 1) : send({ type: "back", from }));
  const back = presenting && from !== "REVEAL/0" && !settling ? stepBack : undefined;
  // A presenter's clicker sends Page Down and Page Up.
  useKeys({
    KeyN: go,
    ...((presenting || inRound) && { ArrowRight: go, PageDown: go, ArrowLeft: back, PageUp: back }),
  });

  return (
    <footer className="next-step">
      <Route position={position} />
      <p className="muted small" role="status">
        {obstacle && explain(obstacle)}
      </p>
      {timer && position.at === "STAGE" && <Countdown client={host} timer={timer} />}
      {inRound && (
        <Button look="quiet" aria-disabled={blocked} onClick={() => blocked || send({ type: "next", from })}>
          {t("board")}
        </Button>
      )}
      {presenting && (
        <Button icon="back" disabled={!back} onClick={back}>
          {t("back")}
        </Button>
      )}
      {step && (
        <Button
          className="next"
          look={step === "close" ? undefined : "primary"}
          shortcut="N"
          // A disabled button would lose the focus at every step.
          aria-disabled={blocked}
          data-waiting={obstacle !== null || !online}
          onClick={go}
        >
          {t(step)}
        </Button>
      )}
      {askingAt === from && question && step && (
        <Confirm
          title={`${t(step)}?`}
          action={t("yes")}
          onConfirm={() => send({ type: "next", from, confirmed: true })}
          onClose={() => setAskingAt(null)}
        >
          {t(question)}
          {step === "finish" && late.length > 0 && (
            <p className="banner bad">{t("unsettled", { teams: late.join(", ") })}</p>
          )}
        </Confirm>
      )}
    </footer>
  );
}
