import { expect } from "@playwright/test";
import { keep } from "../../src/tabletop/rules/testing/keep.ts";
import { button, test } from "./testing/hall.ts";

test.use({ locale: "ru-RU" });

test("the GM reads an NPC's notes in its tooltip, and in full while its avatar is shown", async ({ hall }) => {
  const page = await hall.panel(await hall.launch(await hall.campaign(keep())));
  await page.getByRole("tab", { name: "Показать" }).click();
  await expect(button(page, "Count Orlok")).toHaveAttribute("title", "Count Orlok\nFears mirrors");
  await button(page, "Count Orlok").click();
  await expect(page.getByText("Count Orlok: Fears mirrors")).toBeVisible();
});
