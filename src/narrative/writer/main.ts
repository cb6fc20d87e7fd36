// `writer.js`, which `story serve` adds to every page, ahead of the player. A built site never has it.
import { CHANGES_URL, type Novel } from "../player/novel.ts";
import { element, sheetOf } from "../view/dom.ts";
import { Panel } from "./panel.ts";
import { Problems } from "./problems.ts";
import { Session } from "./session.ts";
import css from "./writer.css?inline";

const media = document.currentScript?.dataset.media;
// A shadow root keeps the tools and a page of the writer's own from restyling each other.
const host = element("div", "");
const root = host.attachShadow({ mode: "open" });
root.adoptedStyleSheets = [sheetOf(css)];
const problems = new Problems();
root.append(problems.element);
document.body.append(host);

let player: { session: Session; panel: Panel } | undefined;
addEventListener("storyhall-novel", ({ detail }) => {
  const session = new Session(detail);
  player = { session, panel: new Panel(session, root) };
  // After the story, in the order of the Tab key too.
  document.body.append(host);
});

function listen(): void {
  // A browser asks again by itself when the server is back, and is then sent the story as it is now.
  const changes = new EventSource(`/${CHANGES_URL}`);
  changes.onerror = () => problems.showStopped();
  changes.onmessage = ({ data }: MessageEvent<string>) => {
    const novel: Novel = JSON.parse(data);
    problems.show(novel.live?.findings ?? []);
    if (novel.live?.media !== media || player?.session.takeIn(novel) === false) {
      changes.close();
      player?.session.keepPlace();
      location.reload();
    } else player?.panel.fetchMap();
  };
}
// By then the player has started, if the page has one.
addEventListener("DOMContentLoaded", listen);
