import { cluster } from "./cluster.js";
import { Load, round } from "./load.js";

const LIMIT_MS = 100;
const SECONDS = 10;
/** Seating a room leaves frames on the way, which belong to no step. */
const SETTLING_SECONDS = 2;
const STEP = 10;

function method({ nodes, database, sticky }) {
  const dealt = sticky ? "each room on one node" : "each room's sockets dealt across them";
  const servers = nodes > 1 ? `${nodes} storyhall processes, with ${dealt},` : "One storyhall process";
  return `${servers} on ${database ? "PostgreSQL" : "SQLite"} under the mix of the live benchmark, with more rooms at each \
step, until the p99 of mirrors, of broadcasts or of hand-ins passes ${LIMIT_MS} ms in two steps running, or --rooms is \
reached. A step is ${SECONDS} s, and begins as one room opens its stage (openingMs). Rare events are rounded up over all \
rooms, so a step has few broadcasts and hand-ins, and their p99 is the slowest. The percentages are of one core; the \
generator shares the machine, and its delays count as latency. Traffic, without TCP's headers, and the nodes' disk writes \
are in kB a second for one room.`;
}

function rowOf(load) {
  const { rooms } = load;
  const { mirrorP50Ms, mirrorP99Ms, broadcastP99Ms, handInP99Ms, ackP99Ms, openingMs, rssMb } = load.figures();
  const { meters, processes } = load.rates(SECONDS);
  const percent = (cpuMs) => round(cpuMs / 10);
  const kb = (bytes) => round(bytes / rooms / 1000);
  return {
    subject: "storyhall",
    rooms,
    holds: Math.max(mirrorP99Ms, broadcastP99Ms, handInP99Ms) < LIMIT_MS,
    ...{ mirrorP50Ms, mirrorP99Ms, broadcastP99Ms, handInP99Ms, ackP99Ms, openingMs },
    cpuPercent: percent(meters.cpuMs),
    cpuPercentPerRoom: percent(meters.cpuMs / rooms),
    ...Object.fromEntries(Object.entries(processes).map(([name, cpuMs]) => [`${name}Percent`, percent(cpuMs)])),
    rssMb,
    outKb: kb(meters.bytesOut),
    inKb: kb(meters.bytesIn),
    diskKb: kb(meters.diskBytes),
    generatorCpuPercent: percent(meters.generatorCpuMs),
  };
}

async function climb(load, { from, rooms: most }) {
  const rows = [];
  await load.warmUp();
  while (load.rooms < most && (rows.length < 2 || rows.slice(-2).some(({ holds }) => holds))) {
    const rooms = Math.min(rows.length === 0 ? from : STEP * (Math.floor(load.rooms / STEP) + 1), most);
    await load.addRooms(rooms - load.rooms);
    await load.playBackground(SETTLING_SECONDS, 0);
    load.reset();
    await load.play(load.plan(1, SECONDS, rooms)[0]);
    await load.rest({ unlock: true });
    rows.push(rowOf(load));
    console.error(JSON.stringify(rows.at(-1)));
  }
  return rows;
}

/** Finds how many rooms a server or a cluster holds, and what each costs on the way there. */
export async function capacity(options) {
  const database = options.database && (await (await import("./postgres.js")).openDatabase(options.database));
  let load;
  try {
    load = new Load(await cluster({ ...options, database }), { fromTimetable: true });
    return { method: method(options), rows: await climb(load, options) };
  } finally {
    await load?.close();
    await database?.close();
  }
}
