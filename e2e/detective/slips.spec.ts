import { expect } from "@playwright/test";
import { button, gameAt, look, test, wifiOf } from "./testing/bar.ts";

test("a player who made a team by mistake scans the captain's QR and moves, and a lost cookie is replaced", async ({
  bar,
}) => {
  const game = await bar.game();
  const [owls, stray] = [await game.team("Owls"), await game.team("Stray")];
  const phone = await bar.phone(game, stray);
  await expect(phone).toHaveTitle(`Stray · ${game.case.title} · Storyhall`);
  await phone.goto(`${phone.url()}#${owls.snapshot.view.team.code}`);
  await button(phone, "Move").click();
  await expect(phone.getByText("At your table: Player 1, Player 2")).toBeVisible();
  await expect(phone.getByText("In the room: 1 team")).toBeVisible();
  await expect(phone).toHaveURL(`${bar.site}/j/${game.code}`);

  await phone.context().clearCookies();
  await phone.reload();
  await expect(phone.getByLabel("Team name")).toBeVisible();
});

test("own words outlive a tap on an option, and a half-typed time is named before the hand-in", async ({ bar }) => {
  const [game, owls] = await gameAt(bar, "STAGE_4/play");
  const phone = await bar.phone(game, owls);
  await phone.getByRole("tab", { name: "Form" }).click();
  const weapon = phone.locator('.blank[data-field="weapon"]');
  await weapon.getByLabel("Our own words").click();
  await weapon.getByRole("textbox").fill("A cushion");
  await weapon.getByRole("radio").first().click();
  await weapon.getByLabel("Our own words").click();
  await expect(weapon.getByRole("textbox")).toHaveValue("A cushion");

  await phone.locator('.blank[data-field="when"]').getByRole("textbox").fill("21:5");
  await button(phone, "Hand in").click();
  await expect(phone.getByRole("dialog")).toContainText(/1 of 6 filled in.*This is not a time yet/);
  await expect(button(phone, "Close")).toHaveCSS("min-width", "auto");
  await look(phone, "half-typed");
});

test("a captain who only listened to the briefing is not called idle when the stage opens", async ({ bar }) => {
  const [game, owls] = await gameAt(bar, "STAGE_1/brief");
  await bar.clock.advance(120_000);
  const phone = await bar.phone(game, await game.mate(owls));
  await expect(phone.getByText("Listen to the host.")).toBeVisible();
  await game.goTo("STAGE_1/play");
  await expect(phone.getByText("You see it live.")).toBeVisible();
  await phone.getByRole("button", { name: "Team menu" }).click();
  await expect(button(phone.getByRole("dialog"), "Become captain")).toBeEnabled();
  expect(await phone.getByText("The captain is idle").count()).toBe(0);

  await button(phone, "Leave the team").click();
  await button(phone.getByRole("dialog", { name: "Leave the team?" }), "Leave the team").click();
  await expect(phone.getByLabel("Team name")).toBeVisible();
});

test("what the host presses with no network does not land when it returns", async ({ bar }) => {
  const [game] = await gameAt(bar, "STAGE_1/play");
  const host = await bar.device("laptop", { cookie: game.owner.cookie });
  const wifi = await wifiOf(host);
  await wifi.drop();
  await host.goto(`${bar.site}/games/${game.id}`);
  await expect(host.getByRole("heading", { name: "Cannot reach the game" })).toBeVisible();
  wifi.restore();
  await expect(host).toHaveTitle(/^Stage 1: open/);
  await wifi.drop();
  await expect(host.getByText("The console is offline.")).toBeVisible();
  await button(host, "+2 min").click();
  await expect(host.getByText("Offline: that was not done.")).toBeVisible();
  wifi.restore();
  await expect(button(host, "Close the stage")).toBeEnabled();
  await button(host, "Pause").click();
  await game.host.until(({ room }) => room.timer.pausedAt);
  expect(game.host.snapshot.view.room.timer.addedMs).toBe(0);
});
