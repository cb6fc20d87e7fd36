import { expect } from "@playwright/test";
import { MAX_NAME, MAX_NICKNAME } from "../../src/detective/rules/limits.ts";
import { look, test } from "./testing/bar.ts";

const HEBREW = "שלום לכולם!";
const NAMES = [HEBREW, "مرحبا 12", "W".repeat(MAX_NAME), "﷽".repeat(MAX_NAME), `Z${"\u0352\u0316".repeat(15)}algo`];

/** Each place where the Hebrew name shows with its "!" on the wrong side. */
function turned(name) {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = { shown: 0, turned: [] };
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const at = node.data.indexOf(name);
    if (at < 0) continue;
    const [first, mark] = [at, at + name.length - 1].map((offset) => {
      const range = document.createRange();
      range.setStart(node, offset);
      range.setEnd(node, offset + 1);
      return range.getBoundingClientRect();
    });
    if (first.width > 0) found.shown += 1;
    if (first.width > 0 && first.top === mark.top && mark.left > first.left)
      found.turned.push(node.parentElement.outerHTML);
  }
  return found;
}

/** The names that reach past the window, or past the block that holds them without being clipped by it. */
function escaping() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    if (!/WWW|﷽/.test(walker.currentNode.data)) continue;
    let box = walker.currentNode.parentElement;
    while (getComputedStyle(box).display === "inline") box = box.parentElement;
    const spills = getComputedStyle(box).overflowX === "visible" && box.scrollWidth > box.clientWidth + 1;
    if (spills || box.getBoundingClientRect().right > innerWidth + 1) found.push(box.outerHTML);
  }
  return found;
}

test("no name leaves its box or turns the text around it, from the lobby to the final table", async ({ bar }) => {
  const game = await bar.game();
  const captains = [];
  for (const name of NAMES) {
    captains.push(await game.team(name));
    await game.must(captains.at(-1), { type: "set-nickname", nickname: name.slice(0, MAX_NICKNAME) });
  }
  const [screen, host, phone] = await Promise.all([bar.screen(game), bar.console(game), bar.phone(game, captains[3])]);
  for (const place of ["LOBBY", "BETWEEN_1", "FINAL"]) {
    await game.goTo(place);
    const check = async ([name, page]) => {
      if (place !== "LOBBY") await page.reload();
      await expect(page.getByText(/﷽/).first()).toBeVisible();
      if (name !== "phone" || place === "LOBBY")
        await expect.poll(async () => (await page.evaluate(turned, HEBREW)).shown).toBeGreaterThan(0);
      await look(page, `names-${place}-${name}`);
      const sizes = await page
        .locator(".crowd li")
        .evaluateAll((all) => all.map((li) => getComputedStyle(li).fontSize));
      for (const size of sizes) expect(Number.parseFloat(size)).toBeGreaterThan(18);
      expect([(await page.evaluate(turned, HEBREW)).turned, await page.evaluate(escaping)], `${place} ${name}`).toEqual(
        [[], []],
      );
    };
    await Promise.all(Object.entries({ screen, host, phone }).map(check));
  }
});
