import { expect } from "@playwright/test";
import { button, expectAccessible, link, look, test } from "../detective/testing/bar.ts";

test("the home page leads to something to play in each of the three systems", async ({ bar }) => {
  const page = await bar.device("laptop", { cookie: (await bar.account("Ann")).cookie });
  await page.goto(bar.site);
  await expect(page.getByRole("heading", { level: 2 })).toHaveCount(3);
  await expectAccessible(page);

  await link(page, "Open the campaigns").click();
  await expect(page.getByText("The Drowned Bell").first()).toBeVisible();

  await page.goBack();
  await link(page, "Play").click();
  await page.getByRole("button", { name: /New game|Start/ }).click();
  await expect(page.locator('[data-dialog-role="text"]')).not.toBeEmpty();

  await page.goto(bar.site);
  await link(page, "Rehearse").click();
  await button(page, "Open the lobby").click();
  await expect(page.getByRole("heading", { name: "Teams · 12" })).toBeVisible();
  await page.goBack();
  await expect(page.locator(".games li")).toHaveCount(1);
});

test("a visitor who is signed out signs in, though not over plain HTTP, and returns to the page that they asked for", async ({
  bar,
}) => {
  const token = await bar.server.access.tokens.issue("welcome", "owner");
  await bar.request("POST", "/api/accounts", { body: { token, name: "Ann", password: "a long password" } });
  const page = await bar.device("phone");
  await page.goto(`${bar.site}/games`);
  await expect(page.getByText(`open http://localhost:${bar.server.listening.port}`)).toBeVisible();
  await expect(page.getByLabel("Password")).toHaveCount(0);
  await look(page, "ways-in");
  await page.goto(`${bar.origin}/games`);
  await page.getByLabel("Name").fill("ann");
  await page.getByLabel("Password").fill("a wrong password");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Wrong name or password.")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Password").fill("a long password");
  await page.keyboard.press("Enter");
  await expect(page.getByText("No games yet")).toBeVisible();
  await expectAccessible(page);
});

test("a TV shows a code, and becomes the hall screen when the host enters it", async ({ bar }) => {
  const game = await bar.game();
  const [host, tv] = [await bar.console(game), await bar.device("tv")];
  await tv.goto(`${bar.site}/TV`);
  await expect(tv.locator("output")).toHaveText(/^\w{6}$/);
  await expectAccessible(tv);
  await button(host, "Hall screen").first().click();
  await host.getByLabel("The code on the TV").fill("CCC");
  await host.keyboard.press("Enter");
  await expect(host.getByText("No screen shows that code.")).toBeVisible();
  await expectAccessible(host);
  await host.getByLabel("The code on the TV").fill(await tv.locator("output").innerText());
  await host.keyboard.press("Enter");
  await expect(tv).toHaveURL(`${bar.site}/screen/${game.id}`);
  await expect(tv.getByText(game.code).first()).toBeVisible();
});

test("the owner invites a host by a link that works away from localhost, and can end their access", async ({ bar }) => {
  const { cookie } = await bar.account("Ann", "owner");
  const [owner, guest] = [await bar.device("laptop", { cookie }), await bar.device("phone")];
  await owner.route("**/api/addresses", (route) => route.fulfill({ json: ["http://192.0.2.7:8080"] }));
  await owner.goto(`${bar.site}/settings`);
  await button(owner, "Invite a host").click();
  await expect(owner.getByLabel("One-time link")).toHaveValue(/^http:\/\/192\.0\.2\.7:8080\/welcome#/);
  await guest.goto(`${bar.site}/welcome#stale`);
  await expect(guest.getByRole("heading", { name: "This link has expired" })).toBeVisible();
  await guest.goto(`${bar.site}/welcome${new URL(await owner.getByLabel("One-time link").inputValue()).hash}`);
  await guest.getByLabel("Name").fill("Bob");
  await expect(guest.getByText("the link lets you in for 16 hours")).toBeVisible();
  await look(guest, "welcome-plain");
  await guest.keyboard.press("Enter");
  await expect(link(guest, "New game")).toBeVisible();

  await owner.reload();
  await button(owner, "End access").click();
  await button(owner.getByRole("dialog"), "End access").click();
  await expect(button(owner, "Restore access")).toBeVisible();
  await expectAccessible(owner);
  await guest.reload();
  await expect(guest.getByText("To get in:")).toBeVisible();
});

test("a page whose script is lost on the way says so, and can be tried again", async ({ bar }) => {
  const page = await bar.device("phone");
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.goto(`${bar.site}/j`);
  await expectAccessible(page);
  await page.unrouteAll();
  await page.getByRole("link", { name: "Try again" }).click();
  await expect(page.getByRole("textbox")).toBeVisible();
});
