import { setTimeout as wait } from "node:timers/promises";
import { MAX_TEAMS } from "../../dist/detective/rules/limits.js";
import { formOf, keysToRule } from "./forms.js";
import { round } from "./load.js";
import { PHONES } from "./seats.js";
import { storyhall } from "./subjects/storyhall.js";
import { handIn, leave, openLobby } from "./subjects/storyhall-room.js";

const SPREAD_MS = 1000;
/** Longer than anything that the server puts off. */
const QUIET = { ms: 300, cpuMs: 10 };

const METHOD = `One storyhall process with no judge and no warm-up plays a night of ${MAX_TEAMS} teams of ${PHONES} phones, \
with a console and a screen. In each stage all teams hand in full forms, in their own words where a field takes them, \
evenly over ${SPREAD_MS} ms; the last one locks the stage. cpuMs (user and system, all threads) runs from the first hand-in \
until the server uses under ${QUIET.cpuMs} ms in ${QUIET.ms} ms. slowestMs is the longest wait for an answer. rulingBytes \
is what the console receives for one ruling on the first answer in its queue, and rulingJsonBytes the same, unpacked.`;

/** The server's CPU time once it has gone quiet. */
async function quietCpuMs(server) {
  let [before, now] = [-Infinity, (await server.usage()).cpuMs];
  while (now - before >= QUIET.cpuMs) {
    await wait(QUIET.ms);
    [before, now] = [now, (await server.usage()).cpuMs];
  }
  return now;
}

async function rush(server, captains, stage, forms) {
  const before = await quietCpuMs(server);
  const waits = captains.map(async (captain, index) => {
    await wait((index * SPREAD_MS) / captains.length);
    const sentAt = performance.now();
    await handIn(captain, stage, forms[index]);
    return performance.now() - sentAt;
  });
  const slowestMs = round(Math.max(...(await Promise.all(waits))));
  return { cpuMs: Math.round((await quietCpuMs(server)) - before), slowestMs };
}

async function ruleOnOne(server, host, key) {
  const before = host.traffic.read;
  let rulingJsonBytes = 0;
  host.onFrame = (data) => {
    rulingJsonBytes += data.length;
  };
  await host.say({ type: "rule", key, correct: true });
  await quietCpuMs(server);
  return { rulingBytes: host.traffic.read - before, rulingJsonBytes };
}

/** Shows what it costs when every team hands in at the last moment. */
export async function handIns() {
  const server = await storyhall();
  const rows = [];
  let seats = [];
  try {
    seats = await openLobby(() => server.origin, server.session, MAX_TEAMS);
    const [host] = seats;
    const captains = seats.filter(({ captain }) => captain);
    for (const stage of [1, 2, 3, 4]) {
      await leave(host, `STAGE_${stage}/brief`);
      const forms = captains.map(({ team }) => formOf(stage, team));
      const keys = [...new Set(forms.flatMap((form) => keysToRule(stage, form)))];
      const row = { subject: "storyhall", stage, ...(await rush(server, captains, stage, forms)), toRule: keys.length };
      rows.push(stage === 4 ? { ...row, ...(await ruleOnOne(server, host, keys[0])) } : row);
      if (stage === 4) break;
      await host.say({ type: "rule-several", rulings: keys.map((key, index) => ({ key, correct: index % 2 === 0 })) });
      await leave(host, `STAGE_${stage}/locked`, `STAGE_${stage}/scored`, `BETWEEN_${stage}`);
    }
    return { method: METHOD, rows };
  } finally {
    for (const { socket } of seats) socket.terminate();
    await server.stop();
  }
}
