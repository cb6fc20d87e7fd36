// `narrative.js`, for a page with no bundler: the whole runtime, with the default theme only.
// gzip looks back only 32 kB, so these come first, to put like beside like. That saves 1 kB.
import "../view/styles.ts";
import "../theme/default.ts";
import "../view/view.ts";
import "../runtime/devtools.ts";
import "../runtime/language/i18n.ts";
import "../view/inspector.ts";
import "../view/controls.ts";
import "../script/parse.ts";
import "../view/speech.ts";
import "../hosts/web-sound.ts";
import "../hosts/web-input.ts";
import "../runtime/stage/world.ts";
import "../view/mount.ts";
import { assemble, type Runtime, type RuntimeOptions } from "../runtime/runtime.ts";
import { type BrowserOptions, type BrowserRuntime, mountRuntime } from "../view/mount.ts";

export { ManualClock } from "../runtime/clock.ts";

export function createRuntime(options: RuntimeOptions = {}): Runtime {
  return assemble(options).runtime;
}

export function createBrowserRuntime(element: HTMLElement, options: BrowserOptions = {}): BrowserRuntime {
  return mountRuntime(element, options);
}
