import { strictEqual } from "node:assert";
import { Load } from "./load.js";
import { PEERS } from "./subjects/peers.js";
import { recordSample } from "./subjects/sample.js";
import { storyhall } from "./subjects/storyhall.js";

const SUBJECTS = { storyhall: () => storyhall(), ...PEERS };
const TURN_SECONDS = 6;
/** For each metered turn. */
const SAMPLING_SECONDS = 1.2;

function method({ rooms, rounds }) {
  return `${rooms} × 242 sockets on loopback: a host, a screen, and 40 teams of 6 phones, in the fourth stage of a game. \
The load is a night's mix in real time (bench/live/mix.js): drafts, presence, readers' notes, reconnects, hand-ins and the \
host's steps, from the Next that opens one room's stage; rare events are rounded up. One generator process drives every \
subject, each a process of its own, with the same payloads at the same moments, and fails unless each command reaches its \
receivers. After a warm-up and a garbage collection, the subjects take ${rounds} interleaved turns of ${TURN_SECONDS} s. \
cpuMs (user and system, all threads) and bytesPerPhone (received) cover those ${rounds * TURN_SECONDS} s, heartbeats \
included; what a subject does between its turns is idleCpuPercent, and is not counted. Latency runs from the send to the \
last receiver that is online; ack is a draft's acknowledgement. The broadcasts are sampled after the last turn. storyhall \
is the shipped serve with no judge. It and socket.io+sqlite fsync each command before they acknowledge it; the other peers \
store and acknowledge nothing. Colyseus sends its patches every 50 ms.`;
}

/** Gives each subject a turn in every round, and lets another go first each time. */
async function interleave(loads, rounds, turn) {
  for (let round = 0; round < rounds; round++) {
    for (const place of loads.keys()) {
      const index = (round + place) % loads.length;
      await turn(loads[index], round, index);
      await loads[index].rest();
    }
  }
}

export async function compare({ subjects, rooms, rounds }) {
  const sample = subjects.some((subject) => subject in PEERS) ? await recordSample() : undefined;
  const loads = [];
  try {
    for (const subject of subjects) loads.push(new Load(await SUBJECTS[subject](sample?.file)));
    console.error("Warming up and seating");
    await Promise.all(loads.map((load) => load.warmUp().then(() => load.addRooms(rooms))));
    for (const load of loads) await load.collectGarbage();
    const plans = loads.map((load) => load.plan(rounds, TURN_SECONDS, 0));
    await interleave(loads, rounds, async (load, round, index) => {
      const cpuMs = await load.play(plans[index][round]);
      console.error(`Round ${round + 1} of ${rounds}: ${subjects[index]} took ${Math.round(cpuMs)} ms of CPU time`);
    });
    console.error("Sampling broadcasts");
    await interleave(loads, 2, (load, round) => load.sampleBroadcasts((rounds * SAMPLING_SECONDS) / 2, round));
    const rows = loads.map((load, index) => ({ subject: subjects[index], ...load.figures() }));
    for (const { subject, deliveries } of rows) strictEqual(deliveries, rows[0].deliveries, `${subject}'s deliveries`);
    return { method: method({ rooms, rounds }), rows };
  } finally {
    await Promise.all([sample?.remove(), ...loads.map((load) => load.close())]);
  }
}
