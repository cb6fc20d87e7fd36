import { randomBytes } from "node:crypto";
import { inflateRawSync } from "node:zlib";
import { holdsQuery, withKept } from "../../../dist/live/client/held-parts.js";
import { applyPatch } from "../../../dist/live/patch.js";
import { SLICE } from "../../../dist/live/protocol.js";
import { dial, Seat } from "../seats.js";

const OPEN_BRACKET = "[".charCodeAt(0);
/** Most patches change only these parts. They are not kept, so a returning phone is always sent them. */
const FLEETING = ["draft", "attendance", "progress"];
const LASTING = /"(room|roster|board|materials|team|results)":/;

/** A team's phones get the same bytes, so one inflates them for all. */
const inflated = new Map();

function inflate(slices) {
  const packed = Buffer.concat(slices);
  const key = packed.toString("latin1");
  if (inflated.size > 100) inflated.clear();
  if (!inflated.has(key)) inflated.set(key, inflateRawSync(packed));
  return inflated.get(key);
}

/** Speaks as the pages' client does, but applies patches only when the view is needed. */
export class StoryhallSeat extends Seat {
  #address;
  #cookie;
  #view = null;
  #patches = [];
  #slices = [];
  #status;
  #unanswered = new Map();
  #onView;

  /** `address()` gives the room's URL, on whichever node the balancer picks. */
  constructor(place, address, cookie) {
    super(place);
    this.#address = address;
    this.#cookie = cookie;
  }

  /** A phone's view, without its fleeting parts. */
  get view() {
    for (const patch of this.#patches.splice(0)) this.#view = applyPatch(this.#view, lasting(JSON.parse(patch)[0]));
    return this.#view;
  }

  async connect() {
    const query = `&compact${holdsQuery(this.view)}`;
    this.#slices = [];
    this.socket = dial(`${this.#address()}/socket?as=${this.role}${query}`, { cookie: this.#cookie }, this.traffic);
    this.socket.on("message", (data, isBinary) => (isBinary ? this.#readSlice(data) : this.#read(data)));
    const view = await new Promise((resolve, reject) => {
      this.#onView = resolve;
      this.socket.once("close", () => reject(new Error("A socket closed before its view")));
    });
    this.ping();
    if (this.#status) this.signal({ status: this.#status });
    return view;
  }

  say(command) {
    const id = randomBytes(9).toString("hex");
    const after = [...this.#unanswered.keys()].at(-1);
    this.socket.send(JSON.stringify({ type: "command", id, command, after }));
    return new Promise((resolve, reject) => {
      const refused = (code) => reject(new Error(`${JSON.stringify(command)} was refused: ${code}`));
      this.#unanswered.set(id, ({ ok, code }) => (ok ? resolve() : refused(code)));
    });
  }

  signal(presence) {
    this.#status = presence.status ?? this.#status;
    this.socket.send(JSON.stringify({ type: "signal", ...presence }));
  }

  ping() {
    this.socket.send(JSON.stringify({ type: "ping", sent: Date.now() }));
  }

  #readSlice(data) {
    if (data.length === 0) return;
    this.#slices.push(Buffer.from(data.subarray(1)));
    if (data[0] === SLICE.last) this.#read(inflate(this.#slices.splice(0)), true);
  }

  #read(data, isOwnBuffer = false) {
    this.onFrame(data);
    if (data[0] === OPEN_BRACKET) {
      if (this.role !== "player") return;
      const patch = isOwnBuffer ? data : data.toString();
      if (isOwnBuffer || LASTING.test(patch)) this.#patches.push(patch);
      return;
    }
    const text = data.toString();
    const frame = JSON.parse(text);
    if (frame.type === "answer") {
      this.#unanswered.get(frame.id)(frame);
      this.#unanswered.delete(frame.id);
    } else if (frame.type === "view") {
      this.#view = lasting(withKept(frame.view, frame.kept ?? [], this.view));
      this.#patches = [];
      this.#onView(text);
    }
  }
}

function lasting(parts) {
  return Object.fromEntries(Object.entries(parts).filter(([name]) => !FLEETING.includes(name)));
}
