import { element } from "../view/dom.ts";
import { button } from "./button.ts";
import type { NovelGame, Word } from "./game.ts";

/** Asks before something is lost. Cancel has the focus, so that a stray Enter loses nothing. */
export function ask({ say }: NovelGame, question: Word, yes: Word, agreed: () => void): void {
  const box = Object.assign(element("dialog", "question"), { role: "alertdialog", ariaLabel: say(question) });
  const agree = (): void => {
    box.close();
    agreed();
  };
  const cancel = Object.assign(
    button(say("cancel"), () => box.close()),
    { autofocus: true },
  );
  box.append(element("p", "", say(question)), element("div", "ways", button(say(yes), agree), cancel));
  box.onclose = () => box.remove();
  document.body.appendChild(box).showModal();
}
