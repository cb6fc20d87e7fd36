import { element } from "../view/dom.ts";
import type { Game } from "./game.ts";
import { picture } from "./pictures.ts";

const LONG_TITLE = 28;

function heading({ $, novel }: Game): HTMLElement {
  const title = $.dialog.localize(novel.title);
  return element("h1", title.length > LONG_TITLE ? "long" : "", title);
}

export function titleScreen(game: Game, actions: HTMLElement[]): HTMLElement {
  const { cover, subtitle = "" } = game.novel;
  const plate = element(
    "div",
    "plate",
    heading(game),
    element("p", "subtitle", game.$.dialog.localize(subtitle)),
    element("div", "rail", ...actions),
  );
  return element("div", cover ? "title" : "title bare", cover ? picture(cover, "cover") : "", plate);
}

export function endScreen(game: Game, actions: HTMLElement[]): HTMLElement {
  const { cover, credits = "" } = game.novel;
  const plate = element(
    "div",
    "plate",
    heading(game),
    element("p", "the-end", game.say("theEnd")),
    element("p", "credits", game.$.dialog.localize(credits)),
    element("div", "ways", ...actions),
  );
  return element("div", "ending", cover ? picture(cover, "cover") : "", plate);
}
