import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import type { BrowserOptions, BrowserRuntime } from "../../../src/narrative/browser.ts";
import { packagePath } from "../../../src/narrative/hosts/disk.ts";
import type { ManualClock } from "../../../src/narrative/index.ts";
import { type StoryServer, serveStory } from "../../../src/narrative/site/serve.ts";
import { collectFaults } from "../../testing/pages.ts";

export { expectAccessible } from "../../testing/pages.ts";

declare global {
  var $: BrowserRuntime;
  var clock: ManualClock;
  function mount(options: BrowserOptions): void;
}

export const NOVEL = packagePath("content/stories/night-tram");

const BARE_PAGE = {
  "index.html": `<!doctype html><html lang="en"><meta charset="utf-8"><title>Stage</title><link rel="icon" href="data:,">
    <meta name="viewport" content="width=device-width"><link rel="stylesheet" href="page.css">
    <script type="module" src="page.js"></script><main><h1>Stage</h1></main></html>`,
  "page.css": "body { margin: 0; background: #567 } main { position: fixed; inset: 0 } h1 { margin: 0; color: #fff }",
  "page.js": `import { createBrowserRuntime, ManualClock } from "./storyhall/themes.js";
    globalThis.clock = new ManualClock();
    globalThis.mount = (options) => {
      globalThis.$ = createBrowserRuntime(document.querySelector("main"), { clock, ...options });
    };`,
};

interface Fixtures {
  /** A copy of the example novel, free to edit. */
  folder: string;
  write(files: Record<string, string | Uint8Array>): void;
  /** Serves a folder on plain HTTP under a strict policy, and opens it. */
  open(folder: string): Promise<void>;
  /** An empty page, on which `mount` is still to be called. */
  openBare(): Promise<void>;
  /** An empty page with a runtime on a clock that stands still. */
  stage(options?: BrowserOptions): Promise<void>;
}

export const test = base.extend<Fixtures>({
  async page({ page }, use) {
    const faults: string[] = [];
    collectFaults(page.context(), faults);
    // Animations only make a driven browser wait for things to stand still.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await use(page);
    expect(faults).toEqual([]);
  },
  async folder({ page: _ }, use, info) {
    cpSync(NOVEL, info.outputPath("story"), { recursive: true });
    await use(info.outputPath("story"));
  },
  async write({ folder }, use) {
    await use((files) => {
      for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
      }
    });
  },
  async open({ page }, use) {
    let server: StoryServer | undefined;
    await use(async (folder) => {
      server = await serveStory(folder, { port: 0, host: "127.0.0.1", lang: "en", onChecked() {} });
      await page.goto(server.url.replace("127.0.0.1", "bar.test"));
    });
    await server?.close();
  },
  async openBare({ page, folder, write, open }, use) {
    // The library is tested as a built site has it, with nothing to reload the page or to list errors over it.
    await page.route("**/storyhall/writer.js", (route) => route.fulfill({ contentType: "text/javascript" }));
    await use(() => {
      write(BARE_PAGE);
      return open(folder);
    });
  },
  async stage({ page, openBare }, use) {
    await use(async (options = {}) => {
      await openBare();
      await page.evaluate((given) => mount(given), options);
    });
  },
});

export const role = (page: Page, name: string): Locator => page.locator(`[data-dialog-role="${name}"]`);
