import { setTimeout as wait } from "node:timers/promises";
import { holdsMaterials } from "../../dist/detective/rules/attendance.js";
import { COMMANDS, edit, unlock } from "./commands.js";
import { draftIn, Tracker } from "./tracker.js";

/** A subject that delivers nothing for this long has lost the rest. */
const PATIENCE_MS = 20_000;
const SIGNALS = {
  captainActive: { active: true },
  mateActive: { active: true },
  loaded: { status: holdsMaterials(4) },
};

/** Acts out the entries of a timetable on one subject's seats, and sees each through. */
export class Players {
  tracker = new Tracker();
  #signs;
  #owed = { deliveries: [], answers: [] };

  constructor(signs = {}) {
    this.#signs = signs;
  }

  /** Returns the room that these seats make. */
  seat(seats) {
    const phones = seats.filter(({ role }) => role === "player");
    const [captains, mates] = [true, false].map((is) => phones.filter(({ captain }) => captain === is));
    const room = { seats, host: seats[0], hosts: [seats[0]], phones, captains, mates, rulings: 0 };
    const tables = captains.map(({ team, teamId = team }) => ({
      id: teamId,
      seats: phones.filter((seat) => seat.team === team),
      ...{ notes: 0, claims: {}, draft: 0, handedIn: false },
    }));
    for (const seat of seats) {
      Object.assign(seat, { room, table: tables[seat.team], busy: Promise.resolve(), last: {}, away: false, since: 0 });
      this.tracker.watch(seat);
    }
    return room;
  }

  /**
   * A seat does one thing after another, and a message waits until the seat's previous one has arrived, or a subject
   * that syncs state would fold the two into one. The wait counts as latency, which runs from `dueAt` and goes to `record`.
   */
  act({ seat, kind }, { dueAt = performance.now(), awayMs = 0, record = () => {} } = {}) {
    if (kind === "draft" && seat.table.handedIn) return undefined;
    const done = seat.busy.then(this.#actionOf(seat, kind, dueAt, awayMs, record));
    this.#owe("deliveries", done);
    seat.busy = done;
    if (kind === "handIn") {
      seat.table.handedIn = true;
      seat.room.handedIn = done;
    }
    if (kind === "next") for (const other of seat.room.seats) other.busy = done.then(() => this.#resume(other));
    return done;
  }

  /** Resolves once every message has reached its last receiver, and with `answers`, has been acknowledged. */
  async settle({ answers = true } = {}) {
    let timer;
    const stalled = new Promise((_, reject) => {
      let seen = this.tracker.deliveries;
      timer = setInterval(() => {
        if (seen === this.tracker.deliveries) reject(new Error(`Nothing more comes: ${this.tracker.missing}`));
        seen = this.tracker.deliveries;
      }, PATIENCE_MS);
    });
    try {
      for (const owed of answers ? Object.values(this.#owed) : [this.#owed.deliveries]) {
        while (owed.length > 0) await Promise.race([Promise.all(owed.splice(0)), stalled]);
      }
    } finally {
      clearInterval(timer);
    }
  }

  /** Empties the drafts, since one that is left alone goes to the judge. */
  async clearDrafts({ captains }) {
    const typing = captains.filter(({ table }) => !table.handedIn);
    for (const { table } of typing) table.draft = 0;
    await Promise.all(typing.map((captain) => captain.say(edit(captain, null))));
  }

  /** Gives the forms back to the teams that have handed in. */
  async unlock({ host, captains }) {
    for (const { table } of captains.filter(({ table }) => table.handedIn)) {
      Object.assign(table, { handedIn: false, draft: 0 });
      await host.say(unlock(table));
    }
  }

  #actionOf(seat, kind, dueAt, awayMs, record) {
    if (kind === "heartbeat") return () => seat.ping();
    if (kind === "reconnect") return () => this.#reconnect(seat, awayMs, record);
    if (kind in SIGNALS) return () => seat.signal(SIGNALS[kind]);
    const mark = this.tracker.newMark(kind);
    const command = COMMANDS[kind].make(seat, mark);
    const ruledOn = kind === "ruling" && seat.room.handedIn;
    return async () => {
      await Promise.all([seat.last[kind], ruledOn]);
      await this.#send(seat, { kind, mark, command }, Math.max(dueAt, seat.since), record);
    };
  }

  #send(seat, { kind, mark, command }, sentAt, record) {
    const receivers = COMMANDS[kind].to(seat);
    // A captain sees their own typing without the server.
    const timed = receivers.filter((other) => !other.away && !(kind === "draft" && other === seat));
    const { reached, delivered } = this.tracker.follow({ mark, sign: this.#signs[kind], receivers, timed });
    seat.last[kind] = delivered;
    seat.answered = seat.say(command, mark)?.then(() => performance.now());
    const measure = ([reachedAt, answeredAt]) => {
      record(kind, reachedAt - sentAt);
      if (answeredAt) record(`${kind}Answer`, answeredAt - sentAt);
      if (kind === "draft" && !seat.table.handedIn) seat.table.draft = draftIn(mark);
    };
    this.#owe("deliveries", delivered);
    this.#owe("answers", Promise.all([reached, seat.answered]).then(measure));
    return reached;
  }

  async #reconnect(seat, awayMs, record) {
    await Promise.all([seat.answered, ...Object.values(seat.last)]);
    seat.away = true;
    seat.socket.terminate();
    this.tracker.excuse(seat);
    await wait(awayMs);
    const [{ draft }, start] = [seat.table, performance.now()];
    if (draftIn(await seat.connect()) < draft) throw new Error("A phone came back to an old draft");
    record("reconnect", performance.now() - start);
    this.#resume(seat);
  }

  /** What a seat could not send before now is timed from now. */
  #resume(seat) {
    Object.assign(seat, { away: false, since: performance.now() });
  }

  #owe(what, promise) {
    // `settle` throws it.
    promise.catch(() => {});
    this.#owed[what].push(promise);
  }
}
