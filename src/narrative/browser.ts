import { keepBacklogTranslated } from "./runtime/language/translate-backlog.ts";
import { routes } from "./runtime/route/routes.ts";
import { parseScene } from "./script/parse.ts";
import { themeReader } from "./theme/reader.ts";
import { directText } from "./view/bidi.ts";
import { type BrowserOptions, type BrowserRuntime, mountRuntime } from "./view/mount.ts";
import { themeLoader } from "./view/theme-loader.ts";

export type { BrowserOptions, BrowserRuntime };

/** A runtime that plays real sound, and draws itself over `element`, which must be positioned. */
export function createBrowserRuntime(element: HTMLElement, options: BrowserOptions = {}): BrowserRuntime {
  const runtime = mountRuntime(element, options, {
    themeReader,
    themeLoader,
    parseScene,
    routes,
    extend: keepBacklogTranslated,
  });
  const stage = element.shadowRoot?.querySelector<HTMLElement>(".r2d-stage");
  runtime.on("change", () => stage && directText(stage, runtime.i18n.lang()));
  return runtime;
}
