import { liveStage, nameOf, type Position } from "../../rules/position.ts";
import { type CueSlot, type MusicSlot, PADS, type Slot } from "../../rules/sound-slots.ts";
import type { ScreenView } from "../../rules/views/screen.ts";
import type { SlideView } from "../../rules/views/slides.ts";

/** The parts of a view that the sound follows. The screen and the console both have them. */
export type HallView = Pick<ScreenView, "room" | "show" | "round" | "sound">;

/** A view, with the server's time. */
export interface Moment {
  view: HallView;
  now: number;
}

const LAST_MINUTE_MS = 60_000;
const LAST_SECONDS_MS = 10_000;
/** A sound that is later than this would no longer belong to what the room sees. */
const LATE_MS = 4000;
const UNDER_A_BRIEFING = 0.5;

export function isLate(at: number, now: number): boolean {
  return now - at > LATE_MS;
}

/** Changes whenever the hall screen takes a step. */
export function stepOf({ room, round }: HallView): string {
  return round ? `${nameOf(room.position)} ${round.number} ${round.solved}` : nameOf(room.position);
}

function isAt(position: Position, step: "brief" | "play" | "locked"): boolean {
  return position.at === "STAGE" && position.step === step;
}

/** Null unless the room's clock is running. */
export function timeLeftAt({ view: { room }, now }: Moment): number | null {
  return isAt(room.position, "play") && room.timer?.pausedAt === null ? room.timer.endsAt - now : null;
}

/** `offset` is the seconds since the music began. Null for silence. */
export function musicAt(moment: Moment): { slot: MusicSlot; offset: number } | null {
  const { room, sound } = moment.view;
  const left = timeLeftAt(moment);
  if (!sound.music || (isAt(room.position, "play") && left === null)) return null;
  if (left !== null && left <= LAST_MINUTE_MS) return { slot: "last-minute", offset: (LAST_MINUTE_MS - left) / 1000 };
  return { slot: sound.music.slot, offset: Math.max(0, moment.now - sound.music.since) / 1000 };
}

/** A gain, on top of the host's volume. */
export function musicLevelOf({ room }: HallView): number {
  return isAt(room.position, "brief") ? UNDER_A_BRIEFING : 1;
}

/** How many of the last seconds have gone. Null unless they are running. */
export function lastSecondsAt(moment: Moment): number | null {
  const left = timeLeftAt(moment);
  return left !== null && left <= LAST_SECONDS_MS ? (LAST_SECONDS_MS - left) / 1000 : null;
}

function slideCue(slide: SlideView | null): CueSlot | null {
  switch (slide?.kind) {
    case "clue":
    case "link":
      return "clue";
    case "cleared":
    case "unmasking":
      return slide.kind;
    case "pause":
      return "suspense";
    case "places":
      return "place";
    case "podium":
      if (slide.named.length === 0) return "suspense";
      return slide.steps[0] ? "winner" : "place";
    default:
      return null;
  }
}

function stepCue(before: HallView, { room: { position }, round, show }: HallView): CueSlot | null {
  const from = before.room.position;
  if (position.at === "REVEAL")
    return from.at === "REVEAL" && from.slide > position.slide ? null : slideCue(show.slide);
  if (position.at === "BETWEEN") return "board";
  if (isAt(position, "play")) return "stage-opens";
  if (isAt(position, "locked")) return "time-up";
  const isForward = round?.solved && round.number >= (before.round?.number ?? 0);
  return isForward && round.tallies.some(({ answer }) => answer) ? "right-answer" : null;
}

/** The cue to sound on coming from one moment to the next. */
export function cueBetween(before: Moment, after: Moment): CueSlot | null {
  if (stepOf(before.view) !== stepOf(after.view))
    return isLate(after.view.show.since, after.now) ? null : stepCue(before.view, after.view);
  const [had, left] = [timeLeftAt(before), timeLeftAt(after)];
  if (had === null || left === null || had <= LAST_MINUTE_MS || left > LAST_MINUTE_MS) return null;
  // Taking time off may jump well past the minute, and the cue would then tell the room a wrong time.
  return LAST_MINUTE_MS - left > LATE_MS ? null : "minute-left";
}

function cuesAfter(position: Position): Slot[] {
  if (position.at === "REVEAL" || position.at === "GRADING_4")
    return ["clue", "cleared", "suspense", "unmasking", "place", "winner"];
  if (liveStage(position) !== null) return ["minute-left", "last-seconds", "time-up", "last-minute"];
  return ["stage-opens", "right-answer", "board"];
}

/** What may be wanted at a moment's notice, and so is worth holding decoded. */
export function upcomingAt(position: Position): Slot[] {
  return [...cuesAfter(position), ...PADS];
}
