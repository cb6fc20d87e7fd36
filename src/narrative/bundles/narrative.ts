// `narrative.js`, for a page with no bundler: the whole runtime, with the default theme only.
import { assemble, type Runtime, type RuntimeOptions } from "../runtime/runtime.ts";
import { type BrowserOptions, type BrowserRuntime, mountRuntime } from "../view/mount.ts";

export { ManualClock } from "../runtime/clock.ts";

export function createRuntime(options: RuntimeOptions = {}): Runtime {
  return assemble(options).runtime;
}

export function createBrowserRuntime(element: HTMLElement, options: BrowserOptions = {}): BrowserRuntime {
  return mountRuntime(element, options);
}
