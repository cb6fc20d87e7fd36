import { expect } from "@playwright/test";

/** As slow as a hand, so that the page has changed under the second click. */
export async function doubleClick(control, delay = 60) {
  await control.scrollIntoViewIfNeeded({ timeout: 2000 });
  const { x, y, width, height } = await control.boundingBox();
  await control.page().mouse.dblclick(x + width / 2, y + height / 2, { delay });
}

export function countPresses() {
  if (!("presses" in globalThis)) {
    document.addEventListener(
      "click",
      ({ detail, target }) => detail > 0 && !target.control && presses.push(target),
      true,
    );
  }
  globalThis.presses = [];
}

/** Double-clicks each button of a page in turn, and expects the page to hear one click for each. */
export async function sweep(page, least) {
  const url = page.url();
  const buttons = page
    .locator("button:visible:enabled:not([data-repeats])")
    .filter({ hasNotText: /^(Sign out|Русский|English)$/ });
  const doubled = [];
  let pressed = 0;
  page.on("dialog", (question) => question.accept());
  /** A button may take the page away a moment after its click, so coming back is tried until it holds. */
  const countButtons = async () => {
    let count = 0;
    await expect(async () => {
      if (page.url() !== url) await page.goto(url);
      count = await buttons.count();
      expect(count).toBeGreaterThanOrEqual(least);
      expect(page.url()).toBe(url);
    }).toPass({ timeout: 15_000, intervals: [100] });
    return count;
  };
  for (let index = 0; index < Math.min(30, await countButtons()); index++) {
    try {
      await page.evaluate(countPresses);
      const name = await buttons
        .nth(index)
        .evaluate((button) => button.ariaLabel ?? button.textContent, null, { timeout: 2000 });
      await doubleClick(buttons.nth(index));
      const heard = await page.evaluate(() => presses.length);
      if (heard > 1) doubled.push(name);
      pressed += heard;
      await page.evaluate(() => {
        for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
      });
    } catch {
      // The button went away, or took the page with it.
    }
  }
  expect(doubled, url).toEqual([]);
  expect(pressed, url).toBeGreaterThanOrEqual(least);
}
