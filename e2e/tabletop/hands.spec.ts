import { expect } from "@playwright/test";
import { keep } from "../../src/tabletop/rules/testing/keep.ts";
import { button, expectAccessible, spot, test } from "./testing/hall.ts";

test.use({ locale: "en-US" });

test("the map's tools work with no mouse: by keys, and by fingers", async ({ hall }) => {
  const show = await hall.launch(await hall.campaign(keep()));
  const page = await hall.panel(show);
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const drag = async (keys) => {
    await page.keyboard.down("Shift");
    await type(keys);
    await page.keyboard.up("Shift");
  };

  await test.step("the crosshair opens a door, reveals along a line and places a marker", async () => {
    await button(page, "Camera").focus();
    await type("Tab");
    await expect(page.getByText("Arrows aim")).toBeVisible();
    await expectAccessible(page);
    await type("ArrowLeft Space");
    await show.panel.until(({ plan }) => plan.doors[0].open);
    await type("r");
    await drag("ArrowRight ArrowRight");
    await show.panel.until(({ darkness }) => darkness.length === 1);
    expect(show.view.darkness[0].points.join(" ")).toBe("600,325 650,325");
    await type("m ArrowUp Space");
    await expect(page.getByLabel("The marker's label")).toBeFocused();
    expect(show.view.pieces.markers.at(-1).at).toEqual([650, 300]);
    await type("Escape");
  });

  await test.step("a pinch zooms and reveals nothing, and a tap reveals a room", async () => {
    await type("r");
    await button(page, "Room").click();
    const screen = await hall.context.newCDPSession(page);
    const touch = (event, ...places) =>
      screen.send("Input.dispatchTouchEvent", { type: event, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
    const width = async () => Number((await page.locator(".map > svg").getAttribute("viewBox")).split(" ")[2]);
    const [whole, [x, y]] = [await width(), await spot(page, [500, 300])];
    await touch("touchStart", [x, y]);
    await touch("touchStart", [x, y], [x + 100, y]);
    await touch("touchMove", [x - 50, y], [x + 150, y]);
    await touch("touchEnd");
    await expect.poll(width).toBeCloseTo(whole / 2);
    await touch("touchStart", await spot(page, [700, 300]));
    await touch("touchEnd");
    await show.panel.until(({ darkness }) => darkness.length > 1);
    const [, ...rooms] = show.view.darkness;
    expect(rooms.map(({ rings }) => rings.flat().every(([across]) => across > 580))).toEqual([true]);
  });
});
