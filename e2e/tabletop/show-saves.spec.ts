import { expect } from "@playwright/test";
import { sql } from "kysely";
import { go, keep, reveal, WEST } from "../../src/tabletop/rules/testing/keep.ts";
import { button, drawn, expectAccessible, spot, test } from "./testing/hall.ts";

test.use({ locale: "ru-RU" });

const dialog = (page, name) => page.getByRole("dialog", { name, exact: true });
/** The buttons that have words on them. */
const actions = (scope) => scope.getByRole("button").filter({ hasText: /\S/ });
const floppy = (page, name = "Сохранить") => button(page, name).first();

async function launched(hall, how) {
  const campaign = await hall.campaign(keep());
  const show = await hall.launch(campaign, how);
  const names = async () => (await hall.saves(campaign)).map(({ name }) => name);
  return { campaign, show, names, page: await hall.panel(show) };
}

test("the floppy disk saves, overwrites and names as the GM expects", async ({ hall }) => {
  await (await hall.launch(await hall.campaign(keep()))).save("Чужая партия");
  const { campaign, show, names, page } = await launched(hall, { card: "gate" });
  const saving = dialog(page, "Сохранить игру");
  const name = saving.getByLabel("Имя сохранения");
  const row = (text) => saving.getByRole("listitem").getByRole("button").filter({ hasText: text });
  const write = async () => {
    await button(saving, "Сохранить").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  };

  await test.step("it is an icon right after «Завершить», as high as that, above the preview", async () => {
    const [end, disk, heading] = await Promise.all(
      [button(page, "Завершить").first(), floppy(page), page.getByText("Предпросмотр экрана")].map((one) =>
        one.boundingBox(),
      ),
    );
    expect([disk.y, disk.height]).toEqual([end.y, end.height]);
    expect(disk.y + disk.height).toBeLessThanOrEqual(heading.y);
    await expect(button(page, "Завершить").first().locator("+ *")).toHaveAccessibleName("Сохранить");
    await expect(floppy(page)).toHaveAttribute("title", "Сохранить");
    await expect(floppy(page)).toHaveText("");
    await expect(floppy(page)).toHaveClass(await button(page, "Ластик").getAttribute("class"));
  });

  await test.step("a dead end has a second «Завершить» and no second disk", async () => {
    await expect(page.getByText("Нет вариантов перехода").locator("+ *")).toHaveText("Завершить");
    await expect(button(page, "Завершить")).toHaveCount(2);
    await expect(button(page, "Сохранить")).toHaveCount(1);
  });

  await test.step("the list holds this campaign's saves alone, and an empty name becomes the date and time", async () => {
    await floppy(page).click();
    await expect(saving).toContainText("У этой партии ещё нет сохранений.");
    await expect(actions(saving)).toHaveText(["Отмена", "Сохранить"]);
    await write();
    expect(await hall.saves(campaign)).toMatchObject([
      { name: expect.stringMatching(/\d{4}.*\d:\d\d/), thumbnail: expect.stringMatching(/^data:image\/jpeg/) },
    ]);
  });

  await test.step("a double click writes once, and the show stays open", async () => {
    await floppy(page).click();
    await name.fill("Пятница <b>");
    await button(saving, "Сохранить").dblclick();
    await expect(saving).toBeHidden();
    expect([await names(), show.view.show.ended]).toEqual([["Пятница <b>", expect.any(String)], false]);
  });

  await test.step("a row fills in its name and writes nothing; «Сохранить» overwrites it unasked", async () => {
    const before = await hall.saves(campaign);
    await show.do(go("lower"));
    await floppy(page).click();
    await row("Пятница <b>").click();
    await expect(name).toHaveValue("Пятница <b>");
    await expect(row("Пятница")).toHaveAttribute("aria-pressed", "true");
    expect(await hall.saves(campaign)).toEqual(before);
    await expectAccessible(page);
    await write();
    expect(await hall.saves(campaign)).toMatchObject([{ id: before[0].id, cardTitle: "Lower crypt" }, before[1]]);
  });

  await test.step("editing the name clears the pick, and the same name makes a second save", async () => {
    await floppy(page).click();
    await row("Пятница").click();
    await name.fill("Суббота");
    await expect(row("Пятница")).toHaveAttribute("aria-pressed", "false");
    await name.fill("Пятница <b>");
    await write();
    expect(await names()).toEqual(["Пятница <b>", "Пятница <b>", expect.any(String)]);
  });

  await test.step("the second half of a double click does not fall through a closed dialog onto the map", async () => {
    await button(page, "Открыть участок").click();
    await floppy(page).click();
    await row("Пятница").first().waitFor();
    const { x, y } = await button(saving, "Отмена").boundingBox();
    const input = await hall.context.newCDPSession(page);
    // The clicks bear their own times, however slow the machine is. Only the third is meant for the map.
    const start = Date.now() / 1000 - 1;
    for (const seconds of [0, 0.2, 0.9]) {
      const click = { x: x + 20, y: y + 20, button: "left", clickCount: 1, timestamp: start + seconds };
      for (const type of ["mousePressed", "mouseReleased"])
        await input.send("Input.dispatchMouseEvent", { ...click, type });
      await expect(saving).toBeHidden();
    }
    await page.keyboard.press("b");
    await show.panel.until((view) => view.show.setup.blackout);
    expect(show.view.darkness).toHaveLength(1);
  });

  await test.step("a failed write says why and keeps the show open, even on the way out", async () => {
    const { db } = hall.server.store;
    await sql`create trigger broken before insert on records begin select raise(fail, 'broken'); end`.execute(db);
    await show.do(reveal(WEST));
    await button(page, "Завершить").click();
    await button(page, "Сохранить и завершить").click();
    await button(saving, "Сохранить").click();
    await expect(saving.getByRole("alert")).toHaveText(/^Не сохранено\. Сбой на сервере/);
    expect([(await names()).length, show.view.show.ended]).toEqual([3, false]);
    await sql`drop trigger broken`.execute(db);
    await button(saving, "Сохранить").click();
    await page.waitForURL(`**/campaigns/${campaign}`);
    expect([(await names()).length, show.view.show.ended]).toEqual([4, true]);
  });
});

test("every way out asks «Завершить показ?»", async ({ hall }) => {
  const { campaign, show, names, page } = await launched(hall, { card: "gate" });
  const tv = await hall.presentation(show);
  await drawn(tv);
  await page.bringToFront();
  const question = dialog(page, "Завершить показ?");
  const closeWindow = async (window, answer) => {
    const warned = window.waitForEvent("dialog");
    await window.close({ runBeforeUnload: true });
    const warning = await warned;
    expect(warning.type()).toBe("beforeunload");
    await warning[answer]();
  };
  const ways = {
    "the button above the preview": () => button(page, "Завершить").first().click(),
    "the button of a dead end": () => button(page, "Завершить").last().click(),
    "Escape on the panel": () => page.keyboard.press("Escape"),
    "the panel's cross": () => button(page, "Закрыть пульт").click(),
    "the presentation's cross": () => button(tv, "Закрыть презентацию").click(),
    "Escape on the presentation": () => tv.keyboard.press("Escape"),
    "closing the presentation's window": () => closeWindow(tv, "accept"),
  };
  for (const [way, leave] of Object.entries(ways)) {
    await test.step(way, async () => {
      await leave();
      await expect(actions(question)).toHaveText(["Сохранить и завершить", "Завершить без сохранения", "Отмена"]);
      await button(question, "Отмена").click();
    });
  }

  await test.step("closing the panel's window raises the browser's warning", () => closeWindow(page, "dismiss"));

  await test.step("Escape first closes a dialog, a stroke and a tool; an unfinished stroke is not saved", async () => {
    await button(page, "Открыть участок").click();
    await button(page, "Многоугольник").click();
    for (const corner of [
      [100, 100],
      [500, 100],
      [500, 500],
    ])
      await page.mouse.click(...(await spot(page, corner)));
    await show.save();
    await button(page, "Справка").click();
    for (const topmost of [page.getByRole("dialog"), page.locator(".sketch"), button(page, "Многоугольник")]) {
      await expect(topmost).toBeVisible();
      await page.keyboard.press("Escape");
      await expect(topmost).toBeHidden();
    }
    await expect(question).toBeHidden();
    expect((await hall.launch(campaign, { save: (await hall.saves(campaign))[0].id })).view.darkness).toEqual([]);
  });

  await test.step("with nothing changed there are only «Отмена» and «Завершить»", async () => {
    await page.keyboard.press("Escape");
    await expect(actions(question)).toHaveText(["Отмена", "Завершить"]);
    await show.do(reveal(WEST));
  });

  await test.step("«Сохранить и завершить» gives way to the saves, whose «Отмена» keeps the show open", async () => {
    await button(question, "Сохранить и завершить").click();
    await expect(question).toBeHidden();
    await button(dialog(page, "Сохранить игру"), "Отмена").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(show.view.show.ended).toBe(false);
  });

  await test.step("in English, «End without saving» closes the show at once", async () => {
    await button(page, "English").click();
    await expect(floppy(page, "Save")).toHaveAttribute("title", "Save");
    await button(page, "End").first().click();
    await expect(actions(page.getByRole("dialog"))).toHaveText(["Save and end", "End without saving", "Cancel"]);
    await button(page, "End without saving").click();
    await page.waitForURL(`**/campaigns/${campaign}`);
    expect([show.view.show.ended, (await names()).length]).toEqual([true, 1]);
  });
});

test("a save is loaded from its own window, even with its card and its map gone", async ({ hall }) => {
  const contents = keep();
  contents.scenes[1].picture = "lost-map";
  const campaign = await hall.campaign(contents);
  const page = await hall.open(`/campaigns/${campaign}`);
  const [arrow, item] = [
    button(page, "Другие способы запуска"),
    page.getByRole("menuitem", { name: "Загрузить сохранение" }),
  ];
  const loading = dialog(page, "Загрузить сохранение");
  await arrow.click();
  await expect(item).toBeDisabled();
  await page.keyboard.press("Escape");

  const show = await hall.launch(campaign, { card: "lower" });
  await show.save("В склепе");
  await show.do({ type: "end", discard: false });
  await arrow.click();
  await item.click();
  await expect(button(loading, "Загрузить")).toBeDisabled();
  await loading.getByText("В склепе").click();
  await button(loading, "Отмена").click();
  expect(await hall.must("GET", `/api/campaigns/${campaign}/shows`)).toEqual([]);

  contents.cards.splice(1, 1);
  await hall.must("PUT", `/api/campaigns/${campaign}`, { revision: 1, campaign: contents });
  await arrow.click();
  await item.click();
  await loading.getByText("В склепе").click();
  await button(loading, "Загрузить").click();
  await expect(page.getByText("Пропущено: карточка «Lower crypt»")).toBeVisible();
  await button(page, "Выбрать карточку").click();
  await button(page, "Yard").click();
  await expect(page.getByText("Карта не загрузилась: нет файла или связи")).toBeVisible();
  await button(page, "Завершить").first().click();
  await expect(button(page, "Сохранить и завершить")).toBeVisible();
});
