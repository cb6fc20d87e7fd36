const MARK = Buffer.from("@@");
const DIGITS = 7;

/** Follows each message, by the mark in its text, to every seat that should get it, and to none that should not. */
export class Tracker {
  deliveries = 0;
  strays = 0;
  #marked = 0;
  #onTheWay = new Map();
  /** For each seat, the messages that it awaits and that carry no mark. */
  #unmarked = new Map();

  get missing() {
    return [...this.#onTheWay.values()].map(({ mark, waiting }) => `${mark} to ${waiting.size}`);
  }

  watch(seat) {
    const unmarked = new Set();
    this.#unmarked.set(seat, unmarked);
    seat.onFrame = (data) => this.#read(seat, data, unmarked);
  }

  newMark(kind) {
    return `${MARK}${String(++this.#marked).padStart(DIGITS, "0")}${kind[0]}`;
  }

  /**
   * `reached` resolves when the last of `timed` has the message, and `delivered` when all `receivers` have. One that has
   * no room for a mark is known by a `sign`: a text that its frame must contain.
   */
  follow({ mark, sign, receivers, timed }) {
    const number = Number.parseInt(mark.slice(MARK.length), 10);
    const message = { number, mark, sign, receivers, waiting: new Set(receivers), timed: new Set(timed) };
    this.#onTheWay.set(number, message);
    if (sign) for (const seat of receivers) this.#unmarked.get(seat).add(message);
    const when = (name) =>
      new Promise((resolve) => {
        message[name] = () => resolve(performance.now());
      });
    const moments = { reached: when("reach"), delivered: when("deliver") };
    if (timed.length === 0) message.reach();
    return moments;
  }

  /** A seat that has lost its socket must still get every message, but its absence is no latency. */
  excuse(seat) {
    for (const message of this.#onTheWay.values()) this.#stopTiming(seat, message);
  }

  #read(seat, data, unmarked) {
    for (const message of unmarked) {
      if (data.includes(message.sign) && unmarked.delete(message)) this.#arrived(seat, message);
    }
    for (let at = data.indexOf(MARK); at >= 0; at = data.indexOf(MARK, at + MARK.length)) {
      const digits = at + MARK.length;
      const message = this.#onTheWay.get(Number(data.toString("latin1", digits, digits + DIGITS)));
      if (message) this.#arrived(seat, message);
    }
  }

  #arrived(seat, message) {
    if (!message.waiting.delete(seat)) {
      // A subject that sends whole states repeats what the seat already has.
      if (!message.receivers.includes(seat)) this.strays += 1;
      return;
    }
    this.deliveries += 1;
    this.#stopTiming(seat, message);
    if (message.waiting.size > 0) return;
    this.#onTheWay.delete(message.number);
    message.deliver();
  }

  #stopTiming(seat, { timed, reach }) {
    if (timed.delete(seat) && timed.size === 0) reach();
  }
}

/** The number of the draft in a state's text, which grows with each draft; 0 for none. */
export function draftIn(text) {
  return Number(/@@(\d+)d/.exec(text)?.[1] ?? 0);
}
