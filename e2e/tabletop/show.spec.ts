import { expect } from "@playwright/test";
import { keep, MAP } from "../../src/tabletop/rules/testing/keep.ts";
import { picture } from "../../src/tabletop/server/testing/pictures.ts";
import { brightest, pixels } from "./testing/frames.ts";
import { button, clickMap, dragMap, drawn, TV, test } from "./testing/hall.ts";

test.use({ locale: "ru-RU" });

const file = async (name, ...look) => ({ name, mimeType: "image/png", buffer: await picture(MAP, ...look) });
const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();
const showAt = (page) => page.url().split("/").at(-1);

async function build(page) {
  const library = page.getByRole("complementary", { name: "Библиотека" });
  await button(page, "Новая партия").click();
  await page.getByRole("dialog").getByLabel("Название").fill("Старая крепость");
  await page.keyboard.press("Enter");
  const maps = [await file("Склеп.png", "#6b5b4a", { from: 0.6, other: "#3a5a6b" }), await file("Двор.png", "#4a6b3a")];
  await library.locator("input[type=file]").setInputFiles(maps);
  await expect(library.getByRole("listitem")).toHaveCount(2);
  await page.locator(".scene-card").filter({ hasText: "Склеп" }).getByText("Склеп").click();
  await page.getByLabel("Добавить переход").selectOption({ label: "Двор" });
  await page.getByLabel("Подпись", { exact: true }).fill("Наружу");
  for (const shelf of ["НПС", "Игроки", "Материалы"]) {
    await tab(library, shelf);
    await button(library, "Создать").click();
  }
  await tab(library, "Сцены");
  await button(library, "Склеп").click();
  await drawn(page);
  await page.getByLabel("Начинается в темноте").check();
  await button(page, "Поставить токен").click();
  await clickMap(page, [225, 225]);
  await button(page, "Поставить ловушку").click();
  await clickMap(page, [425, 125]);
}

async function play(page) {
  const use = async (...tools) => {
    for (const tool of tools) await button(page, tool).click();
  };
  await use("Открыть участок");
  await dragMap(page, [700, 300], [900, 350], [1100, 200]);
  await use("Прямоугольник");
  await dragMap(page, [30, 30], [700, 640]);
  await use("Эффекты поля", "Огонь");
  await dragMap(page, [120, 520], [260, 540]);
  await use("Эффекты действий", "Заморозка");
  await clickMap(page, [560, 520]);
  await use("Маркер");
  await clickMap(page, [900, 330]);
  await expect(page.getByLabel("Подпись маркера")).toBeFocused();
  await page.keyboard.type("Тайник");
  await button(page.locator(".tool-options"), "Показать игрокам").click();
  await use("Обнаружена");
  await dragMap(page, [225, 225], [325, 325]);

  await page.getByRole("button", { name: "Наружу" }).click();
  await page.getByText("Нет вариантов перехода").waitFor();
  await use("Эффекты поля", "Вода");
  await dragMap(page, [300, 300], [800, 400]);
  await use("Назад");
  await page.getByRole("heading", { name: "Склеп" }).waitFor();

  await tab(page, "Токены");
  await page.getByLabel("Показать токены игроков").check();
  await page.getByRole("region", { name: "Вызвать НПС" }).getByRole("button").click();
  await clickMap(page, [525, 225]);
  await page.getByRole("region", { name: "На карте" }).getByText("НПС 1 1").waitFor();
  await use("Камера");
  await dragMap(page, [20, 20], [1100, 650]);
  await tab(page, "Бой");
  await use("Добавить всех с карты", "Начать бой");
  await page.getByLabel("Минуты или мин:сек").fill("10");
  await use("Пустить таймер", "Остановить таймер");
  await button(page, "Пустить таймер").waitFor();
}

async function present(page) {
  const opening = page.waitForEvent("popup");
  await button(page, "Открыть презентацию").click();
  const tv = await opening;
  await tv.setViewportSize(TV);
  await drawn(tv);
  await page.bringToFront();
  return tv;
}

/** What the table is, as the panel is told it. */
function tableOf({ view: { show, card, darkness, effects, pieces } }) {
  const { timer, camera, initiative, players, playersShown } = show;
  return { card, darkness, effects, pieces, timer, camera, initiative, players, playersShown };
}

test("a campaign is built, played on two windows and saved, and after a restart it all comes back", async ({
  hall,
}) => {
  // A host who has a campaign is not given the demo, which takes time to install.
  await hall.campaign(keep());
  const page = await hall.open("/campaigns");
  await build(page);
  await button(page, "Запустить").click();
  await page.waitForURL("**/shows/*");
  await drawn(page);
  const show = await hall.join(showAt(page));
  const tv = await present(page);
  expect(await brightest(tv)).toBe(0);

  await play(page);
  await show.panel.until(({ show: { timer } }) => timer?.since === null);
  const table = tableOf(show);
  expect(table).toMatchObject({
    darkness: [{ shape: "brush" }, { shape: "area" }],
    effects: [{ kind: "fire" }, { kind: "ice" }],
    pieces: {
      tokens: [{ kind: "npc", at: [325, 325] }, { kind: "summoned", at: [525, 225] }, { kind: "player" }],
      markers: [{ label: "Тайник", shown: true }],
      traps: [{ state: "revealed" }],
    },
    camera: { width: expect.closeTo(1080, -1) },
    initiative: { round: 1, rows: [{}, {}, {}] },
  });
  await expect(tv.getByRole("timer")).toHaveAttribute("data-paused", "true");
  await drawn(tv);
  const lastWeek = await pixels(tv);
  expect(new Set(lastWeek).size).toBeGreaterThan(200);

  await button(page, "Завершить").click();
  await button(page, "Сохранить и завершить").click();
  await page.getByLabel("Имя сохранения").fill("Пятница");
  await Promise.all([tv.waitForEvent("close"), page.keyboard.press("Enter")]);
  await page.waitForURL("**/campaigns/*");
  await button(page, "Запустить").waitFor();
  await hall.restart(7 * 24 * 3600_000);

  await page.reload();
  await button(page, "Другие способы запуска").click();
  await page.getByRole("menuitem", { name: "Загрузить сохранение" }).click();
  await page.getByRole("dialog").getByText("Пятница").click();
  await button(page, "Загрузить").click();
  await page.waitForURL("**/shows/*");
  const loaded = await hall.join(showAt(page));
  expect(tableOf(loaded)).toEqual(table);
  const nextTv = await present(page);
  await expect.poll(async () => (await pixels(nextTv)).equals(lastWeek)).toBe(true);

  await page.getByRole("button", { name: "Наружу" }).click();
  await button(page, "Сменить карточку").click();
  await loaded.panel.until(({ card }) => card.title === "Двор");
  expect(tableOf(loaded)).toMatchObject({ effects: [{ kind: "water" }], pieces: { tokens: [] }, initiative: null });
});
