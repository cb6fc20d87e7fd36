import { Relay } from "../../dist/detective/server/rehearsal/relay.js";
import { systemClock } from "../../dist/live/clock.js";
import { storyhall } from "../live/subjects/storyhall.js";
import { openBar, PHONES, TEAMS } from "../wifi/bar.js";
import { HANDS_IN_EVERY, LIMIT_MS, massReturn } from "../wifi/mass-return.js";
import { pageBytes } from "../wifi/page.js";

const SUBJECTS = { "10-mbit": 10e6, "2-mbit": 2e6 };
const AIR = { delayMs: 20, loss: 0.01 };
/** The first three stages are not measured, and need not take as long as they would. */
const SETUP_BITS_PER_SECOND = 1e9;
/** The first gives each subject's row. Each lasts until every phone has noticed it and is trying again. */
const OUTAGES = {
  reset: { how: "reset", outageMs: 6000 },
  silent: { how: "silent", outageMs: 12_000 },
  "holding nothing": { how: "reset", outageMs: 1000, forgets: true },
};

const METHOD = `The shipped server in a process of its own, and a Russian game of ${TEAMS} teams × ${PHONES} phones in stage 4.
Each phone is the pages' client, behind a relay on loopback that shares one link packet by packet, both ways, with \
${AIR.delayMs} ms of delay each way and ${AIR.loss * 100}% loss. The link drops. Every captain fills in the form, one in \
${HANDS_IN_EVERY} hands it in, and the host announces and adds time. Times run from the link's return, which no phone is \
told of, and are null past ${LIMIT_MS / 1000} s. A phone is back when it is online with the current view.
returnBytes is a phone's mean, both ways, with handshakes, TCP/IP headers and lost packets. joinBytes and stageBytes are \
what Chromium is sent through the same link, without TCP/IP headers.`;

function relayOf(bitsPerSecond) {
  return new Relay({ ...AIR, bitsPerSecond, clock: systemClock, seed: 1 });
}

async function returns() {
  const server = await storyhall();
  const relay = relayOf(SETUP_BITS_PER_SECOND);
  let bar;
  try {
    bar = await openBar(server, relay);
    const rows = [];
    for (const [outage, options] of Object.entries(OUTAGES)) {
      for (const [subject, bitsPerSecond] of Object.entries(SUBJECTS)) {
        relay.link.bitsPerSecond = bitsPerSecond;
        rows.push({ subject, outage, ...(await massReturn(bar, relay, options)) });
      }
    }
    return rows;
  } finally {
    bar?.close();
    relay.close();
    await server.stop();
  }
}

async function page(bitsPerSecond) {
  const relay = relayOf(bitsPerSecond);
  const { joinBytes, stageBytes } = await pageBytes({
    async relay(port) {
      const entrance = await relay.listen(port);
      return { port: entrance.port, bytesDown: () => entrance.bytesDown, close: () => relay.close() };
    },
  });
  return { joinBytes, stageBytes };
}

export async function run() {
  const all = await returns();
  const subjects = Object.keys(SUBJECTS).length;
  const rows = [];
  for (const { outage: _, ...row } of all.slice(0, subjects))
    rows.push({ ...row, ...(await page(SUBJECTS[row.subject])) });
  return { method: METHOD, rows, harder: all.slice(subjects) };
}
