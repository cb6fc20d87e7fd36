import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { look } from "../testing/pages.ts";
import { role, test } from "./testing/fixtures.ts";
import { openBuilt, press } from "./testing/player.ts";

const FORKS = "~ First\n- Left\n~ Second\n- Middle\n~ Third\n- Right\n~ Fourth\n- On\n~ Last";
const notice = (page: Page) => page.locator(".notice");

test("Skip stops at unread text, the end keeps the autosave, and New game asks first", async ({
  page,
  folder,
  write,
}) => {
  write({ "main.scene": "~ Fork\n- Go\n~ One\n~ Two\n~ Three" });
  await openBuilt(page, folder);
  await press(page, "New game");
  await press(page, "Go");
  await expect(role(page, "root")).toHaveClass(/ready/);
  await press(page, /^Skip$/);
  await expect(role(page, "text")).toHaveText("Two");
  await expect(notice(page)).toContainText("Skipping stops at new text");
  for (const line of ["Two", "Three"]) {
    await expect(role(page, "text")).toHaveText(line);
    await expect(role(page, "root")).toHaveClass(/ready/);
    await page.keyboard.press("Space");
  }
  await press(page, "Title screen");
  await press(page, "New game");
  await expect(page.getByRole("alertdialog")).toContainText("replaces the autosave");
  await look(page, "new-game");
  await page.keyboard.press("Enter");
  await press(page, "Continue");
  await expect(role(page, "text")).toHaveText("One");
  await press(page, /^Skip$/);
  await press(page, "New game");
  await press(page, "Start over");
  await expect(role(page, "text")).toHaveText("Fork");
});

test("an older tab saves beside a newer one, and a new title keeps both", async ({ page, open, folder, write }) => {
  write({ "main.scene": FORKS, "story.json": '{"title": "Rain", "lang": "en"}' });
  await open(folder);
  await press(page, "New game");
  await press(page, "Left");
  const newer = await page.context().newPage();
  await newer.goto(page.url());
  for (const name of ["Continue", "Middle", "Right", "On"]) await press(newer, new RegExp(`${name}$`));
  await newer.close();
  await press(page, "Middle");
  await expect(notice(page)).toContainText("A newer tab has read on");

  write({ "story.json": '{"title": "Snow", "lang": "en"}' });
  await expect(page).toHaveTitle("Snow");
  await page.keyboard.press("KeyQ");
  await expect(notice(page)).toHaveText("Saved.");
  await page.reload();
  await press(page, "Load");
  await expect(page.locator(".slots button")).toHaveText([/^Auto.*Last$/, /^Quick.*Third$/, /^1 · Auto.*Third$/]);
});

test.describe(() => {
  test.use({ locale: "ru", viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true });

  test("a phone exports its saves, and imports them into an edited story", async ({ page, folder, write }) => {
    write({ "main.scene": `image art/stop.svg 0\n${FORKS}` });
    await openBuilt(page, folder);
    for (const name of ["Новая игра", "Left", "Меню", "Загрузить"]) await press(page, name);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Экспорт сохранений")]);
    expect(download.suggestedFilename()).toMatch(/^Ночной трамвай [\d-]{10}\.saves\.json$/);
    const file = readFileSync(await download.path(), "utf8");

    renameSync(join(folder, "art/stop.svg"), join(folder, "art/halt.svg"));
    write({ "main.scene": `image art/halt.svg 0\n${FORKS.replace("~ Second\n- Middle\n", "")}` });
    await openBuilt(page, folder);
    await page.evaluate(() => localStorage.clear());
    await press(page, "Загрузить");
    const bring = async (text: string): Promise<void> => {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Импорт сохранений")]);
      await chooser.setFiles({ name: "saves.json", mimeType: "application/json", buffer: Buffer.from(text) });
    };
    await bring(file.slice(0, -9));
    await expect(page.getByText("он повреждён")).toBeVisible();
    await bring(file);
    await expect(page.getByText("Добавлено сохранений: 1.")).toBeInViewport();
    await expect(page.locator(".slots .backdrop")).toHaveAttribute("src", "art/halt.svg");
    await look(page, "import");
    await press(page, "Закрыть");
    await press(page, "Продолжить");
    await expect(role(page, "text")).toHaveText("Third");
    await expect(notice(page)).toContainText("История изменилась после сохранения");
  });
});
