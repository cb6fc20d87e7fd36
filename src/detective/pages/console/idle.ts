import { liveStage } from "../../rules/position.ts";
import type { ConsoleState } from "./context.ts";

const ALARM_MINUTES = 3;

/** By team, the minutes of silence of those that should be at work on a form and have gone quiet. */
export function idleTeams(state: ConsoleState, now: number): Map<string, number> {
  const { room, teams, show, attendance, progress, protocol } = state;
  if (liveStage(room.position) === null || room.timer?.pausedAt !== null) return new Map();
  const starts = protocol.filter(
    ({ action, position }) => action === "resumed" || (position?.at === "STAGE" && position.step === "play"),
  );
  const since = Math.max(starts.at(-1)?.at ?? 0, attendance.since);
  const silences = teams
    .filter(({ id, members }) => members.length > 0 && !show.handedIn.includes(id))
    .map(({ id, captainSince }): [string, number] => {
      const heardAt = Math.max(since, captainSince, attendance.teams[id]?.activeAt ?? 0, progress[id]?.at ?? 0);
      return [id, Math.floor((now - heardAt) / 60_000)];
    });
  return new Map(silences.filter(([, minutes]) => minutes >= ALARM_MINUTES));
}
