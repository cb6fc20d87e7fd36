import { themeReader } from "./theme/reader.ts";
import { type BrowserOptions, type BrowserRuntime, mountRuntime } from "./view/mount.ts";
import { themeLoader } from "./view/theme-loader.ts";

export type { BrowserOptions, BrowserRuntime };

/** A runtime that plays real sound, and draws itself over `element`, which must be positioned. */
export function createBrowserRuntime(element: HTMLElement, options: BrowserOptions = {}): BrowserRuntime {
  return mountRuntime(element, options, { themeReader, themeLoader });
}
