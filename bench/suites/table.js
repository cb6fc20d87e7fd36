import { strictEqual } from "node:assert";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { SCREEN_COOKIE, SESSION_COOKIE } from "../../dist/access/access.js";
import { botSeat, until } from "../../dist/detective/server/rehearsal/seat.js";
import { Journal } from "../../dist/live/journal.js";
import { prepareMedia } from "../../dist/platform/media/media.js";
import { startServer } from "../../dist/server/server.js";
import { encode } from "../../dist/store/record-kind.js";
import { newId } from "../../dist/tabletop/campaign/blank.js";
import { tabletop } from "../../dist/tabletop/rules/tabletop.js";
import { CAMPAIGN, MEDIA_RULES } from "../../dist/tabletop/server/campaigns.js";
import { findChromium } from "../../scripts/chromium.js";
import { bin, node, ROOT } from "../../scripts/run.js";
import { busyCampaign, evening, MAP, mapPicture, strokes } from "../table/card.js";
import { openTv, TV } from "../table/tv.js";

const SIZES = {
  "storyhall-1x": { tokens: 100, strokes: 2000 },
  "storyhall-10x": { tokens: 1000, strokes: 20_000 },
  "storyhall-10x-strokes": { tokens: 100, strokes: 20_000 },
};
const WARM_UPS = 1;
const ROUNDS = 5;
const FRAMES = 3;
// Not the system's temporary folder: that is often in memory, where an fsync is free.
const SCRATCH = join(ROOT, "node_modules/.cache");

const METHOD = `One card with a ${MAP.width}×${MAP.height} map, moved tokens, brush strokes of 20 points, and a band of \
each of the four field effects. A real server on SQLite; medians of ${ROUNDS} interleaved rounds after ${WARM_UPS} \
warm-up. Frame: the real presentation at ${TV.width}×${TV.height} in headless Chromium, from the start of drawing to \
the last pixel, without compositing. Frames are drawn in software (SwiftShader), so they show growth and not a GPU's speed. Stroke: from \
the panel sending one more to the presentation's client holding it. Save: the whole HTTP request, until it is on the \
disk. Load: from the request until the panel's client holds the whole view; drawing it is not included. Replay: \
reading the show's log back into its state, as after a restart. Open, \
taken once: a new presentation, from its link to its first frame of the map.`;

async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

function median(values) {
  return Number(values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(1));
}

async function openVenue(data) {
  const server = await startServer({ host: "127.0.0.1", port: 0, data, judge: { kind: "none" } });
  const { origin, access } = server;
  const host = await access.accounts.ensure("Master");
  const cookie = `${SESSION_COOKIE}=${await access.tokens.issue("session", host.id)}`;
  const seats = [];
  return {
    ...server,
    host,
    async post(path, body) {
      const headers = { cookie, "content-type": "application/json" };
      const response = await fetch(origin + path, { method: "POST", headers, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      return response.json();
    },
    async seat(room, as, own = cookie) {
      const client = botSeat({ origin, room, as, cookie: own });
      seats.push(client);
      await until(client, (view) => view);
      return client;
    },
    close() {
      for (const client of seats) client.close();
      return server.close();
    },
  };
}

async function layTable(venue, browser, upload, size) {
  const { host, access, games } = venue;
  const campaign = await games.tabletop.campaigns.create(
    host.id,
    encode(CAMPAIGN, busyCampaign(size.tokens)),
    new Map([["map", upload]]),
  );
  const room = await games.tabletop.shows.launch(host, campaign, {}, newId());
  const answers = await Promise.all(
    evening(size).map((command) => room.receive({ role: "host", id: host.id }, newId(), command)),
  );
  strictEqual(answers.filter(({ ok }) => !ok).length, 0);
  const { id } = room.record;
  const link = await access.tokens.issue("screen-link", id);
  const token = await access.tokens.issue("screen", id);
  return {
    ...{ id, campaign, size, record: room.record },
    tv: await openTv(browser, `${venue.origin}/pair/${link}`),
    panel: await venue.seat(id, "host"),
    screen: await venue.seat(id, "screen", `${SCREEN_COOKIE}=${token}`),
  };
}

async function measure(venue, { id, campaign, size, record, tv, panel, screen }, stroke) {
  const count = screen.snapshot.view.darkness.length + 1;
  const strokeMs = await timed(() =>
    Promise.all([panel.send(stroke), until(screen, ({ darkness }) => darkness.length === count)]),
  );
  const frames = [];
  for (let frame = 0; frame < FRAMES; frame++) frames.push(await tv.frame());

  const press = newId();
  const saveMs = await timed(() => venue.post(`/api/shows/${id}/saves`, { press, name: "Bench" }));
  const loadMs = await timed(async () => {
    const loaded = await venue.seat((await venue.post(`/api/campaigns/${campaign}/shows`, { save: press })).id, "host");
    const { darkness, pieces, effects } = loaded.snapshot.view;
    strictEqual([darkness.length, pieces.tokens.length, effects.length].join(), [count, size.tokens, 4].join());
    loaded.close();
  });
  const replayMs = await timed(async () => {
    const journal = await Journal.open({ rules: tabletop, log: venue.store.log }, record);
    strictEqual(journal.state.table.layers.dungeon.strokes.count, count);
  });
  const saveKb = JSON.stringify(await venue.games.tabletop.saves.get(campaign, press)).length / 1000;
  return { frameMs: median(frames), strokeMs, saveMs, loadMs, replayMs, saveKb };
}

export async function run() {
  if (!findChromium()) node([bin("@playwright/test", "playwright"), "install", "chromium"]);
  await mkdir(SCRATCH, { recursive: true });
  const data = await mkdtemp(join(SCRATCH, "storyhall-"));
  const venue = await openVenue(data);
  const args = ["--no-proxy-server", "--disable-background-networking", "--use-angle=swiftshader"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    const path = join(data, "map.jpg");
    await writeFile(path, await mapPicture());
    const upload = await prepareMedia({ path, name: "map.jpg", scratch: data }, MEDIA_RULES);
    const tables = [];
    for (const [subject, size] of Object.entries(SIZES)) {
      console.error(`Laying the table for ${subject}`);
      tables.push({ subject, samples: [], ...(await layTable(venue, browser, upload, size)) });
    }
    for (const [round, stroke] of strokes(WARM_UPS + ROUNDS, 5).entries()) {
      console.error(round < WARM_UPS ? "Warming up" : `Round ${round - WARM_UPS + 1} of ${ROUNDS}`);
      for (const table of tables) {
        const sample = await measure(venue, table, stroke);
        if (round >= WARM_UPS) table.samples.push(sample);
      }
    }
    const rows = tables.map(({ subject, size, samples, screen, tv }) => ({
      subject,
      ...size,
      tokensOnTv: screen.snapshot.view.seen.pieces.tokens.length,
      ...Object.fromEntries(Object.keys(samples[0]).map((name) => [name, median(samples.map((one) => one[name]))])),
      openMs: Math.round(tv.openMs),
    }));
    return { method: METHOD, rows };
  } finally {
    await browser.close();
    await venue.close();
    await rm(data, { recursive: true, force: true });
  }
}
