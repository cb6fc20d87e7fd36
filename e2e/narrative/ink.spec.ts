import { join } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";
import { packagePath } from "../../src/narrative/hosts/disk.ts";
import { expectAccessible, role, test } from "./testing/fixtures.ts";

const SAMPLES = packagePath("src/narrative/samples/stories");

const press = (page: Page, name: string): Promise<void> => page.getByRole("button", { name }).last().click();

/** The words within `holder` that are drawn with this value of a property. */
function wordsWith(holder: Locator, property: string, value: string): Promise<string> {
  return holder
    .locator(":not(:has(*))")
    .evaluateAll(
      (parts, [name = "", wanted]) =>
        parts
          .map((part) => (getComputedStyle(part).getPropertyValue(name) === wanted ? part.textContent : ""))
          .join(""),
      [property, value],
    );
}

/** Whether the last character of a text is at its left end, and how far the text is from its box's right edge. */
function layoutOf(holder: Locator): Promise<{ lastIsLeftmost: boolean; gap: number }> {
  return holder.evaluate((node) => {
    const range = document.createRange();
    const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
    range.selectNodeContents(node);
    const whole = range.getBoundingClientRect();
    while (walker.nextNode()) range.selectNodeContents(walker.currentNode);
    range.setStart(range.endContainer, range.endOffset - 1);
    return {
      lastIsLeftmost: Math.abs(range.getBoundingClientRect().left - whole.left) < 1,
      gap: Math.round(node.getBoundingClientRect().right - whole.right),
    };
  });
}

const RIGHT_TO_LEFT = { lastIsLeftmost: true, gap: 0 };

test("an ink line's emphasis is drawn, and nothing else of it", async ({ page, open }) => {
  await open(join(SAMPLES, "ink-italics"));
  await press(page, "New game");
  await expect(role(page, "text")).toHaveText("I did not take the key.");
  expect(await wordsWith(role(page, "text"), "font-style", "italic")).toBe("not");
});

test("an ink story's AUDIOLOOP loops", async ({ page, open }) => {
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      if (this.loop) this.onplaying = () => Object.assign(document.body.dataset, { looping: this.src });
      return play.call(this);
    };
  });
  await open(join(SAMPLES, "ink-audio-tags"));
  await press(page, "New game");
  await expect(page.locator("body")).toHaveAttribute("data-looping", /rain\.wav$/);
});

test("Inky's tags dress the title, a line and its menu", async ({ page, open, folder, write }) => {
  write({
    "story.json": '{"lang": "en", "start": "tale.ink"}',
    "tale.ink": `# title: The Door
      # author: Ann Lee
      # theme: light
      <script>x</script> # LINKOPEN: https:\\/\\/a.test/b # LINK: javascript:alert(1) # CLASS: end
      * [Locked # UNCLICKABLE] -> END
      * [<i>Knock</i> twice # CLASS: end]
      - Again?
      * [Knock twice] -> END`,
  });
  await open(folder);
  await expect(page.getByRole("heading", { name: "The Door" })).toBeVisible();
  await expect(page.getByText("Ann Lee")).toBeVisible();
  await press(page, "New game");
  await expect(role(page, "text")).toHaveText("<script>x</script>");
  await expect(role(page, "text")).toHaveCSS("text-align", "center");
  await expect(page.getByRole("link")).toHaveText(["a.test"]);
  await expect(page.getByRole("link")).toHaveAttribute("href", "https://a.test/b");

  const options = role(page, "choice").filter({ visible: true });
  await expect(options).toHaveText([/Locked$/, /Knock twice$/]);
  await expect(options.first()).toBeDisabled();
  expect(await wordsWith(options.last(), "font-style", "italic")).toBe("Knock");
  await expectAccessible(page);
  await options.first().click({ force: true });
  await page.keyboard.press("Digit1");
  await expect(options).toHaveText([/Knock twice$/]);
  await expect(options).toHaveCSS("font-weight", "400");
  await expect(options.locator(".r2d-italic")).toHaveCount(0);
  await expect(page.getByRole("link")).toHaveCount(0);
  await press(page, "Back");
  await expect(options).toHaveText([/Locked$/, /Knock twice$/]);
});

test("following a link turns no page, and leaves the keys to the story", async ({ page, open, folder, write }) => {
  write({
    "story.json": '{"lang": "en", "start": "tale.ink"}',
    "tale.ink": "One # LINKOPEN: about.html\nTwo",
    "about.html": '<link rel="icon" href="data:,">About',
  });
  await open(folder);
  await press(page, "New game");
  await expect(role(page, "root")).toHaveClass(/ready/);
  const [tab] = await Promise.all([page.waitForEvent("popup"), page.getByRole("link").click()]);
  await expect(tab.getByText("About")).toBeVisible();
  await expect(role(page, "text")).toHaveText("One");
  await page.keyboard.press("Space");
  await expect(role(page, "text")).toHaveText("Two");
});

test("a Hebrew story's line, name, options and history run from the right", async ({ page, open }) => {
  await open(join(SAMPLES, "rtl-novel"));
  await press(page, "New game");
  await expect(role(page, "choice").first()).toBeVisible();
  for (const part of ["text", "speaker", "choice-text"]) {
    expect(await layoutOf(role(page, part).first())).toEqual(RIGHT_TO_LEFT);
  }
  await press(page, "History");
  expect(await layoutOf(page.locator(".r2d-lines span"))).toEqual(RIGHT_TO_LEFT);
});

test("a translation turns a line round, in a theme that aligns left, whatever word comes first", async ({
  page,
  stage,
}) => {
  await stage();
  await page.evaluate(() => {
    $.dialog.themeDefine("mine", { rcss: '[data-dialog-role="text"] { text-align: left; }' });
    $.dialog.theme("mine");
    $.i18n.source("en");
    $.i18n.add("ar", { "Wi-Fi is off!": "Wi-Fi لا يعمل!" });
    $.dialog.show("Wi-Fi is off!");
  });
  expect(await layoutOf(role(page, "text"))).toMatchObject({ lastIsLeftmost: false });
  await page.evaluate(() => $.i18n.lang("ar"));
  expect(await layoutOf(role(page, "text"))).toEqual(RIGHT_TO_LEFT);
  await expect(page.locator("r2d-letter", { hasText: "يعمل" })).toHaveCount(1);
  await page.evaluate(() => $.dialog.show("Not translated!"));
  expect(await layoutOf(role(page, "text"))).toEqual({ lastIsLeftmost: false, gap: 0 });
});
