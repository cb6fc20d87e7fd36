import { expect } from "@playwright/test";
import { button, link, look, test } from "../detective/testing/bar.ts";

test("in mid-game the host pairs a second screen, and unpairs the first", async ({ bar }) => {
  const game = await bar.game();
  for (const name of ["Owls", "Foxes"]) await game.team(name);
  await game.goTo("STAGE_1/play");
  const [first, host] = [await bar.screen(game), await bar.console(game)];
  await expect(first.getByRole("timer")).toBeVisible();
  await button(host, "Hall screen").click();
  const url = await host.getByLabel("A link for another device").inputValue();
  const [second, guest] = [await bar.device("tv"), await bar.device("phone")];
  await second.goto(url);
  await expect(button(host, "Unpair")).toHaveCount(2);
  await expect(host.getByLabel("A link for another device")).not.toHaveValue(url);
  await look(host, "screens");
  await guest.goto(url);
  await expect(guest.getByRole("heading", { name: "This link has expired" })).toBeVisible();

  await button(host, "Unpair").first().click();
  await button(host.getByRole("dialog", { name: "Unpair?" }), "Unpair").click();
  await expect(first.getByText("This screen is not paired")).toBeVisible();
  await second.goto(url);
  await expect(second.getByRole("timer")).toBeVisible();
});

test("the host's phone runs the game by a QR code, and is told when its sign-in ends", async ({ bar }) => {
  const game = await bar.game({ host: await bar.account("Ann", "owner") });
  for (const name of ["Owls", "Foxes"]) await game.team(name);
  await game.goTo("STAGE_1/brief");
  const [host, phone] = [await bar.console(game), await bar.device("phone")];
  await button(host, "Run it from your phone").click();
  await phone.goto(await host.getByLabel("The same link").inputValue());
  await button(phone, "Open the stage").click();
  await game.host.until(({ room }) => room.timer);
  await look(phone, "host-phone");
  await button(host, "Unpair").waitFor();
  await look(host, "host-phone-code");

  await button(host, "Unpair").click();
  await button(host.getByRole("dialog", { name: "Unpair?" }), "Unpair").click();
  await expect(phone.getByRole("heading", { name: "Your sign-in has ended" })).toBeVisible();
  await link(phone, "Sign in").click();
  await expect(phone.getByText("and scan the code")).toBeVisible();
});

test("a deleted game says what goes, and its phones and console are told", async ({ bar }) => {
  const game = await bar.game();
  const phone = await bar.phone(game, await game.team("Owls"));
  const [open, list] = [await bar.console(game), await bar.console(game)];
  await expect(open.getByRole("heading", { name: "Teams · 1" })).toBeVisible();
  await link(list, "My games").click();
  await button(list, `Delete the game ${game.code}`).waitFor();
  await look(list, "games");
  await button(list, `Delete the game ${game.code}`).click();
  await expect(list.getByRole("dialog")).toContainText(/1 team.*The game is not over/);
  await look(list, "delete-game");
  await button(list, "Delete").click();
  await expect(list.getByText("No games yet")).toBeVisible();
  await expect(phone.getByText("No game has that code.")).toBeVisible();
  await expect(open.getByText("You no longer have this game")).toBeVisible();
});
