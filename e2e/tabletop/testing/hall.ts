import { test as base, expect } from "@playwright/test";
import { TestClock } from "../../../src/live/testing/clock.ts";
import { fitted } from "../../../src/tabletop/campaign/geometry.ts";
import { openClub } from "../../../src/tabletop/server/testing/club.ts";
import { collectFaults } from "../../testing/pages.ts";

export { button, expectAccessible } from "../../testing/pages.ts";

/** Small, because frames are drawn in software. */
export const TV = { width: 640, height: 360 };

async function openHall(browser, options) {
  const clock = new TestClock(Date.now());
  const stopClock = clock.run();
  const club = await openClub({ clock });
  const site = `http://bar.test:${club.server.listening.port}`;
  const faults = [];
  const contexts = [];
  /** A browser of its own, whose page is not slowed down as a tab in the background is. */
  const signIn = async () => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, baseURL: site, ...options });
    contexts.push(context);
    collectFaults(context, faults);
    const [name, value] = club.master.cookie.split("=");
    await context.addCookies([{ name, value, url: site }]);
    return context;
  };
  const context = await signIn();
  const open = async (path, prepare) => {
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(path);
    return page;
  };
  return Object.assign(club, {
    site,
    context,
    faults,
    open,
    signIn,
    async panel(show) {
      const page = await open(`/shows/${show.id}`);
      await drawn(page);
      return page;
    },
    async presentation(show, prepare) {
      const { path } = await club.must("POST", `/api/rooms/${show.id}/screen-link`);
      return open(path, async (page) => {
        await page.setViewportSize(TV);
        await prepare?.(page);
      });
    },
    async leave() {
      await Promise.all(contexts.map((each) => each.close()));
      stopClock();
      await club.close();
    },
  });
}

/** A server and a game master's browser, signed in, on plain HTTP. Any page error or CSP violation fails the test. */
export const test = base.extend({
  motion: ["reduce", { option: true }],
  hall: async ({ browser, locale, motion }, use) => {
    const hall = await openHall(browser, { locale, reducedMotion: motion });
    await use(hall);
    await hall.leave();
    expect(hall.faults).toEqual([]);
  },
});

/** Waits for the map's picture, and for a frame that holds it. */
export async function drawn(page) {
  await page.locator('.map[aria-busy="false"]').waitFor({ state: "attached" });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Where a point of the map lies in the window. */
export async function spot(page, [x, y]) {
  const svg = page.locator(".map > svg");
  const [left, top, width, height] = (await svg.getAttribute("viewBox")).split(" ").map(Number);
  const box = await svg.boundingBox();
  const seen = fitted({ x: left, y: top, width, height }, box);
  const scale = box.width / seen.width;
  return [box.x + (x - seen.x) * scale, box.y + (y - seen.y) * scale];
}

export async function clickMap(page, point) {
  await page.mouse.click(...(await spot(page, point)));
}

export async function dragMap(page, from, ...points) {
  await page.mouse.move(...(await spot(page, from)));
  await page.mouse.down();
  for (const point of points) await page.mouse.move(...(await spot(page, point)));
  await page.mouse.up();
}
