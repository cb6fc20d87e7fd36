import { test as base, expect } from "@playwright/test";
import { nameOf } from "../../../src/detective/rules/position.ts";
import { TestClock } from "../../../src/live/testing/clock.ts";
import { openVenue } from "../../../src/server/testing/venue.ts";
import { collectFaults } from "../../testing/pages.ts";

export { button, expectAccessible, link, look } from "../../testing/pages.ts";

const SIZES = {
  phone: { width: 360, height: 700 },
  laptop: { width: 1366, height: 800 },
  tv: { width: 1280, height: 720 },
};

/** A venue that browsers reach by plain HTTP under a name. Any page error or CSP violation fails the test. */
export const test = base.extend({
  venueOptions: [{}, { option: true }],
  bar: async ({ browser, venueOptions }, use) => {
    const clock = new TestClock(Date.now());
    const stopClock = clock.run();
    const venue = await openVenue({ clock, ...venueOptions });
    const site = `http://bar.test:${venue.server.listening.port}`;
    const contexts = [];
    const faults = [];
    const bar = Object.assign(venue, {
      site,
      async device(size, { locale = "en-GB", cookie } = {}) {
        const context = await browser.newContext({ viewport: SIZES[size], locale, reducedMotion: "reduce" });
        contexts.push(context);
        collectFaults(context, faults);
        const [name, value] = cookie?.split("=") ?? [];
        if (cookie) await context.addCookies([{ name, value, url: site }]);
        return context.newPage();
      },
      async console(game) {
        const page = await bar.device("laptop", { cookie: game.owner.cookie });
        await page.goto(`${site}/games/${game.id}`);
        return page;
      },
      async screen(game) {
        const page = await bar.device("tv");
        await page.goto(`${site}/pair/${await venue.server.access.tokens.issue("screen-link", game.id)}`);
        return page;
      },
      /** Opens in a browser the seat that a socket client holds. */
      async phone(game, seat, prepare) {
        const page = await bar.device("phone", { cookie: seat?.cookie });
        await prepare?.(page);
        await page.goto(`${site}/j/${game.code}`);
        return page;
      },
      /** A phone whose Wi-Fi the test can cut. */
      async phoneOnWifi(game, seat) {
        let wifi = null;
        const phone = await bar.phone(game, seat, async (page) => (wifi = await wifiOf(page)));
        return [phone, wifi];
      },
    });
    await use(bar);
    await Promise.all(contexts.map((context) => context.close()));
    stopClock();
    await venue.close();
    expect(faults).toEqual([]);
  },
});

/** A game that these teams have joined, and that the host has brought to `place`. */
export async function gameAt(bar, place, { names = ["Owls", "Foxes"], host } = {}) {
  const game = await bar.game({ host });
  const teams = [];
  for (const name of names) teams.push(await game.team(name));
  await game.goTo(place);
  for (const team of teams) await team.until(({ room }) => nameOf(room.position) === place);
  return [game, ...teams];
}

export async function stored(game, type) {
  return (await game.events()).filter((event) => event.type === type);
}

/** Lets a test cut a page's sockets, as Wi-Fi does. Call it before the page opens. */
export async function wifiOf(page) {
  let up = true;
  const sockets = new Set();
  await page.routeWebSocket(/socket/, (socket) => {
    if (!up) return socket.close();
    sockets.add(socket).add(socket.connectToServer());
  });
  return {
    async drop() {
      up = false;
      await Promise.all([...sockets].map((socket) => socket.close()));
      sockets.clear();
    },
    restore() {
      up = true;
    },
  };
}
