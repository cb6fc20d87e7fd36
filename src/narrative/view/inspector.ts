import { translator } from "../../text/translator.ts";
import type { InspectorSection } from "../runtime/devtools.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { element, setText } from "./dom.ts";

const t = translator("storyInspector");
const REFRESH_MS = 150;

function written(value: unknown, depth = 0): string {
  if (typeof value !== "object" || value === null) return String(value ?? "") || "–";
  if (depth === 2) return "…";
  const parts = Array.isArray(value)
    ? value.map((item) => written(item, depth + 1))
    : Object.entries(value).map(([name, item]) => `${name}: ${written(item, depth + 1)}`);
  return parts.join(Array.isArray(value) && depth === 0 ? "\n" : ", ") || "–";
}

/** The F2 panel. It polls, because the host's entities change without telling anyone. */
export function mountInspector(stage: HTMLElement, runtime: Runtime, signal: AbortSignal): void {
  const { devtools, i18n } = runtime;
  let chosen: InspectorSection = "narrative";
  const tabs = devtools.sections().map((section) => {
    const button = element("button", "");
    button.onclick = () => {
      chosen = section;
      draw();
    };
    return { section, button };
  });
  const facts = element("div", "r2d-facts");
  const panel = element("aside", "r2d-inspector", element("div", "", ...tabs.map(({ button }) => button)), facts);
  facts.tabIndex = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let drawn = "";

  const draw = (): void => {
    clearTimeout(timer);
    if (!devtools.isOpen() || signal.aborted) {
      panel.remove();
      return;
    }
    if (!panel.isConnected) stage.append(panel);
    panel.ariaLabel = t("title", {}, i18n.lang());
    for (const { section, button } of tabs) {
      setText(button, t(section, {}, i18n.lang()));
      button.ariaPressed = String(section === chosen);
    }
    const rows = Object.entries(devtools.inspect(chosen)).map(([name, value]) => [name, written(value)] as const);
    const contents = i18n.lang() + JSON.stringify(rows);
    if (contents !== drawn) {
      const cells = rows.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]);
      facts.replaceChildren(cells.length > 0 ? element("dl", "", ...cells) : t("nothing", {}, i18n.lang()));
    }
    drawn = contents;
    timer = setTimeout(draw, REFRESH_MS);
  };

  const onKey = (event: KeyboardEvent): void => {
    if (event.code !== "F2") return;
    event.preventDefault();
    devtools.toggle();
  };
  addEventListener("keydown", onKey, { signal });
  const unsubscribe = runtime.on("change", () => devtools.isOpen() === panel.isConnected || draw());
  signal.addEventListener("abort", unsubscribe);
}
