import { LOADING_MS, MIX } from "./mix.js";

/** Without it, two steady senders that once coincide would do so every time. */
const JITTER_MS = 200;

export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

function steadily(senders, everyMs, ms, random) {
  return senders.flatMap((seat) => {
    const times = [];
    for (let at = random() * everyMs; at < ms; at += everyMs) times.push((at + random() * JITTER_MS) % ms);
    return times.map((at) => ({ seat, at }));
  });
}

/** Nobody sends twice before everyone has sent once. */
function atRandom(senders, everyMs, ms, random) {
  const waiting = [];
  return Array.from({ length: Math.ceil((senders.length * ms) / everyMs) }, () => {
    if (waiting.length === 0) waiting.push(...senders);
    const [seat] = waiting.splice(Math.floor(random() * waiting.length), 1);
    return { seat, at: random() * ms };
  });
}

/**
 * Who does what, and when, in `ms` of play. The same seed gives every subject the same moments. The stage of the room
 * `opening` opens first; `heartbeatMs` is how often the subject's own clients ping.
 */
export function timetable(rooms, ms, seed, { kinds = Object.keys(MIX), opening, heartbeatMs } = {}) {
  const random = seeded(seed);
  const all = (group) => rooms.flatMap((room) => room[group]);
  const times = {};
  for (const kind of kinds) {
    const { from, everyMs, steady } = MIX[kind];
    times[kind] = (steady ? steadily : atRandom)(all(from), everyMs, ms, random);
  }
  // The host can rule only on what has been handed in.
  for (const [index, ruling] of (times.ruling ?? []).entries()) {
    const { seat, at } = times.handIn[index % times.handIn.length];
    Object.assign(ruling, { seat: seat.room.host, at: at + random() * (ms - at) });
  }
  if (opening) {
    times.next = [{ seat: opening.host, at: 0 }];
    times.loaded = opening.phones.map((seat) => ({ seat, at: random() * LOADING_MS }));
  }
  if (heartbeatMs) times.heartbeat = steadily(all("seats"), heartbeatMs, ms, random);
  return Object.entries(times)
    .flatMap(([kind, entries]) => entries.map((entry) => ({ kind, ...entry })))
    .sort((a, b) => a.at - b.at);
}
