import { expect } from "@playwright/test";
import { look } from "../testing/pages.ts";
import { countPresses, doubleClick, sweep } from "../testing/presses.ts";
import { button, clickMap, drawn, test } from "./testing/hall.ts";

test.use({ locale: "en-GB" });

const ROWS = ["Wolf", "Bear", "Boar"].map((name, value) => ({ id: name, name, value, token: null, hidden: false }));

test("a double click takes one combatant out, and on a card of the gallery reveals nothing behind it", async ({
  hall,
}) => {
  const show = await hall.launch(await hall.demo());
  await show.do({ type: "combatants", rows: ROWS });
  const panel = await hall.panel(show);
  await panel.getByRole("tab", { name: "Combat" }).click();
  await doubleClick(button(panel, "Take out of the fight").first());
  await button(panel, "Undo").click();
  await expect(button(panel, "Take out of the fight")).toHaveCount(3);
  await show.do({ type: "combatants", rows: [] });

  await panel.keyboard.press("r");
  await button(panel, "All cards").click();
  // With the card that is on, the map is there under the second click however slow the machine is.
  await doubleClick(panel.locator('.gallery .pick[aria-current="true"]'));
  await panel.keyboard.press("b");
  await show.panel.until(({ show }) => show.setup.blackout);
  const events = (await hall.server.store.log.read(show.id)).map(({ data }) => JSON.parse(data).type);
  expect(events.slice(-2)).toEqual(["initiative-set", "set-up"]);
});

test("a slow double click is one click too, when its button has gone", async ({ hall }) => {
  const panel = await hall.panel(await hall.launch(await hall.demo()));
  await button(panel, "All cards").click();
  await panel.evaluate(countPresses);
  await doubleClick(panel.locator('.gallery .pick[aria-current="true"]'), 600);
  expect(await panel.evaluate(() => presses.length)).toBe(1);
});

test("a double click on the × of a trap's form leaves the scene", async ({ hall }) => {
  const campaign = await hall.demo();
  const page = await hall.open(`/campaigns/${campaign}`);
  await page.locator(".scene-card").first().dblclick();
  await drawn(page);
  await page.keyboard.press("x");
  await clickMap(page, [320, 220]);
  await doubleClick(button(page.locator(".inspector-head"), "Close"));
  await expect(page.getByLabel("Starts in darkness")).toBeVisible();
});

test("an unfinished show is deleted from the list, and its panel is told", async ({ hall }) => {
  const show = await hall.launch(await hall.demo());
  await show.save("Friday");
  const [panel, list] = [await hall.panel(show), await hall.open("/campaigns")];
  await look(panel, "panel");
  await expect(list.getByText("1 save")).toBeVisible();
  await look(list, "campaigns");
  await button(list, "Delete the show").click();
  await button(list.getByRole("dialog"), "Delete").click();
  await expect(list.getByText("A show was not ended")).toHaveCount(0);
  await expect(panel.getByText("You have no such show")).toBeVisible();
});

test("no button of a campaign's pages acts twice on a double click", async ({ hall }) => {
  // A sweep mostly waits between clicks, so two run at once, each on a campaign of its own.
  const [shown, edited] = [await hall.demo(), await hall.demo()];
  await hall.launch(edited);
  const [panel, editor] = [await hall.panel(await hall.launch(shown)), await (await hall.signIn()).newPage()];
  await editor.goto(`/campaigns/${edited}`);
  await Promise.all([sweep(panel, 12), sweep(editor, 5)]);
  await Promise.all([panel.close(), editor.close()]);
  await sweep(await hall.open("/campaigns"), 3);
});
