import { expect } from "@playwright/test";
import { CASE } from "../../src/server/testing/venue.ts";
import { button, gameAt, link, look, test } from "./testing/bar.ts";

const names = ["Owls", "Foxes", "Owls again"];
const radio = (page, field, index = 0) => page.locator(`.blank[data-field="${field}"]`).getByRole("radio").nth(index);
const dialog = (page, name) => page.getByRole("dialog", { name });
const card = (host, team) => host.locator(".tile", { hasText: team }).click();
const options = (...ids) =>
  Object.fromEntries(ids.flatMap((option, at) => (option ? [[`q${at + 1}`, { option }]] : [])));

test("a paper form outlives Escape, a reload and 0:00, and replaces no answer unseen", async ({ bar }) => {
  const [game, owls] = await gameAt(bar, "STAGE_1/play", { names });
  await game.write(owls, "edit", options("o1", "o1"));
  const host = await bar.console(game);
  await host.locator(".tile").first().click();
  await button(host, "Enter paper answers").click();
  for (const field of ["q1", "q2", "q3", "q4"]) await radio(host, field, 1).click();
  await host
    .getByRole("button", { name: /^Clear:/ })
    .first()
    .click();
  for (const _ of [1, 2]) {
    await host.keyboard.press("Escape");
    await expect(dialog(host, "Close without saving?")).toBeVisible();
    await host.keyboard.press("Escape");
    await expect(dialog(host, "Close without saving?")).toHaveCount(0);
  }
  await look(host, "paper");
  await host.reload();
  await host.locator(".tile").first().click();
  await expect(radio(host, "q4", 1)).toBeChecked();

  await game.goTo("STAGE_1/locked");
  await bar.clock.advance(10_000);
  await button(host, "Save").click();
  await expect(dialog(host, "Replace the team's answers?").locator(".banner.bad li")).toHaveCount(1);
  await look(host, "paper-replaces");
  await button(host, "Replace").click();
  const form = await owls.until(({ team }) => team.handIns[1]?.by === "host" && team.handIns[1]);
  expect(form.answers).toEqual(options("o1", "o2", "o2", "o2"));
});

test("a merge shows its result first, and again if the answers change under it", async ({ bar }) => {
  const [game, owls, , again] = await gameAt(bar, "STAGE_1/play", { names });
  await game.write(owls, "edit", options("o1"));
  await game.write(again, "hand-in", options("o2", "o2", "o2"));
  const host = await bar.console(game);
  await card(host, "Owls again");
  await host.getByRole("tab", { name: "Team" }).click();
  await host.getByLabel("It is a duplicate of").selectOption("t1");
  await button(host, "Merge").click();
  const preview = dialog(host, "Merge the teams?");
  await expect(preview).toContainText(/3 of 5 filled in.*the form stays open/);
  await look(host, "merge");
  await game.write(owls, "edit", options("o1", "o1"));
  await button(preview, "Merge").click();
  await expect(preview.getByText("have changed meanwhile")).toBeVisible();
  await expect(preview.locator(".change .bad li")).toHaveCount(2);
  await button(preview, "Merge").click();
  await expect(host.getByRole("dialog")).toHaveCount(0);
  expect(await owls.until(({ draft }) => draft.q3 && draft)).toEqual(options("o1", "o1", "o2"));
});

test("what an offline captain typed is offered to the team-mate who took over", async ({ bar }) => {
  const [game, owls] = await gameAt(bar, "STAGE_1/play", { names });
  const [captain, wifi] = await bar.phoneOnWifi(game, owls);
  const seat = await game.mate(owls);
  const mate = await bar.phone(game, seat);
  await radio(captain, "q1").waitFor();
  owls.close();
  await wifi.drop();
  for (const field of ["q1", "q2", "q3"]) await radio(captain, field).click();
  await bar.clock.advance(61_000);
  await mate.reload();
  await button(mate, "Become captain").click();
  await expect(mate.getByRole("dialog")).toContainText("The captain is offline");
  await look(mate, "take-over");
  await button(mate, "Yes, take over").click();
  await radio(mate, "q1", 1).click();
  wifi.restore();
  await expect(captain.getByText("3 answers from Player 1 missed the form. Your captain decides")).toBeVisible();
  await look(mate, "offer");
  await button(mate, "Look").click();
  await look(mate, "offer-open");
  await button(mate, "Take these").click();
  expect(await seat.until(({ draft }) => draft.q3 && draft)).toEqual(options("o2", "o1", "o1"));
});

test("a blank bet asks first, and a hint that had not come by then is not charged", async ({ bar }) => {
  const [game, owls] = await gameAt(bar, "STAGE_3/play", { names });
  const [phone, wifi] = await bar.phoneOnWifi(game, owls);
  await phone.getByRole("tab", { name: "Form" }).click();
  await wifi.drop();
  await phone.getByRole("button", { name: /^Buy the hint/ }).click();
  await phone.getByRole("button", { name: /^Tap again/ }).click();
  await expect(phone.getByText("The hint will come with the network.")).toBeVisible();
  await button(phone, "Hand in").click();
  await expect(phone.getByRole("dialog")).toContainText("No suspect is chosen");
  await look(phone, "blank-bet");
  await button(phone, "Hand it in blank").click();
  wifi.restore();
  expect((await owls.until(({ team }) => team.handIns[3] && team)).hint).toBeNull();
});

test("a ruling from one card names the teams that it rescores, and is undone or voided at the board", async ({
  bar,
}) => {
  const [game, owls, foxes] = await gameAt(bar, "STAGE_1/play", { names });
  for (const team of [owls, foxes]) await game.write(team, "hand-in", options(game.case.stages[1].fields[0].answer));
  await game.goTo("BETWEEN_1");
  const host = await bar.console(game);
  const total = (points) => game.host.until(({ board }) => board.rows[0].total === points);
  await card(host, "Foxes");
  await host.getByRole("tab", { name: "Stage 1" }).click();
  await button(host, "Refuse").click();
  await expect(dialog(host, "Refuse?")).toContainText(/2 teams.*Owls, Foxes/);
  await look(host, "ruling");
  await button(dialog(host, "Refuse?"), "Refuse").click();
  await total(0);
  await host.keyboard.press("Escape");
  await expect(host.locator(".queue").getByText(/You refused/)).toBeVisible();
  await look(host, "undo-at-board");
  await button(host, "Undo").click();
  await total(20);

  await host.getByRole("tab", { name: "Case" }).click();
  await host.locator("aside summary", { hasText: "Stage 1" }).click();
  await button(host, "Void").first().click();
  await expect(dialog(host, "Void?")).toHaveCSS("width", "480px");
  await button(dialog(host, "Void?"), "Void").click();
  await total(0);
});

test("the host removes a crowd of empty teams at once", async ({ bar }) => {
  const game = await bar.game();
  await game.team("Owls");
  for (let index = 0; index < 30; index++) (await game.team(`Spam ${index}`)).close();
  const host = await bar.console(game);
  await game.host.until(({ attendance }) => attendance.teams.t31?.online.length === 0);
  await button(host, "Remove several").click();
  await button(host, "Pick those offline with no answers").click();
  await look(host, "remove-several");
  await button(host, "Remove 30 teams").click();
  await button(dialog(host, "Remove 30 teams?"), "Remove 30 teams").click();
  await expect(host.getByRole("heading", { name: "Teams · 1" })).toBeVisible();
  await expect(button(host, "Readmit removed devices: 30")).toBeVisible();
});

test("the wizard's third step outlives Back and a reload, and a lost reply makes one game", async ({ bar }) => {
  const host = await bar.account("Ann");
  const page = await bar.device("laptop", host);
  await page.goto(`${bar.site}/prepare?case=${CASE}&edition=en&step=settings`);
  await page.getByLabel("Venue", { exact: true }).fill("The Crown");
  await page.getByLabel("The “sure” switch").uncheck();
  await link(page, "Back").click();
  await link(page, "Next").click();
  await page.route(
    "**/api/games",
    (route) =>
      route
        .fetch({
          url: `${bar.origin}/api/games`,
          headers: { ...route.request().headers(), cookie: host.cookie, origin: bar.origin },
        })
        .then(() => route.abort()),
    { times: 1 },
  );
  await button(page, "Create the game").click();
  await expect(page.getByText("The server does not answer.")).toBeVisible();
  const games = async () => (await bar.request("GET", "/api/games", host)).json();
  expect(await games()).toHaveLength(1);
  await page.reload();
  await expect(page.getByLabel("The “sure” switch")).not.toBeChecked();
  await button(page, "Create the game").click();
  await link(page, "Open the game").waitFor();
  expect(await games()).toMatchObject([{ venue: "The Crown" }]);
});
