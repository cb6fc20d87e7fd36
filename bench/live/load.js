import { deepStrictEqual } from "node:assert";
import { setTimeout as wait } from "node:timers/promises";
import { AWAY_MS, MIX } from "./mix.js";
import { Players } from "./players.js";
import { seeded, timetable } from "./timetable.js";

/** A pass has every kind of message. Only a subject that is far slower than the others runs out of CPU time. */
const WARM_UP = { passes: 30, passMs: 6000, cpuMs: 8000 };
/** What a subject puts off, such as a batch of presence, still falls into its metered time. */
const AFTERMATH_MS = 300;
/** V8 shrinks the heap up to half a minute after a burst of work, such as the warm-up. */
const HEAP_SETTLES_MS = 35_000;
const BROADCAST_GAP_MS = 50;
const BACKGROUND = ["draft", "captainActive", "mateActive", "note"];
const METERS = ["ms", "cpuMs", "generatorCpuMs", "phoneBytes", "bytesOut", "bytesIn", "diskBytes", "deliveries"];

export const round = (value) => Number(value.toFixed(2));

function percentile(samples, share) {
  return samples.length > 0 ? round(samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1]) : null;
}

function ownCpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Drives one server, and keeps its figures. */
export class Load {
  #server;
  #fromTimetable;
  #players;
  #rooms = [];
  #opening;
  #tally;
  #calmAt = 0;
  #rested;

  /** With `fromTimetable`, a message that the generator sends late counts from the moment at which it was due. */
  constructor(server, { fromTimetable = false } = {}) {
    this.#server = server;
    this.#fromTimetable = fromTimetable;
    this.#players = new Players(server.signs);
    this.reset();
  }

  get rooms() {
    return this.#rooms.length;
  }

  reset() {
    this.#tally = { samples: {}, rssMb: 0, idleMs: 0, idleCpuMs: 0, processes: {} };
    for (const name of METERS) this.#tally[name] = 0;
  }

  /** The last of the new rooms stays before its stage, which the next `plan` opens. */
  async addRooms(count) {
    for (let added = 1; added <= count; added++) {
      this.#opening = this.#players.seat(await this.#server.openRoom());
      this.#rooms.push(this.#opening);
      if (added < count) await this.#players.act({ seat: this.#opening.host, kind: "next" });
    }
  }

  /**
   * Plays the mix in a room of its own, as fast as the server delivers, so that what is measured is compiled code, as it
   * is late in an evening.
   */
  async warmUp() {
    const cpuMs = async () => (await this.#server.usage()).cpuMs;
    const end = (await cpuMs()) + WARM_UP.cpuMs;
    const room = this.#players.seat(await this.#server.openRoom());
    for (let pass = 0; pass < WARM_UP.passes && (pass === 0 || (await cpuMs()) < end); pass++) {
      const options = { opening: pass === 0 && room, heartbeatMs: this.#server.heartbeatMs };
      let batchEnd = 0;
      for (const entry of timetable([room], WARM_UP.passMs, -1 - pass, options)) {
        if (entry.at > batchEnd) {
          await this.#players.settle({ answers: false });
          batchEnd += MIX.draft.everyMs / 2;
        }
        this.#players.act(entry);
      }
      await this.#players.settle();
      await this.#players.unlock(room);
    }
    for (const { socket } of room.seats) socket.terminate();
    await room.host.removeRoom?.();
  }

  /** Collects the garbage that the warm-up and the seating have left. The next turn waits for the heap to settle. */
  async collectGarbage() {
    await this.#server.collectGarbage();
    this.#calmAt = performance.now() + HEAP_SETTLES_MS;
  }

  /** The timetable of a run, cut into turns. */
  plan(turns, seconds, seed) {
    const ms = seconds * 1000;
    const options = { opening: this.#opening, heartbeatMs: this.#server.heartbeatMs };
    const entries = timetable(this.#rooms, turns * ms, seed, options);
    this.#opening = undefined;
    return Array.from({ length: turns }, (_, turn) => ({
      ms,
      entries: entries
        .filter(({ at }) => Math.floor(at / ms) === turn)
        .map((entry) => ({ ...entry, at: entry.at % ms })),
    }));
  }

  /** Plays a turn with the meters on, whether or not the server keeps up. Resolves with its CPU time. */
  async play(turn) {
    await wait(Math.max(0, this.#calmAt - performance.now()));
    const before = await this.#meters();
    await this.#follow(turn, this.#record);
    await wait(AFTERMATH_MS);
    const after = await this.#meters();
    const tally = this.#tally;
    for (const name of METERS) tally[name] += after[name] - before[name];
    for (const name in after.processes)
      tally.processes[name] = (tally.processes[name] ?? 0) + after.processes[name] - before.processes[name];
    tally.rssMb = Math.max(tally.rssMb, after.rssMb);
    const rested = this.#rested ?? before;
    tally.idleMs += before.ms - rested.ms;
    tally.idleCpuMs += before.cpuMs - rested.cpuMs;
    return after.cpuMs - before.cpuMs;
  }

  /** Drafts, presence and notes in the open rooms, with the meters off. */
  playBackground(seconds, seed) {
    const [ms, rooms] = [seconds * 1000, this.#rooms.filter((room) => room !== this.#opening)];
    return this.#follow({ ms, entries: timetable(rooms, ms, seed, { kinds: BACKGROUND }) });
  }

  /** A night has too few broadcasts for a percentile, so a host announces one thing after another, amid the background. */
  async sampleBroadcasts(seconds, seed) {
    const random = seeded(seed);
    const end = performance.now() + seconds * 1000;
    const announce = async () => {
      for (let sent = 0; performance.now() < end; sent++) {
        await wait(random() * BROADCAST_GAP_MS);
        await this.#players.act(
          { seat: this.#rooms[sent % this.rooms].host, kind: "announce" },
          { record: this.#record },
        );
      }
    };
    await Promise.all([this.playBackground(seconds, seed), announce()]);
    await this.#players.settle();
  }

  /** Leaves the server with no work for later. */
  async rest({ unlock = false } = {}) {
    for (const room of this.#rooms) {
      if (unlock) await this.#players.unlock(room);
      await this.#players.clearDrafts(room);
    }
    this.#rested = await this.#meters();
  }

  /** All that was played since the last reset. Throws if a message went astray or a socket has closed. */
  figures() {
    const closed = this.#seats().filter(({ socket }) => socket.isClosed).length;
    deepStrictEqual({ strays: this.#players.tracker.strays, closed }, { strays: 0, closed: 0 });
    const { samples, cpuMs, generatorCpuMs, phoneBytes, rssMb, idleMs, idleCpuMs, deliveries } = this.#tally;
    const { draft = [], draftAnswer = [], handInAnswer = [], announce = [], addTime = [], next = [] } = samples;
    const broadcasts = [...announce, ...addTime];
    return {
      broadcastP50Ms: percentile(broadcasts, 0.5),
      broadcastP99Ms: percentile(broadcasts, 0.99),
      mirrorP50Ms: percentile(draft, 0.5),
      mirrorP99Ms: percentile(draft, 0.99),
      ackP50Ms: percentile(draftAnswer, 0.5),
      ackP99Ms: percentile(draftAnswer, 0.99),
      handInP99Ms: handInAnswer.length > 0 ? percentile([...handInAnswer, ...samples.handIn], 0.99) : null,
      openingMs: percentile(next, 1),
      returnP50Ms: percentile(samples.reconnect ?? [], 0.5),
      cpuMs: Math.round(cpuMs),
      bytesPerPhone: Math.round(phoneBytes / this.#phones().length),
      rssMb: Math.round(rssMb),
      idleCpuPercent: idleMs > 0 ? round((100 * idleCpuMs) / idleMs) : null,
      generatorCpuMs: Math.round(generatorCpuMs),
      broadcasts: broadcasts.length,
      drafts: draft.length,
      deliveries,
    };
  }

  /** Each meter's reading, and each process's CPU time, for one second of the timetable. */
  rates(seconds) {
    const rates = (names, readings) => Object.fromEntries(names.map((name) => [name, readings[name] / seconds]));
    const { processes } = this.#tally;
    return { meters: rates(METERS, this.#tally), processes: rates(Object.keys(processes), processes) };
  }

  async close() {
    for (const { socket } of this.#seats()) socket.terminate();
    await this.#server.stop();
  }

  #record = (name, ms) => {
    this.#tally.samples[name] ??= [];
    this.#tally.samples[name].push(ms);
  };

  async #follow({ entries, ms }, record) {
    const start = performance.now();
    for (const entry of entries) {
      const early = start + entry.at - performance.now();
      if (early > 0) await wait(early);
      const dueAt = Math.min(performance.now(), this.#fromTimetable ? start + entry.at : Infinity);
      this.#players.act(entry, { dueAt, awayMs: AWAY_MS, record });
    }
    await wait(Math.max(0, start + ms - performance.now()));
    await this.#players.settle();
  }

  async #meters() {
    const total = (seats, meter) => seats.reduce((sum, { traffic }) => sum + traffic[meter], 0);
    return {
      phoneBytes: total(this.#phones(), "read"),
      bytesOut: total(this.#seats(), "read"),
      bytesIn: total(this.#seats(), "written"),
      deliveries: this.#players.tracker.deliveries,
      ...(await this.#server.usage()),
      generatorCpuMs: ownCpuMs(),
      ms: performance.now(),
    };
  }

  #seats() {
    return this.#rooms.flatMap(({ seats }) => seats);
  }

  #phones() {
    return this.#rooms.flatMap(({ phones }) => phones);
  }
}
