import type { NovelGame } from "./game.ts";

export interface OpenNovel {
  game: NovelGame;
  redraw(): void;
}

declare global {
  interface WindowEventMap {
    "storyhall-novel": CustomEvent<OpenNovel>;
  }
}

/** Under `story serve`, hands the game to the writer's tools, which are a bundle of their own. */
export function followChanges(game: NovelGame, redraw: () => void): void {
  dispatchEvent(new CustomEvent<OpenNovel>("storyhall-novel", { detail: { game, redraw } }));
}
