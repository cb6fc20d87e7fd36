import type { Line } from "../case/case.ts";
import type { CommandOf } from "./commands.ts";
import type { Game, Playback } from "./game.ts";
import { liveStage } from "./position.ts";
import { type Decision, refuse } from "./refusals.ts";

const SHORTEST_LINE_MS = 7000;
const MS_PER_CHARACTER = 110;
/** How long the end of a line is waited for beyond its reading time, in case the device that plays it has gone. */
const VOICED_WAIT_MS = 90_000;

/** Ample for reading a line aloud. It paces a story that no device can voice. */
export function readingTime({ text }: Line): number {
  return Math.max(SHORTEST_LINE_MS, text.length * MS_PER_CHARACTER);
}

/** The lines of a story, if it may be played at this point of the evening. */
export function storyLines(
  { position, case: played }: Pick<Game, "position" | "case">,
  story: Playback["story"],
): Line[] {
  if (story === "interlude") return liveStage(position) === null && position.at !== "BETWEEN" ? [] : played.interlude;
  const briefs = position.at === "STAGE" && (position.step === "brief" || position.step === "play");
  return briefs ? played.stages[position.stage].briefing : [];
}

export function playLine(game: Game, { story, line }: CommandOf<"play-line">): Decision {
  if (!storyLines(game, story)[line]) return refuse("out-of-turn");
  return [{ type: "line-shown", story, line }];
}

/** Only the interlude has a pace of its own, which must give way to a voice. */
export function lineBegun({ playback }: Game, { take }: CommandOf<"line-begun">): Decision {
  return playback?.take === take && playback.story === "interlude" && !playback.voiced ? [{ type: "line-begun" }] : [];
}

/** Whoever plays the sound reports the end of each line, and the first report moves the story on. */
export function lineHeard(game: Game, { take }: CommandOf<"line-heard">): Decision {
  const { playback } = game;
  if (playback?.take !== take || game.sound.hostReads) return [];
  const line = playback.line + 1;
  return storyLines(game, playback.story)[line]
    ? [{ type: "line-shown", story: playback.story, line }]
    : [{ type: "story-stopped" }];
}

/** The host is busy with the queue during the interlude, so it moves on by itself. */
export function interludeMovesAt({ playback, sound, case: played }: Game): number | null {
  const line = playback?.story === "interlude" && played.interlude[playback.line];
  if (!line || sound.hostReads) return null;
  return playback.since + readingTime(line) + (playback.voiced ? VOICED_WAIT_MS : 0);
}
