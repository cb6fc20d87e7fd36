import { expect } from "@playwright/test";
import { CASE } from "../../src/server/testing/venue.ts";
import { doubleClick, sweep } from "../testing/presses.ts";
import { button, gameAt, stored, test } from "./testing/bar.ts";

test("a double click adds time once, and settles one team's late answers", async ({ bar }) => {
  const [game, ...teams] = await gameAt(bar, "STAGE_1/play", { host: await bar.account("Ann", "owner") });
  const host = await bar.console(game);
  await doubleClick(button(host, "+2 min"));
  await doubleClick(button(host, "−1 min"));
  await button(host, "Pause").click();
  await game.host.until(({ room }) => room.timer.pausedAt);
  expect((await stored(game, "time-added")).map(({ ms }) => ms)).toEqual([120_000, -60_000]);

  await game.goTo("STAGE_1/scored");
  for (const team of teams) await game.write(team, "edit", { q1: { option: "o1" } });
  await expect(button(host, "Count them")).toHaveCount(2);
  await doubleClick(button(host, "Count them").first());
  await button(host, "Show the board").click();
  await game.host.until(({ room }) => room.position.at === "BETWEEN");
  expect(await stored(game, "late-settled")).toHaveLength(1);
});

test("a double tap does not buy the hint, and a stepper still counts every tap", async ({ bar, browser }) => {
  const [game, ...teams] = await gameAt(bar, "STAGE_3/play", { host: await bar.account("Ann", "owner") });
  const context = await browser.newContext({ viewport: { width: 360, height: 700 }, hasTouch: true, locale: "en-GB" });
  const phone = await context.newPage();
  const doubleTap = async (control) => {
    await control.scrollIntoViewIfNeeded();
    const { x, y } = await control.boundingBox();
    const session = await context.newCDPSession(phone);
    const timestamp = Date.now() / 1000;
    // The times are given, so that a busy machine does not part the taps.
    for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = type === "touchStart" ? [{ x: x + 20 + index, y: y + 20 }] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: timestamp + index * 0.06 });
    }
  };
  await phone.goto(`${bar.site}/j/${game.code}`);
  await phone.getByRole("tab", { name: "New team" }).click();
  await doubleTap(button(phone, "More players"));
  await expect(phone.locator("output")).toHaveText("6");

  await context.addCookies([{ name: "storyhall_device", value: teams[0].cookie.split("=")[1], url: bar.site }]);
  await phone.reload();
  await phone.getByRole("tab", { name: "Form" }).click();
  await doubleTap(phone.getByRole("button", { name: /^Buy the hint/ }));
  await expect(phone.getByRole("button", { name: /^Tap again/ })).toBeVisible();
  expect(await stored(game, "hint-bought")).toEqual([]);
  await context.close();
});

test("a double click in the studio removes one option", async ({ bar }) => {
  const author = await bar.account("Olga", "author");
  const { id } = await (await bar.request("POST", "/api/drafts", { ...author, body: { copy: CASE } })).json();
  const page = await bar.device("laptop", author);
  await page.goto(`${bar.site}/studio/drafts/${id}`);
  await page.locator(".contents button", { hasText: "Quiz" }).click();
  await page.locator('details[data-path$="questions/0"] > summary').click();
  const options = page.locator('.list[data-path$="questions/0/options"] > .item');
  await expect(options).toHaveCount(4);
  await doubleClick(options.first().getByRole("button").last());
  await expect(options).toHaveCount(3);
});

test("no button of a night's pages acts twice on a double click", async ({ bar }) => {
  const [game, ...teams] = await gameAt(bar, "STAGE_3/play", { host: await bar.account("Ann", "owner") });
  const { id } = await (await bar.request("POST", "/api/drafts", { ...game.owner, body: { copy: CASE } })).json();
  await sweep(await bar.phone(game, teams[0]), 3);
  await sweep(await bar.console(game), 10);
  for (const [path, least] of Object.entries({ prepare: 2, settings: 2, [`studio/drafts/${id}`]: 8 })) {
    const page = await bar.device("laptop", game.owner);
    await page.goto(`${bar.site}/${path}`);
    await sweep(page, least);
    await page.close();
  }
});
