import { type KeyIn, translator } from "../../text/translator.ts";
import type { Core } from "../runtime/core.ts";
import { element } from "./dom.ts";

const t = translator("storyView");

const entry = ({ speaker = "", text = "" }): HTMLElement =>
  element("p", "", element("b", "", speaker), element("span", "", text));

export function backlogPanel({ backlog, i18n }: Core): { panel: HTMLElement; lines: HTMLElement } {
  const say = (label: KeyIn<"storyView">): string => t(label, {}, i18n.lang());
  const close = element("button", "", say("close"));
  close.dataset.dialogAction = "backlog";
  const entries = backlog.entries().map(entry);
  if (entries.length === 0) entries.push(entry({ text: say("emptyHistory") }));
  const lines = element("div", "r2d-lines", ...entries);
  lines.tabIndex = 0;
  const header = element("header", "", element("h2", "", say("history")), close);
  const panel = element("section", "r2d-backlog", header, lines);
  panel.ariaLabel = say("history");
  return { panel, lines };
}
