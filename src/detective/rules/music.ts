import type { Game } from "./game.ts";
import { type RevealPosition, slideAt, slidesOf } from "./reveal.ts";
import type { MusicSlot } from "./sound-slots.ts";

function revealMusic(game: Game, position: RevealPosition): MusicSlot | null {
  const slide = slidesOf(game.case, game.teams.length)[slideAt(game, position)];
  if (slide?.kind === "pause" || (slide?.kind === "podium" && slide.from === null)) return null;
  return position.debrief || (slide?.kind === "podium" && slide.from === 1) ? "podium" : "reveal";
}

/** The music of this step of the evening, or null for a held silence. What the clock does to it is up to the screen. */
export function musicOf(game: Game): MusicSlot | null {
  const { position } = game;
  switch (position.at) {
    case "DRAFT":
    case "LOBBY":
      return "lobby";
    case "STAGE":
      return position.step === "brief" || position.step === "play" ? "thinking" : "break";
    case "BETWEEN":
    case "GRADING_4":
      return "break";
    case "REVEAL":
      return revealMusic(game, position);
    case "FINAL":
    case "ARCHIVED":
      return "podium";
  }
}
