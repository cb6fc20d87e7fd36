import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { DEMO_FOLDER } from "../../src/tabletop/campaign/demo/folder.ts";
import { picture, sample } from "../../src/tabletop/campaign/testing/files.ts";
import { button, clickMap, dragMap, drawn, expectAccessible, test } from "./testing/hall.ts";

const MILL = JSON.parse(sample("records-v1.json")).find(({ kind }) => kind === "campaign").data.campaign;

const field = (scope, label) => scope.getByLabel(label, { exact: true });
const card = (page, name) => page.locator(".scene-card", { hasText: name });
const file = (name, buffer) => ({ name, buffer, mimeType: "application/octet-stream" });

async function stored(hall, page) {
  await page.locator(".save-state.saved").waitFor();
  return (await hall.must("GET", `/api${new URL(page.url()).pathname}`)).campaign;
}

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (all) => {
      const carried = new DataTransfer();
      for (const [name, bytes] of all) carried.items.add(new File([Uint8Array.from(bytes)], name));
      return carried;
    },
    Object.entries(files).map(([name, bytes]) => [name, [...bytes]]),
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

test.use({ locale: "ru-RU" });

test.describe("in English", () => {
  test.use({ locale: "en-US" });

  test("a newcomer builds a campaign from dropped files, and carries it away in an archive", async ({ hall }) => {
    const page = await hall.open("/campaigns");
    const { keyboard } = page;
    await expect(page.getByRole("link", { name: /The Drowned Bell/ })).toBeVisible();
    await expectAccessible(page);
    await button(page, "New campaign").click();
    await field(page, "Name").fill("<b>Mill</b>");
    await keyboard.press("Enter");
    await expect(button(page, "Launch")).toBeDisabled();

    await test.step("several files make several scenes, and a bad one says why it made none", async () => {
      await drop(page, {
        "2_cellar.dd2vtt": sample("cellar.dd2vtt"),
        "1_yard 12x8.png": await picture(600, 400),
        "3_fake.png": Buffer.from("not a picture"),
        "4_half.uvtt": sample("cellar.dd2vtt").subarray(0, 700),
      });
      await expect(page.locator(".upload-reports li")).toHaveText([/"3_fake.png" is not a picture/, /cut short/]);
      await expect(page.locator(".scene-card")).toHaveText([/Start.*1 yard/, /Unreachable.*2 cellar/]);
      await expectAccessible(page);
      await button(page, "Close").click();
    });

    await test.step("a choice dragged between cards puts the check at rest", async () => {
      await button(page, "Check 1").click();
      await page.getByRole("button", { name: /2 cellar No way leads here/ }).click();
      await card(page, "1 yard").locator(".source").hover();
      await page.mouse.down();
      const { x, y, width, height } = await card(page, "2 cellar").boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
      await page.mouse.up();
      await field(page, "Label").fill("Go down");
      await expect(button(page, "Check")).toBeVisible();
    });

    await test.step("the scene gets a walking token, a trap, a wall with a door, and darkness", async () => {
      await card(page, "1 yard").dblclick();
      await drawn(page);
      await field(page, "Starts in darkness").check();
      const music = page.getByRole("group", { name: "Music" }).locator("input");
      await music.setInputFiles(file("noise.mp3", Buffer.from("ID3 and then no sound")));
      await expect(page.locator(".upload-reports")).toContainText('cannot play "noise.mp3"');
      await button(page.locator(".upload-reports"), "Close").click();
      await music.setInputFiles(join(DEMO_FOLDER, "depths.mp3"));
      await button(page, "Listen").waitFor();
      await page.getByRole("tab", { name: "NPCs" }).click();
      await button(page, "Create").click();
      await field(page, "Name").fill("Miller");
      await button(page, "Place a token").click();
      await clickMap(page, [120, 130]);
      await field(page, "Label").fill("Watchman");
      await button(page, "Draw a path").click();
      await clickMap(page, [220, 130]);
      await keyboard.press("Enter");
      await keyboard.press("x");
      await clickMap(page, [320, 220]);
      await keyboard.press("w");
      await clickMap(page, [100, 300]);
      await clickMap(page, [300, 300]);
      await keyboard.press("Enter");
      await keyboard.press("d");
      await dragMap(page, [150, 300], [200, 300]);
      await keyboard.press("r");
      await dragMap(page, [20, 20], [250, 200]);
      await keyboard.press("v");
      await dragMap(page, [125, 125], [80, 80]);
      await expectAccessible(page);
    });

    const built = await stored(hall, page);
    const [yard, cellar] = built.scenes;
    expect(yard).toMatchObject({
      dark: true,
      grid: { cell: 50 },
      tokens: [{ figure: built.npcs[0].id, label: "Watchman", at: [75, 75], path: { points: [[225, 125]] } }],
      traps: [{ at: [325, 225], state: "hidden" }],
      doors: [{ from: [150, 300], to: [200, 300] }],
      strokes: [{ shape: "area", reveal: true }],
    });
    expect(yard.walls.map(String)).toEqual(["100,300,150,300", "200,300,300,300"]);
    expect([cellar.walls.length, cellar.doors.length, cellar.lights.length]).toEqual([6, 1, 1]);
    expect(built.choices).toMatchObject([{ from: built.cards[0].id, to: built.cards[1].id, label: "Go down" }]);

    await test.step("undoing a deletion brings the token back with all its data", async () => {
      await keyboard.press("Delete");
      expect((await stored(hall, page)).scenes[0].tokens).toEqual([]);
      await keyboard.press("Control+z");
      expect(await stored(hall, page)).toEqual(built);
    });

    await test.step("half of the archive is refused, and the whole makes a second campaign", async () => {
      const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
      expect(download.suggestedFilename()).toMatch(/Mill.*\.ttrpg\.zip$/);
      const zip = await readFile(await download.path());
      const original = new URL(page.url()).pathname;
      await page.getByRole("link", { name: "Campaigns" }).click();
      await expect(page.getByRole("heading", { name: "<b>Mill</b>" })).toBeVisible();
      await page.locator("input[type=file]").setInputFiles(file("mill.ttrpg.zip", zip.subarray(0, 900)));
      await expect(page.getByRole("alert")).toContainText("cut short");
      await page.locator("input[type=file]").setInputFiles(file("mill.ttrpg.zip", zip));
      await expect(field(page, "Campaign name")).toHaveValue("<b>Mill</b> (2)");
      expect(new URL(page.url()).pathname).not.toBe(original);
      expect(await stored(hall, page)).toEqual({ ...built, name: "<b>Mill</b> (2)" });
    });
  });
});

test("edits made while the server is out of reach outlive the tab", async ({ hall }) => {
  const path = `/campaigns/${await hall.campaign(MILL)}`;
  const first = await hall.open(path);
  await card(first, "Ночь").click();
  await first.route(`**/api${path}`, (route) => route.abort());
  await field(first, "Название").fill("Полночь");
  await expect(first.getByRole("alert")).toContainText("Правки хранятся в этом браузере");
  await first.close();
  expect((await stored(hall, await hall.open(path))).cards[1].title).toBe("Полночь");
});

test("an upload for a deleted scene, and an edit of a deleted campaign, say so", async ({ hall }) => {
  const path = `/campaigns/${await hall.campaign(MILL)}`;
  const page = await hall.open(`${path}#yard`);
  const held = new Promise((resolve) => page.route("**/files?*", resolve));
  const backdrop = page.getByRole("group", { name: "Картинка или видео" }).locator("input");
  await backdrop.setInputFiles(file("late.png", await picture(60, 40)));
  const route = await held;
  await button(page, "Удалить").click();
  await route.continue();
  await expect(page.getByText("То, к чему относилась эта правка, уже удалено.")).toBeVisible();
  await stored(hall, page);
  await hall.must("DELETE", `/api${path}`);
  await button(page, "Отменить действие").click();
  await expect(page.getByRole("alert")).toContainText("Эту партию удалили в другом окне");
});

test("the launch menu loads a save only when one is picked, and nothing else picks one up", async ({ hall }) => {
  const id = await hall.campaign(MILL);
  const page = await hall.open(`/campaigns/${id}`);
  const dialog = page.getByRole("dialog");
  const openMenu = () => button(page, "Другие способы запуска").click();
  const load = page.getByRole("menuitem", { name: "Загрузить сохранение" });
  // The panel has tests of its own, and drawing it is slow.
  await page.route(`${hall.site}/shows/*`, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  const launchedBy = async (control) => {
    await control.click();
    await page.waitForURL("**/shows/*");
    const { state } = await hall.server.games.tabletop.shows.own(hall.master, page.url().split("/").at(-1));
    await page.goto(`/campaigns/${id}`);
    return state.table;
  };

  await openMenu();
  await expect(load).toBeDisabled();
  await page.keyboard.press("Escape");

  const show = await hall.launch(id, { card: "at-night", players: ["hero"] });
  const spoilt = await show.save("Первый вечер");
  const records = hall.server.store.db.updateTable("records");
  await records.set({ version: 99 }).where("id", "=", `${id}/${spoilt}`).execute();
  await hall.clock.advance(60_000);
  await show.save("По ошибке", { over: await show.save("Второй вечер") });
  await openMenu();
  await load.click();
  await expect(dialog.locator(".pick")).toHaveText([/По ошибке.*Ночь/, /Первый вечер.*более новой версии/]);
  await expect(dialog.locator(".pick").last()).toBeDisabled();
  await dialog.getByRole("button", { name: "Вернуть версию" }).click();
  await expect(dialog.locator(".pick").first()).toContainText("Второй вечер");
  await expect(button(dialog, "Загрузить")).toBeDisabled();
  await expectAccessible(page);
  await button(dialog, "Переименовать").first().click();
  await field(page, "Имя сохранения").fill("Перед боем");
  await page.keyboard.press("Enter");
  await expect(dialog.locator(".pick").first()).toContainText("Перед боем");
  await button(dialog, "Удалить").last().click();
  await button(page.getByRole("dialog", { name: "Удалить сохранение?" }), "Удалить").click();
  await expect(dialog.locator(".pick")).toHaveCount(1);
  await dialog.locator(".pick").click();
  await button(dialog, "Отмена").click();
  await expect(dialog).toHaveCount(0);
  expect(await hall.must("GET", `/api/campaigns/${id}/shows`)).toHaveLength(1);

  await openMenu();
  await load.click();
  await dialog.locator(".pick").click();
  expect((await launchedBy(button(dialog, "Загрузить"))).card).toBe("at-night");
  await expect(page.getByRole("link", { name: "Продолжить" })).toHaveCount(2);
  const empty = await launchedBy(button(page, "Запустить"));
  expect(empty).toMatchObject({ card: "at-yard", players: [] });
  const here = button(card(page, "Ночь"), "Запустить с этой сцены");
  expect(await launchedBy(here)).toEqual({ ...empty, card: "at-night" });
  await openMenu();
  await page.getByRole("menuitem", { name: "Запустить с игроками" }).click();
  expect(await launchedBy(button(dialog, "Запустить"))).toMatchObject({ players: ["hero"] });
});

test("the help explains saving in its three sections, in both languages", async ({ hall }) => {
  const page = await hall.open(`/campaigns/${await hall.campaign(MILL)}`);
  const read = async (help, sections) => {
    await button(page, help).click();
    for (const [title, words] of Object.entries(sections)) {
      await button(page, title).click();
      await expect(page.getByRole("article", { name: title })).toContainText(words);
    }
  };
  await read("Справка", {
    "Запуск сессии": /Запустить с игроками.*Загрузить сохранение.*Вернуться к подготовке.*Завершить без сохранения/,
    "Пульт управления": /дискета.*не попадает в архив партии/,
    "Эффекты поля и действий": /вода\..*остаются на карточке.*Очистить эффекты/,
  });
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "English").click();
  await read("Help", {
    "Launching a session": /Launch with players.*Load a save.*Returning to preparation.*End without saving/,
    "Control panel": /floppy disk.*does not go into the campaign's archive/,
    "Field and action effects": /water\..*stay on their card.*Clear effects/,
  });
});
