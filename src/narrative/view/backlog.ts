import { type KeyIn, translator } from "../../text/translator.ts";
import type { Core } from "../runtime/core.ts";
import { element } from "./dom.ts";

const t = translator("storyView");

export function backlogPanel({ backlog, i18n }: Core): { panel: HTMLElement; lines: HTMLElement } {
  const say = (label: KeyIn<"storyView">): string => t(label, {}, i18n.lang());
  const close = element("button", "", say("close"));
  close.dataset.dialogAction = "backlog";
  const entries = backlog.entries().map(({ speaker, text }) => element("p", "", element("b", "", speaker), text));
  if (entries.length === 0) entries.push(element("p", "", element("b", ""), say("emptyHistory")));
  const lines = element("div", "r2d-lines", ...entries);
  lines.tabIndex = 0;
  const header = element("header", "", element("h2", "", say("history")), close);
  const panel = element("section", "r2d-backlog", header, lines);
  panel.ariaLabel = say("history");
  return { panel, lines };
}
