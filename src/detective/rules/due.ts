import { memo } from "../../live/memo.ts";
import type { Due } from "../../live/rules.ts";
import type { Command } from "./commands.ts";
import type { Game } from "./game.ts";
import { type JudgeJob, judgeJobs } from "./judging.ts";
import { GRACE_MS } from "./limits.ts";
import { interludeMovesAt } from "./stories.ts";
import { type FilingJob, type SecondOpinionJob, teachingJobs } from "./teaching.ts";
import { deadlineOf, isPlaying, isRunning, outstanding } from "./timer.ts";

export type Job = JudgeJob | FilingJob | SecondOpinionJob;

export const due = memo((game: Game): Due<Command, Job> => {
  const { timer, playback } = game;
  const running = isRunning(game);
  const deadlines: Due<Command, Job>["deadlines"] = [];
  if (running && timer) {
    if (isPlaying(game)) deadlines.push({ at: timer.endsAt, command: { type: "time-up" } });
    const first = Math.min(...outstanding(game).map(({ id }) => deadlineOf(timer, id)));
    if (Number.isFinite(first)) deadlines.push({ at: first + GRACE_MS, command: { type: "collect" } });
  }
  const at = interludeMovesAt(game);
  if (playback && at !== null) deadlines.push({ at, command: { type: "line-heard", take: playback.take } });
  return { running, deadlines, jobs: [...judgeJobs(game), ...teachingJobs(game)] };
});
