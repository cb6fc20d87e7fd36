import { expect } from "@playwright/test";
import { CASE } from "../../src/server/testing/venue.ts";
import { look, test } from "../detective/testing/bar.ts";
import { laptopOf } from "./testing/laptop.ts";

test("after a night the host reads its report, and is warned against the same case at the same venue", async ({
  bar,
}) => {
  const { page, account } = await laptopOf(bar, "Vera", "host");
  const game = await bar.game({ host: account, settings: { venue: "The Anchor", date: "2031-05-09" } });
  const [owls] = [await game.team("Owls"), await game.team("Foxes")];
  await game.goTo("STAGE_3/play");
  await owls.until(({ room: { position } }) => position.stage === 3 && position.step === "play");
  await game.write(owls, "hand-in", { bet: { option: game.case.decoy } });
  await game.goTo("FINAL");

  await page.goto(`${bar.site}/studio/cases/${CASE}`);
  await expect(page).toHaveTitle("The Farewell Symphony · Storyhall");
  await expect(page.getByText("1 playtest")).toBeVisible();
  await page.getByRole("link", { name: "The Anchor, 9 May 2031" }).click();
  await expect(page.getByText("The planned decoy worked: Bruno")).toBeVisible();
  await expect(page.getByRole("row", { name: /Stage 3/ })).toContainText(/1 of 1.*Bruno.*×1/);
  await expect(page).toHaveTitle("The night's report: The Farewell Symphony · Storyhall");
  await look(page, "report");

  await page.goto(`${bar.site}/prepare?case=${CASE}&step=settings`);
  await page.getByLabel("Venue", { exact: true }).fill(" the  ANCHOR");
  await expect(page.getByRole("alert")).toContainText("has been played at this venue");
  await page.getByLabel("Venue", { exact: true }).fill("The Compass");
  await expect(page.getByText("has been played at this venue")).toBeHidden();
});
