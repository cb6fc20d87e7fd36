import { type KeyIn, translator } from "../../text/translator.ts";
import type { Core } from "../runtime/core.ts";
import { element } from "./dom.ts";

const t = translator("storyView");

export function backlogPanel({ backlog, i18n }: Core): { panel: HTMLElement; lines: HTMLElement } {
  const say = (label: KeyIn<"storyView">): string => t(label, {}, i18n.lang());
  const close = element("button", "", say("close"));
  close.dataset.dialogAction = "backlog";
  const entries = backlog.entries().map(({ speaker, text }) => element("p", "", element("b", "", speaker), text));
  const lines = element(
    "div",
    "r2d-lines",
    ...(entries.length ? entries : [element("p", "", element("b", ""), say("emptyHistory"))]),
  );
  lines.tabIndex = 0;
  const panel = element(
    "section",
    "r2d-backlog",
    element("header", "", element("h2", "", say("history")), close),
    lines,
  );
  panel.ariaLabel = say("history");
  return { panel, lines };
}
