import { expect } from "@playwright/test";
import { button, test } from "./testing/bar.ts";

/** Fails if Tab never gets there. */
async function tabTo(target) {
  await expect(target).toBeEnabled();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await target.page().keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

async function press(page, name) {
  await tabTo(button(page, name));
  await page.keyboard.press("Enter");
}

test("a team joins, answers and hands in, and the host runs the stage, with no pointer", async ({ bar }) => {
  const game = await bar.game();
  const foxes = await game.team("Foxes");
  const [host, phone] = await Promise.all([bar.console(game), bar.phone(game)]);
  await tabTo(phone.getByLabel("Team name"));
  await phone.keyboard.type("Owls\n");
  await expect(host.getByRole("button", { name: "Owls" })).toBeVisible();
  for (const step of ["Start the game", "Yes, go ahead", "Open the stage"]) await press(host, step);

  const options = phone.locator(".blank").first().getByRole("radio");
  await tabTo(options.first());
  await phone.keyboard.press("ArrowDown");
  await expect(options.nth(1)).toBeChecked();
  for (const step of ["Hand in", "Yes, hand in"]) await press(phone, step);
  await expect(phone.getByText("Handed in and received")).toBeVisible();

  await host.keyboard.press("p");
  await expect(button(host, "Resume")).toBeEnabled();
  await host.keyboard.press("p");
  await expect(button(host, "Pause")).toBeVisible();
  await host.keyboard.press("p");
  await expect(button(host, "Resume")).toBeEnabled();
  await host.keyboard.press("n");
  await expect(button(host, "Close the stage")).toBeVisible();
  await game.write(foxes, "hand-in", {});
  await press(host, "Publish the scores");
  await expect(phone.getByRole("heading", { name: /\d+ points/ })).toBeVisible();
  await expect(button(host, "Go through the answers")).toBeFocused();
  for (const [key, step] of [
    ["Enter", "Go through the answers"],
    ["PageDown", "Show the answer"],
    ["PageUp", "Next question"],
  ]) {
    await expect(button(host, step)).toBeEnabled();
    await host.keyboard.press(key);
  }
  await expect(button(host, "Show the answer")).toBeFocused();

  await game.goTo("STAGE_2/play");
  const { title } = game.case.documents.find(({ stage, fallback }) => stage === 2 && !fallback);
  for (const step of [title, "I'm reading this"]) await press(phone, step);
  await phone.keyboard.press("Shift+Tab");
  await phone.keyboard.press("Enter");
  await expect(phone.getByRole("button", { name: title })).toBeFocused();
});
