import { webFiles } from "../hosts/web-files.ts";
import { webInput } from "../hosts/web-input.ts";
import { preloadTexture } from "../hosts/web-preload.ts";
import { webSound } from "../hosts/web-sound.ts";
import { assemble, type Runtime, type RuntimeOptions } from "../runtime/runtime.ts";
import { own } from "../script/own.ts";
import type { ThemeReader } from "../theme/reader.ts";
import { type AssetUrl, assetUrls } from "./assets.ts";
import { directText } from "./bidi.ts";
import { listen } from "./controls.ts";
import { mountInspector } from "./inspector.ts";
import { speechFor } from "./speech.ts";
import { type LoadTheme, loadDefaultTheme } from "./theme-mount.ts";
import { View } from "./view.ts";

export interface BrowserOptions extends RuntimeOptions {
  /** False makes the view passive: no keys, no clicks, no buttons. */
  keys?: boolean | undefined;
  /** False keeps players out of the F2 inspector. */
  inspector?: boolean | undefined;
  /** The URL of the story's folder, or a function from a path in the story to its URL. By default, the page's. */
  assets?: string | ((path: string) => string) | undefined;
  /** Scripts, themes and dictionaries by path. Without this, each is fetched when it is first named. */
  files?: Record<string, string> | undefined;
  /** What Escape does instead of closing the dialog. */
  onEscape?: (() => void) | undefined;
}

export interface BrowserRuntime extends Runtime {
  /** Has the browser read aloud the lines that have no voice. */
  speech(on?: boolean): boolean;
}

/** What it takes to draw a page's own themes. */
interface Theming {
  themeReader: ThemeReader;
  themeLoader(url: AssetUrl): LoadTheme;
}

/** Without `theming` it draws the default theme only. */
export function mountRuntime(element: HTMLElement, options: BrowserOptions, theming?: Theming): BrowserRuntime {
  const { keys = true, inspector = keys, assets = ".", files } = options;
  const resolve = typeof assets === "function" ? assets : inFolder(assets);
  const life = new AbortController();
  // The key that closed a dialog is not also the game's "talk" key, or the dialog would open again at once.
  const spent = (event: Event): boolean => closingKeys.has(event);
  const { runtime, core } = assemble(
    {
      lang: document.documentElement.lang || undefined,
      sound: webSound(resolve),
      resource: { preloadTexture: preloadTexture(resolve) },
      fs: files ? { readText: (path) => own(files, path) ?? null } : webFiles(resolve),
      input: keys ? webInput(life.signal, spent) : undefined,
      ...options,
    },
    theming,
  );
  const url = assetUrls(resolve);
  const view = new View(core, element, url, theming?.themeLoader(url) ?? loadDefaultTheme, !keys);
  runtime.on("change", () => directText(view.stage, runtime.i18n.lang()));
  const onEscape = options.onEscape ?? (() => runtime.dialog.close());
  const closingKeys: WeakSet<Event> = keys ? listen(view, core, runtime, onEscape, life.signal) : new WeakSet();
  if (inspector) mountInspector(view.stage, runtime, life.signal);
  return Object.assign(runtime, {
    speech: speechFor(core),
    dispose() {
      runtime.changeScene();
      life.abort();
      view.dispose();
    },
  });
}

function inFolder(folder: string): (path: string) => string {
  const base = new URL(folder.replace(/\/?$/, "/"), document.baseURI);
  return (path) => new URL(path, base).href;
}
