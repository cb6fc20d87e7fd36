import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useKeys } from "../../../ui/keys.ts";
import { Meter } from "../../../ui/pieces.tsx";
import { STAGE, type StageNumber } from "../../case/case.ts";
import { stageName, words } from "../../locales/game.ts";
import type { Playback } from "../../rules/game.ts";
import { liveStage } from "../../rules/position.ts";
import { useConsole } from "./context.ts";
import { useReadingPrompt } from "./voicing.ts";

const t = translator("stage");

function Narration({ story, stage }: { story: Playback["story"]; stage: StageNumber }): ReactNode {
  const { case: played, controls, send } = useConsole();
  const lines = story === "briefing" ? played.stages[stage].briefing : played.interlude;
  const at = controls.playback?.story === story ? controls.playback.line : -1;
  const line = lines[at];
  const prompt = useReadingPrompt();
  const play = (index: number): void =>
    send(lines[index] ? { type: "play-line", story, line: index } : { type: "stop-story" });
  useKeys({ KeyA: () => play(at + 1) });
  if (!line) {
    return (
      <Button className="cue" icon="play" shortcut="A" onClick={() => play(0)}>
        {t(story)}
      </Button>
    );
  }
  return (
    <div className="narration stack">
      {(story === "briefing" || prompt) && (
        <p className="script">
          {line.speaker && <strong>{line.speaker}: </strong>}
          {line.text}
        </p>
      )}
      <div className="row">
        <Button compact icon="back" aria-label={t("previous")} disabled={at === 0} onClick={() => play(at - 1)} />
        <Button compact shortcut="A" onClick={() => play(at + 1)}>
          {t("following")}
        </Button>
        <Button compact icon="stop" onClick={() => send({ type: "stop-story" })}>
          {t("stop")}
        </Button>
        <span className="muted small">
          {t("line", { line: at + 1, lines: lines.length })}. {prompt}
        </span>
      </div>
    </div>
  );
}

function Clock({ stage, playing }: { stage: StageNumber; playing: boolean }): ReactNode {
  const { controls, show, teams, marking, host, send } = useConsole();
  const { timer } = controls;
  const running = timer?.pausedAt === null && (playing || show.handedIn.length < teams.length);
  const extended =
    !playing &&
    Object.entries(timer?.own ?? {}).some(([team, until]) => until > host.now() && !show.handedIn.includes(team));
  const paused = typeof timer?.pausedAt === "number";
  const pause = (): void => send({ type: "set-paused", stage, paused: !paused });
  useKeys({ KeyP: running || paused ? pause : undefined });
  return (
    <>
      {timer?.pausedBy === "outage" && (
        <p className="banner" role="alert">
          <Icon name="warning" /> <span className="grow">{t("outage")}</span>
        </p>
      )}
      <div className="row">
        <strong className="grow figure">
          {words("handedIn", { count: show.handedIn.length, teams: teams.length })}
          {stage === STAGE.bet && <span className="muted"> · {t("hints", { count: marking.hints.length })}</span>}
        </strong>
        {playing && (
          <div className="row">
            <Button onClick={() => send({ type: "add-time", stage, minutes: -1 })}>{t("cutTime")}</Button>
            <Button icon="clock" onClick={() => send({ type: "add-time", stage, minutes: 2 })}>
              {t("addTime")}
            </Button>
          </div>
        )}
        {running && (playing || extended) && (
          <Button icon="pause" shortcut="P" onClick={pause}>
            {t("pause")}
          </Button>
        )}
        {extended && <Button onClick={() => send({ type: "close-forms", stage })}>{t("closeAll")}</Button>}
      </div>
      <Meter share={show.handedIn.length / teams.length} />
    </>
  );
}

export function Stage(): ReactNode {
  const { room, case: played } = useConsole();
  const { position } = room;
  const stage = "stage" in position ? position.stage : STAGE.reconstruction;
  const step = position.at === "STAGE" ? position.step : null;
  const { title, script, boardScript } = played.stages[stage];
  const live = liveStage(position) !== null;
  const card = step === "brief" ? script : step !== "play" && step !== "locked" && boardScript;
  const briefs = step === "brief" || step === "play";
  const state = step ?? (position.at === "BETWEEN" ? "scored" : "GRADING_4");
  return (
    <section className="card stack stage">
      <div>
        <p className="eyebrow">
          {stageName(stage)} · {words(room.timer?.pausedAt ? "paused" : state)}
        </p>
        <h2>{title}</h2>
      </div>
      {card && (
        <blockquote className="script">
          <span className="unseen">{t("say")}: </span>
          {card}
        </blockquote>
      )}
      {live && <Clock stage={stage} playing={step === "play"} />}
      {step !== "scored" && <Narration story={briefs ? "briefing" : "interlude"} stage={stage} />}
    </section>
  );
}
