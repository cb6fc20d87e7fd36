import { expect } from "@playwright/test";
import { examplesIn } from "../../src/narrative/testing/examples.ts";
import { expectAccessible, role, test } from "./testing/fixtures.ts";

const LONG =
  "Incomprehensibilities notwithstanding, the conductor counterbalanced every misunderstanding 👩‍👩‍👧 politely.";

test("words never jump lines while typing", async ({ page, stage }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await stage();
  const frames = await page.evaluate((line) => {
    $.dialog.show(line, { speaker: "Ada" });
    const text = document.querySelector("main")?.shadowRoot?.querySelector('[data-dialog-role="text"]');
    const seen: string[][] = [];
    while ($.dialog.isTyping()) {
      clock.advance(25);
      const shown = [...(text?.children ?? [])].filter((letter) => getComputedStyle(letter).visibility === "visible");
      seen.push(shown.map((letter) => `${letter.textContent} ${JSON.stringify(letter.getBoundingClientRect())}`));
    }
    return seen;
  }, LONG);
  const last = frames.at(-1) ?? [];
  expect(new Set(last.map((letter) => /"top":([\d.]+)/.exec(letter)?.[1])).size).toBeGreaterThan(2);
  expect(frames).toEqual(last.map((_, index) => last.slice(0, index + 1)));
});

test("the keyboard advances, highlights, chooses and opens the backlog; Escape never picks", async ({
  page,
  stage,
}) => {
  await stage();
  const script = "Ada: One.\nAda: Two?\n- Left {side = left}\n- Right {side = right}\nAda: Sure?\n- Yes {sure}";
  await page.evaluate((text) => $.story.play({ text }), script);
  const root = role(page, "root");
  await expect(root).toHaveClass(/typing has-speaker/);
  await expect(role(page, "continue-indicator")).toHaveClass("hidden");
  await expect(page.locator("[aria-live]")).toHaveText("Ada: One.");
  for (const key of ["Space", "Enter", "Space", "KeyA", "ArrowUp"]) await page.keyboard.press(key);
  await expect(root).toHaveClass(/ready has-speaker has-choices auto slot-center/);
  await expect(page.getByRole("status")).toHaveText("1: Left; 2: Right");
  await expect(role(page, "choice").nth(1)).toHaveClass("focused");
  await expect(role(page, "choice").nth(2)).toBeHidden();
  await expectAccessible(page);
  await page.keyboard.press("KeyH");
  await expect(page.getByRole("region", { name: "History" })).toContainText("One.");
  await expect(root).toHaveClass(/backlog-open/);
  await expectAccessible(page);
  for (const key of ["Escape", "Enter", "Space", "Escape"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => [$.story.flags, $.input.locked()])).toEqual([
    { side: "right", _last_choice: 1 },
    false,
  ]);
  await expect(root).toBeHidden();
});

test("holding F races through lines as far as the menu, and the wheel rolls back", async ({ page, stage }) => {
  await stage();
  await page.evaluate(() => $.story.play({ text: "~ One\n~ Two\n~ Three\n- Go" }));
  await page.keyboard.down("KeyF");
  await expect(role(page, "root")).toHaveClass(/ skip /);
  await page.evaluate(() => clock.advance(1000));
  await page.keyboard.up("KeyF");
  await expect(role(page, "root")).toHaveClass("ready has-choices slot-center");
  await page.mouse.move(20, 20);
  await page.mouse.wheel(0, -100);
  await expect(role(page, "text")).toHaveText("Two");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("taps advance, and the last of more choices than slots can be reached", async ({ page, stage }) => {
    await stage({ lang: "ru" });
    const options = Array.from({ length: 20 }, (_, index) => `- Door ${index + 1} {door = ${index + 1}}`);
    await page.evaluate((text) => $.story.play({ text }), ["~ Which?", ...options].join("\n"));
    await page.touchscreen.tap(180, 100);
    await expect(page.getByRole("button", { name: "Пропуск" })).toBeVisible();
    await page.getByRole("button", { name: "Door 20" }).tap();
    expect(await page.evaluate(() => $.story.flags.door)).toBe(20);
  });
});

test("a passive view ignores the player, takes the page's variables and scales with its element", async ({
  page,
  stage,
}) => {
  await stage({ keys: false });
  await page.evaluate(() => {
    document.querySelector("main")?.style.setProperty("--dialog-font", "monospace");
    $.dialog.show("The truth.", { speaker: "Ada", portrait: "art/ada.svg", speed: 0 });
  });
  await page.keyboard.press("Enter");
  await page.mouse.click(640, 600);
  await expect(role(page, "text")).toHaveCSS("font-family", "monospace");
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(role(page, "portrait")).toHaveClass("slot-center active-speaker");
  await expectAccessible(page);
  const size = async (): Promise<number> =>
    Number.parseFloat(await role(page, "text").evaluate((text) => getComputedStyle(text).fontSize));
  const at720 = await size();
  await page.setViewportSize({ width: 3840, height: 2160 });
  expect(at720).toBeGreaterThan(32);
  expect((await size()) / at720).toBeCloseTo(3, 1);
  await page.evaluate((line) => $.dialog.show(line.repeat(12), { speaker: "Ada", speed: 0 }), LONG);
  await expect(role(page, "box")).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => $.dispose());
  await expect(role(page, "root")).toHaveCount(0);
});

test("a browser too old for themes shows the line as a caption, and goes on", async ({ page, stage }) => {
  await page.addInitScript(() => {
    Reflect.deleteProperty(Document.prototype, "adoptedStyleSheets");
    Reflect.deleteProperty(CSSStyleSheet.prototype, "replaceSync");
    Reflect.deleteProperty(Intl, "Segmenter");
  });
  await stage();
  await page.evaluate(() => $.story.play({ text: "Ada: Ticket № 1?\n- Here\nAda: Thanks." }) && clock.advance(1000));
  await expect(page.getByText("Ada: Ticket № 1?")).toBeInViewport({ ratio: 1 });
  await page.getByRole("button", { name: "1: Here" }).click();
  await expect(page.locator("[aria-live]")).toHaveText("Ada: Thanks.");
});

test("the manual's example for a page runs as printed", async ({ page, stage, write }) => {
  const example = examplesIn("narrative-api.md", "js").find((code) => code.includes("narrative/browser")) ?? "";
  write({ "example.js": example.replace("storyhall/narrative/browser", "./storyhall/narrative.js") });
  await stage();
  await page.evaluate(() => $.dispose());
  await page.addScriptTag({ url: "example.js", type: "module" });
  await expect(page.locator("[aria-live]")).toContainText(/Ten past one/);
});

test.describe("on a host with no policy against inline scripts", () => {
  test.use({ bypassCSP: true });

  test("the manual's plain page runs as printed", async ({ page, folder, open, write }) => {
    write({ "index.html": examplesIn("narrative.md", "html").join("") });
    await open(folder);
    await expect(role(page, "text")).toContainText(/Ten past one/);
  });
});
