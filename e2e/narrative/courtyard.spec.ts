import { expect, type Page } from "@playwright/test";
import { packagePath } from "../../src/narrative/hosts/disk.ts";
import { look } from "../testing/pages.ts";
import { expectAccessible, role, test } from "./testing/fixtures.ts";

declare global {
  var world: Record<"player" | "keeper" | "gate" | "camera", { x: number; zoom?: number; clip?: string }>;
}

const HOUR = 3_600_000;

async function openCourtyard(page: Page, open: (folder: string) => Promise<void>): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(HOUR);
  await open(packagePath("content/stories/courtyard"));
  await expect.poll(() => page.evaluate(() => "world" in globalThis)).toBe(true);
  await page.clock.runFor(1300);
}

test("a cutscene, a story, the hard lock and the inspector work over a live scene", async ({ page, open }) => {
  await page.setViewportSize({ width: 800, height: 450 });
  await openCourtyard(page, open);
  const now = () => page.evaluate(() => ({ player: world.player.x, keeper: world.keeper.x, zoom: world.camera.zoom }));
  const hold = async (key: string, ms: number): Promise<void> => {
    await page.keyboard.down(key);
    await page.clock.runFor(ms);
    await page.keyboard.up(key);
  };

  await expect(role(page, "text")).toHaveText("Somebody is still awake at the gate.");
  await hold("ArrowLeft", 200);
  expect(await now()).toMatchObject({ player: 0, zoom: expect.closeTo(1.4, 1) });
  await hold("Space", 50);
  expect(await page.evaluate(() => [$.cutscene.running(), $.input.locked(), world.player.x])).toEqual([
    false,
    false,
    240,
  ]);
  await hold("ArrowRight", 200);
  const { player } = await now();
  expect(player).toBeGreaterThan(260);

  await hold("KeyE", 600);
  await expect(role(page, "speaker")).toHaveText("Keeper");
  await hold("ArrowLeft", 300);
  expect((await now()).player).toBe(player);
  await page.keyboard.press("F2");
  const inspector = page.getByRole("complementary", { name: "Inspector" });
  await expect(inspector).toContainText(/scenegate\.scene.*speakerKeeper.*worldModecinematic.*inputLockhard/s);
  // axe needs running timers; the story waits at its menu meanwhile.
  await page.clock.resume();
  await expectAccessible(page);
  await page.clock.pauseAt(2 * HOUR);
  await inspector.getByRole("button", { name: "Transform" }).click();
  await expect(inspector).toContainText(`x${player}`);
  await page.keyboard.press("F2");
  await expect(inspector).toBeHidden();

  await page.getByRole("button", { name: "Show the pass" }).click();
  await page.getByRole("button", { name: "Skip" }).click();
  await expect(page.locator("#objective")).toHaveText("Go through the gate");
  expect(await now()).toMatchObject({ player: player + 120, keeper: 760 });
  await hold("ArrowRight", 1000);
  await hold("KeyE", 50);
  await expect(page.getByText("Go on, then.")).toBeInViewport();
});

test("Escape at any line leaves the keeper on his round, and loses no objective", async ({ page, open }) => {
  await page.setViewportSize({ width: 480, height: 270 });
  await openCourtyard(page, open);
  const key = async (code: string, ms: number): Promise<void> => {
    await page.keyboard.press(code);
    await page.clock.runFor(ms);
  };
  const expectOnHisRound = async (): Promise<void> => {
    const before = await page.evaluate(() => world.keeper.x);
    await page.clock.runFor(100);
    expect(await page.evaluate(() => world.keeper.x)).not.toBe(before);
  };
  await key("Escape", 50);
  await expectOnHisRound();
  await expect(page.locator("#objective")).toHaveText("Talk to the keeper");
  await key("KeyE", 600);
  await expect(role(page, "speaker")).toHaveText("Keeper");
  await key("Escape", 50);
  await expectOnHisRound();
  await key("KeyE", 600);
  await page.keyboard.press("Space");
  await key("Digit1", 50);
  await key("Escape", 50);
  await expect(page.locator("#objective")).toHaveText("Go through the gate");
});

test.describe(() => {
  test.use({ locale: "ru", viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a phone talks to the keeper and walks out of the gate", async ({ page, open }) => {
    await openCourtyard(page, open);
    const tap = async (name: string, ms: number): Promise<void> => {
      await page.getByRole("button", { name: new RegExp(`${name}$`) }).tap();
      await page.clock.runFor(ms);
    };
    await tap("Пропуск", 50);
    await tap("Говорить", 600);
    await tap("Пропуск", 50);
    await tap("Показать пропуск", 50);
    await tap("Пропуск", 50);
    const { x = 0, y = 0 } = (await page.getByRole("button", { name: "Идти вправо" }).boundingBox()) ?? {};
    await page.evaluate(() => Object.assign(world.player, { x: world.gate.x - 40 }));
    const finger = await page.context().newCDPSession(page);
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 30, y: y + 30 }] });
    await page.clock.runFor(300);
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.clock.runFor(1450);
    await expect(role(page, "text")).toContainText("За стеной");
    await tap("Пропуск", 200);
    await expect(page.locator("#objective")).toHaveText("Вы за воротами. Дорога свободна");
    expect(await page.evaluate(() => Math.round((world.player.x - world.gate.x) / 10))).toBe(11);
    await page.clock.resume();
    await look(page, "road");
  });
});
