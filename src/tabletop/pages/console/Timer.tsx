import type { ReactNode } from "react";
import { useServerTime } from "../../../live/client/hooks.ts";
import { translator } from "../../../text/translator.ts";
import { countdown } from "../../../ui/countdown.ts";
import { Form } from "../../../ui/fields.tsx";
import { type Timer as Clock, timeLeft } from "../../rules/timer.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { readDuration } from "./duration.ts";
import { usePanel } from "./panel-context.ts";
import { Section } from "./Section.tsx";

const t = translator("timer");

function Running({ timer }: { timer: Clock }): ReactNode {
  const { client, send } = usePanel();
  const left = timeLeft(timer, useServerTime(client));
  const running = timer.since !== null && left > 0;
  return (
    <div className="row">
      <strong className={left > 0 ? "clock figure" : "clock figure bad"} role="timer">
        {countdown(left)}
      </strong>
      <IconButton
        icon={running ? "pause" : "play"}
        label={t(running ? "pause" : "start")}
        onClick={() => send({ type: "run-timer", running: !running })}
      />
      <IconButton icon="cross" label={t("remove")} onClick={() => send({ type: "set-timer", ms: null })} />
    </div>
  );
}

export function Timer(): ReactNode {
  const { show, send } = usePanel();
  const start = async (typed: string): Promise<string | undefined> => {
    const ms = readDuration(typed);
    if (ms === null) return t("badLength");
    await send({ type: "set-timer", ms });
    return undefined;
  };
  const form = (
    <Form className="inline timer-form" onSubmit={(entered) => start(entered("length"))}>
      <input
        className="input compact"
        name="length"
        autoComplete="off"
        aria-label={t("length")}
        placeholder={t("length")}
      />
      <IconButton type="submit" icon="play" label={t("start")} />
    </Form>
  );
  return <Section title={t("timer")} aside={show.timer ? <Running timer={show.timer} /> : form} />;
}
