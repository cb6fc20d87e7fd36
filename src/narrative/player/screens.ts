import { element } from "../view/dom.ts";
import { rail } from "./button.ts";
import type { NovelGame } from "./game.ts";
import { picture } from "./pictures.ts";

const LONG_TITLE = 28;

export function titleScreen(game: NovelGame, actions: HTMLElement[]): HTMLElement {
  const { cover, subtitle = "" } = game.novel;
  const title = game.$.dialog.localize(game.novel.title);
  const plate = element(
    "div",
    "plate",
    element("h1", title.length > LONG_TITLE ? "long" : "", title),
    element("p", "subtitle", game.$.dialog.localize(subtitle)),
    rail("div", actions),
  );
  return element("div", cover ? "title" : "title bare", cover ? picture(cover, "cover") : "", plate);
}

export function aboutPage({ $, novel }: NovelGame): HTMLElement {
  const { title, subtitle = "", cover, credits = "" } = novel;
  return element(
    "div",
    "about",
    cover ? picture(cover) : "",
    element("h3", "", $.dialog.localize(title)),
    element("p", "subtitle", $.dialog.localize(subtitle)),
    element("p", "credits", $.dialog.localize(credits)),
  );
}

export function endScreen(game: NovelGame, actions: HTMLElement[]): HTMLElement {
  const { cover, credits = "" } = game.novel;
  const plate = element(
    "div",
    "plate",
    element("h1", "", game.$.dialog.localize(game.novel.title)),
    element("p", "the-end", game.say("theEnd")),
    element("p", "credits", game.$.dialog.localize(credits)),
    element("div", "ways", ...actions),
  );
  return element("div", "ending", cover ? picture(cover, "cover") : "", plate);
}
