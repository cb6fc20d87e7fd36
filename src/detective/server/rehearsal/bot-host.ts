import type { LiveClient } from "../../../live/client/client.ts";
import { Problem } from "../../../text/message.ts";
import { STAGE } from "../../case/case.ts";
import { BEATS_PER_QUESTION, roundAt } from "../../rules/answer-round.ts";
import { isOwnWords } from "../../rules/answers.ts";
import type { HostCommand } from "../../rules/commands.ts";
import { liveStage, nameOf } from "../../rules/position.ts";
import { isWithJudge } from "../../rules/queue.ts";
import type { ConsoleView } from "../../rules/views/console.ts";
import { until } from "./seat.ts";

export type HostClient = LiveClient<ConsoleView, HostCommand>;

const BREAK_MINUTES = 10;

interface Expectations {
  teams: number;
  phones: number;
  truths: Map<string, boolean>;
  /** Awaited before each step, so that a recording misses nothing of the step before. */
  beforeStep(view: ConsoleView): Promise<void>;
}

function nextMove(
  { room, controls, marking, teams, show, case: played }: ConsoleView,
  expected: Expectations,
): HostCommand | "done" | null {
  const { position } = room;
  const stage = liveStage(position);
  if (position.at === "FINAL") return "done";
  if (stage !== null && controls.timer?.pausedBy === "outage") return { type: "set-paused", stage, paused: false };

  // Marking before the judge has spoken would make the result depend on who was quicker.
  const item = marking.queue.find((waiting) => !isWithJudge(waiting));
  if (item) return { type: "rule", key: item.key, correct: expected.truths.get(item.key) ?? false };
  if (marking.queue.length > 0 || marking.obstacle) return null;

  if (position.at === "LOBBY") {
    if (teams.flatMap(({ members }) => members).length < expected.teams * expected.phones) return null;
    if (!controls.soundHeard) return { type: "confirm-sound", heard: true };
  }
  if (position.at === "STAGE" && position.step === "play") return null;
  if (position.at === "STAGE" && position.step === "brief") {
    const line = show.cue ? (controls.playback?.line ?? 0) + 1 : 0;
    if (line < played.stages[position.stage].briefing.length) return { type: "play-line", story: "briefing", line };
  }
  if (position.at === "STAGE" && controls.beat < roundAt(played, position).length * BEATS_PER_QUESTION)
    return { type: "step-round", stage: position.stage, beat: controls.beat + 1 };
  if (position.at === "BETWEEN" && position.stage === STAGE.map && room.breakEndsAt === null)
    return { type: "set-break", stage: position.stage, minutes: BREAK_MINUTES };
  if (position.at === "GRADING_4" && controls.picks.length === 0) {
    const marks = marking.table.flatMap(({ team }) =>
      Object.values(marking.sheets[team]?.[STAGE.reconstruction]?.marks ?? {}),
    );
    const funny = marks.find(({ key, state }) => state === "wrong" && isOwnWords(key));
    if (funny) return { type: "pick-answer", key: funny.key, on: true };
  }
  return { type: "next", from: nameOf(position), confirmed: true };
}

/** Hosts the night to its final table, one command at a time. */
export async function hostTheNight(host: HostClient, expected: Expectations): Promise<ConsoleView> {
  for (;;) {
    const [move, view] = await until(host, (seen) => {
      const found = host.snapshot.connection === "online" && nextMove(seen, expected);
      return found && ([found, seen] as const);
    });
    await expected.beforeStep(view);
    if (move === "done") return view;
    const answer = await host.send(move);
    if (!answer.ok && !["queue-not-empty", "forms-open", "stage-not-open"].includes(answer.code)) {
      throw new Problem("cli.bot-refused", { command: move.type, code: answer.code });
    }
  }
}
