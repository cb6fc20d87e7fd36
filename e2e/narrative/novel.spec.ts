import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import frozen from "../../src/narrative/samples/player-v1.json" with { type: "json" };
import { doubleClick, sweep } from "../testing/presses.ts";
import { expectAccessible, NOVEL, role, test } from "./testing/fixtures.ts";
import { allowSkip, openBuilt, press } from "./testing/player.ts";

const ROUTES = {
  en: {
    begin: "New game",
    preferences: "Preferences",
    close: "Close",
    history: "History",
    skip: /^Skip$/,
    end: "The end",
    choices: ["Pay two", "lost property", "Wait for", "postcard"],
  },
  ru: {
    begin: "Новая игра",
    preferences: "Настройки",
    close: "Закрыть",
    history: "История",
    skip: "Пропуск",
    end: "Конец",
    choices: ["Заплатить", "в ящик", "Ждать", "открытку"],
  },
};

for (const [way, theme, lang, width] of [
  ["served", "default", "en", 1280],
  ["served", "bashnya", "ru", 360],
  ["built", "default", "ru", 360],
  ["built", "bashnya", "en", 1280],
] as const) {
  test.describe(() => {
    test.use({ locale: lang, viewport: { width, height: 720 } });

    test(`the novel plays to its end: ${way}, ${theme} theme, ${lang}, ${width} px`, async ({ page, open }) => {
      const words = ROUTES[lang];
      await (way === "served" ? open(NOVEL) : openBuilt(page, NOVEL));
      if (theme === "default") await expectAccessible(page);
      await press(page, words.preferences);
      if (theme === "bashnya") await press(page, theme);
      else await expectAccessible(page);
      await page.getByRole("checkbox").last().check();
      await press(page, words.close);
      await press(page, words.begin);
      await expect(role(page, "choice")).toHaveCount(theme === "bashnya" ? 8 : 6);
      for (const choice of words.choices) {
        await press(page, words.skip);
        await press(page, choice);
      }
      await press(page, words.history);
      await press(page, words.close);
      await press(page, words.skip);
      await page.keyboard.press("Space");
      await expect(page.getByText(words.end)).toBeVisible();
      if (theme === "default") await expectAccessible(page);
    });
  });
}

test("a built site keeps slots, an autosave, preferences and read marks", async ({ page }) => {
  await openBuilt(page, NOVEL);
  await allowSkip(page);
  await press(page, "New game");
  await press(page, /^Skip$/);
  await page.keyboard.press("Escape");
  await press(page, "1 · Empty");
  await press(page, "Pay two");
  await page.reload();
  await press(page, "Continue");
  await expect(role(page, "text")).toContainText("Most people find that cheaper.");
  await press(page, "Menu");
  await press(page, "Load");
  await expectAccessible(page);
  await press(page, /^1 ·/);
  await expect(page.getByRole("button", { name: "Pay two" })).toBeVisible();
  await expect(page.locator(".r2d-backdrop").last()).toHaveAttribute("src", /carriage/);
  await expect(page.locator(".r2d-figure")).toHaveCount(2);
  await expect(page.locator(".r2d-figure.active-speaker")).toHaveJSProperty("naturalWidth", 400);
  await expect(role(page, "portrait")).toBeHidden();

  await press(page, "Menu");
  await press(page, "Preferences");
  await press(page, "русский");
  await press(page, "Закрыть");
  await expect(role(page, "text")).toHaveText("Проезд — две монеты или одна правда.");
  await press(page, "История");
  await expect(page.locator(".r2d-lines p").nth(2)).toContainText("АдаМаршрут забытых вещей.");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Ночной трамвай" })).toBeVisible();
  const stored = await page.evaluate(() => ({ ...localStorage }));
  expect(stored["storyhall#The Night Tram#example:read"]).toContain("main.scene:");
  expect(stored["storyhall#The Night Tram#example:slot:1"]).not.toContain('"read"');
});

test("Q saves, V hides the text until the next key, and the slots grow as they fill", async ({
  page,
  folder,
  write,
}) => {
  const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="77" height="99"/>';
  write({ "main.scene": "image 100% #1.svg 0\n~ One[page]Two", "100% #1.svg": picture });
  await openBuilt(page, folder);
  await press(page, "Preferences");
  await page.getByRole("slider", { name: "Text speed" }).fill("100");
  await page.getByRole("slider", { name: "Text size" }).fill("1.4");
  await press(page, "Close");
  await press(page, "New game");
  await expect(page.locator(".r2d-backdrop")).toHaveJSProperty("naturalWidth", 77);
  await expect(role(page, "text")).toHaveCSS("font-size", /^38\.7/);
  for (const key of ["KeyQ", "KeyV"]) await page.keyboard.press(key);
  await expect(page.locator(".r2d-theme")).toHaveCSS("opacity", "0");
  await page.keyboard.press("Space");
  await expect(page.locator(".r2d-theme")).toHaveCSS("opacity", "1");
  await expect(role(page, "text")).toHaveText("One");
  await page.keyboard.press("Space");
  await expect(role(page, "text")).toHaveText("Two");

  await page.mouse.click(300, 300, { button: "right" });
  await press(page, "6 · Empty");
  await press(page, "Menu");
  await expect(page.getByRole("button", { name: /^\d · / })).toHaveCount(9);
  await press(page, "Load");
  await press(page, /^Quick ·/);
  await expect(role(page, "text")).toHaveText("One");
});

test("the title screen, the tools and the menu work by keyboard", async ({ page }) => {
  const keys = async (...codes: string[]): Promise<void> => {
    for (const code of codes) await page.keyboard.press(code);
  };
  await openBuilt(page, NOVEL);
  await keys("ArrowUp", "Enter");
  await expect(page.getByText("The typeface is Lora")).toBeVisible();
  await keys("Escape", "ArrowDown", "Enter");
  await expect(role(page, "text")).toContainText("Ten past one");
  await page.getByRole("button", { name: "Full screen" }).focus();
  await keys("Tab", "Enter", "Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Enter");
  await expect(page.getByRole("status").filter({ hasText: "Saved." })).toBeVisible();
});

test("a story that stops at a fault says where", async ({ page, folder, write }) => {
  write({ "main.scene": "set a\ngoto nowhere" });
  await openBuilt(page, folder);
  await press(page, "New game");
  await expect(page.locator(".notice")).toContainText(/stopped at a fault.*main\.scene:2/);
  await expect(page.getByRole("button", { name: "New game" })).toBeVisible();
});

test("what version 1 of the player stored opens, and what a newer one stored is left alone", async ({ page }) => {
  const newer = ["auto", "2"].map((name) => `storyhall#The Night Tram#example:slot:${name}`);
  const stored: Record<string, string> = {
    ...frozen,
    ...Object.fromEntries(newer.map((key) => [key, '{"version":3,"value":"later"}'])),
  };
  await openBuilt(page, NOVEL);
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await page.reload();
  await press(page, "Загрузить");
  await expect(page.getByRole("button", { name: "2 · Сохранено в более новой версии" })).toBeDisabled();
  await press(page, /^1 ·/);
  await press(page, "Заплатить");
  await expect(role(page, "choice")).toHaveCount(8);
  const after = await page.evaluate(() => ({ ...localStorage }));
  expect(after).toMatchObject(stored);
});

test("story serve takes in edits without losing the place, and survives broken ones", async ({
  page,
  open,
  folder,
  write,
}) => {
  const script = readFileSync(join(folder, "main.scene"), "utf8");
  const sheet = (color: string): string => `[data-dialog-role="text"] { color: ${color}; }`;
  write({ "story.json": '{"lang": "en", "start": "main.scene", "theme": "own"}', "ui/dialog/own.rcss": sheet("#f00") });
  await open(folder);
  await allowSkip(page);
  await press(page, "New game");
  await press(page, /^Skip$/);
  write({ "main.scene": `~ A new first line.\n${script.replace("- Pay two", "- Run away -> end\n- Pay two")}` });
  await expect(page.getByRole("button", { name: "Run away" })).toBeVisible();
  write({ "ui/dialog/own.rcss": sheet("#0f0") });
  await expect(role(page, "text")).toHaveCSS("color", "rgb(0, 255, 0)");
  write({ "main.scene": `wait a while\n${script}`, "ui/dialog/own.rcss": "div { color: #00f" });
  await expect(page.getByRole("alert")).toContainText(/main\.scene:1:1: error STORY_SYNTAX.*own\.rcss:1:1/s);
  await expect(role(page, "text")).toHaveCSS("color", "rgb(0, 255, 0)");
  await expect(page.getByRole("button", { name: "Run away" })).toBeAttached();
  write({ "main.scene": script, "ui/dialog/own.rcss": sheet("#0f0") });
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page.getByRole("button", { name: "Run away" })).toHaveCount(0);
  await expect(role(page, "text")).toHaveText("The fare is two coins, or one true thing.");

  write({ "story.json": '{"lang": "en", "theme": "bashnya"}' });
  await expect(role(page, "choice")).toHaveCount(8);
  write({ "art/ada.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="77" height="99"/>' });
  await expect(page.locator(".r2d-figure.active-speaker")).toHaveJSProperty("naturalWidth", 77);
  await expect(role(page, "text")).toHaveText("The fare is two coins, or one true thing.");
});

test("an ink story plays from a built site", async ({ page, folder, write }) => {
  write({
    "story.json": '{"lang": "en", "start": "tale.ink"}',
    "tale.ink": "INCLUDE part.ink\nTickets? # speaker: Ada # image: art/stop.svg\n* [Here] -> thanks",
    "part.ink": "== thanks\nThank you.\n-> END",
  });
  await openBuilt(page, folder);
  await press(page, "New game");
  await expect(role(page, "portrait-image")).toHaveAttribute("src", /ada\.svg/);
  await press(page, "Here");
  await expect(role(page, "text")).toHaveText("Thank you.");
  await press(page, "Back");
  await expect(role(page, "text")).toHaveText("Tickets?");
});

test("a double click saves over no slot, and no button of the menu acts twice", async ({ page, open }) => {
  await open(NOVEL);
  await press(page, "New game");
  await press(page, "Menu");
  await press(page, /^1 ·/);
  await press(page, "Menu");
  await doubleClick(page.getByRole("button", { name: /^1 ·/ }));
  await expect(page.getByText("Press again to save over this")).toBeVisible();
  await page.reload();
  await sweep(page, 3);
});

test("a long line leaves its whole menu in sight on a phone held sideways", async ({ page, folder, write }) => {
  const line = "Nobody has ever been given change on this line, whatever they paid. ".repeat(5);
  write({
    "main.scene": `Ada: ${line}\n- Pay two coins and sit down by the window\n- Argue\n- Ask the cat\n- Get off`,
  });
  await page.setViewportSize({ width: 667, height: 320 });
  await openBuilt(page, folder);
  await press(page, "New game");
  await page.keyboard.press("Space");
  for (const theme of ["Brass", "bashnya"]) {
    for (const name of ["Menu", "Preferences", theme, "Close"]) await press(page, name);
    for (const index of [0, 3]) await expect(role(page, "choice").nth(index)).toBeInViewport({ ratio: 0.98 });
    await expect(role(page, "text")).toBeInViewport({ ratio: 0.98 });
  }
});

test("the title screen and the menu of a right-to-left story start from the right", async ({ page, folder, write }) => {
  write({ "story.json": '{"title": "הרכבת!", "lang": "he"}' });
  await openBuilt(page, folder);
  const leftOf = async (name: string): Promise<number | undefined> =>
    (await page.getByRole("button", { name }).last().boundingBox())?.x;
  expect(await leftOf("New game")).toBeGreaterThan(640);
  await press(page, "Preferences");
  expect(await leftOf("Load")).toBeGreaterThan(640);
  expect(await leftOf("Close")).toBeLessThan(640);
});
