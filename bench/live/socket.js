import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import { connect } from "node:net";

const OPCODE = { text: 1, binary: 2, close: 8, ping: 9, pong: 10 };
const FINAL = 0x80;
const MASKED = 0x80;
const MASK = Buffer.of(0x5a, 0xc3, 0x17, 0x9e);
const INBOX = Buffer.allocUnsafe(256 * 1024);

/**
 * The least of a WebSocket client. One process plays every phone, on the cores that the server runs on, so whatever a
 * client library spent would be added to each latency. The data of a `message` holds only until its listeners return.
 */
export class Socket extends EventEmitter {
  isClosed = false;
  #wire;
  #traffic;
  #upgraded = false;
  #unread = [];
  /** How many bytes of a frame that has begun are still to come. */
  #awaited = 0;

  /** Adds its bytes to `traffic`, which may outlive it. */
  constructor(url, headers = {}, traffic = { read: 0, written: 0 }) {
    super();
    this.url = url;
    this.#traffic = traffic;
    const { hostname, port, host, pathname, search } = new URL(url);
    const onread = { buffer: INBOX, callback: (length) => this.#read(INBOX.subarray(0, length)) };
    this.#wire = connect({ host: hostname, port, noDelay: true, onread });
    // An error also closes the socket, which fails the run.
    this.#wire.on("error", (error) => this.isClosed || console.error(`${url}: ${error.message}`));
    this.#wire.on("close", () => {
      this.isClosed = true;
      this.emit("close");
    });
    const upgrade = { host, connection: "Upgrade", upgrade: "websocket", "sec-websocket-version": 13 };
    const all = { ...upgrade, "sec-websocket-key": randomBytes(16).toString("base64"), ...headers };
    const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
    this.#write(Buffer.from(`GET ${pathname}${search} HTTP/1.1\r\n${lines.join("")}\r\n`));
  }

  /** Takes a string or a buffer, of less than 64 kB. */
  send(data, opcode = typeof data === "string" ? OPCODE.text : OPCODE.binary) {
    const body = Buffer.from(data);
    const length = body.length < 126 ? [MASKED | body.length] : [MASKED | 126, body.length >> 8, body.length & 0xff];
    for (let index = 0; index < body.length; index++) body[index] ^= MASK[index & 3];
    this.#write(Buffer.concat([Buffer.of(FINAL | opcode, ...length), MASK, body]));
  }

  /** Goes without a goodbye, as a phone does. */
  terminate() {
    this.isClosed = true;
    this.#wire.destroy();
  }

  #write(bytes) {
    this.#traffic.written += bytes.length;
    this.#wire.write(bytes);
  }

  #read(chunk) {
    this.#traffic.read += chunk.length;
    this.#awaited -= chunk.length;
    if (this.#awaited > 0) {
      this.#unread.push(Buffer.from(chunk));
      return;
    }
    const data = this.#unread.length > 0 ? Buffer.concat([...this.#unread.splice(0), chunk]) : chunk;
    let at = this.#upgraded ? 0 : this.#readUpgrade(data);
    while (this.#upgraded && data.length - at >= 2) {
      const short = data[at + 1];
      const start = at + (short < 126 ? 2 : short === 126 ? 4 : 10);
      if (start > data.length) break;
      const end = start + (short < 126 ? short : short === 126 ? data.readUInt16BE(at + 2) : data.readUInt32BE(at + 6));
      this.#awaited = end - data.length;
      if (this.#awaited > 0) break;
      this.#receive(data[at] - FINAL, data.subarray(start, end));
      at = end;
    }
    if (at < data.length) this.#unread.push(Buffer.from(data.subarray(at)));
  }

  #readUpgrade(data) {
    const end = data.indexOf("\r\n\r\n");
    if (end < 0) return 0;
    this.#upgraded = data.toString("latin1", 0, 12) === "HTTP/1.1 101";
    if (!this.#upgraded) this.#wire.destroy(new Error(data.toString("latin1", 0, end)));
    return end + 4;
  }

  #receive(opcode, data) {
    if (opcode === OPCODE.text || opcode === OPCODE.binary) this.emit("message", data, opcode === OPCODE.binary);
    else if (opcode === OPCODE.ping) this.send(data, OPCODE.pong);
    else this.#wire.destroy(new Error(opcode === OPCODE.close ? "closed by the server" : "a frame in fragments"));
  }
}
