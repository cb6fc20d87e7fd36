import { expect, test } from "vitest";
import { SLICE } from "../protocol.ts";
import { TestClock } from "../testing/clock.ts";
import { ReconnectingSocket } from "./reconnecting-socket.ts";

const VIEW = JSON.stringify({ type: "view", you: "me", now: 0, view: {} });
const BEAT = new ArrayBuffer(0);
const A_SLICE = Uint8Array.of(SLICE.more, 0).buffer;

/** A socket whose every event the test raises, since no real one can be made to hang on the test's clock. */
function scripted({ random = () => 0 } = {}) {
  const clock = new TestClock(0);
  const attempts = [];
  class WebSocket extends EventTarget {
    at = clock.now();
    sent = [];
    constructor() {
      super();
      attempts.push(this);
    }
    send = (text) => this.sent.push(JSON.parse(text));
    close() {}
  }
  const raise = (type, fields) => attempts.at(-1).dispatchEvent(Object.assign(new Event(type), fields));
  const hear = (data) => raise("message", { data });
  const listeners = { onOpen() {}, onFrame() {}, onLost() {} };
  return {
    clock,
    attempts,
    raise,
    hear,
    socket: new ReconnectingSocket({ url: () => "", WebSocket, clock, random, ...listeners }),
    pong: () => hear(JSON.stringify({ type: "pong", sent: attempts.at(-1).sent.at(-1).sent, now: 0 })),
    gaps: () => attempts.slice(1).map(({ at }, index) => at - attempts[index].at),
  };
}

test.each([
  [0, [300, 450, 675, 1012.5, 1250, 1250]],
  [1, [600, 900, 1350, 2025, 2500, 2500]],
])("refused attempts are spread out, and never more than 2.5 s apart (a roll of %d)", async (roll, expected) => {
  const { clock, raise, gaps } = scripted({ random: () => roll });
  for (const ms of expected) {
    raise("close", { code: 1006 });
    await clock.advance(ms);
  }
  expect(gaps()).toEqual(expected);
});

test("a connect that hangs gets longer each time, and then short again, to find a network that is back", async () => {
  const { clock, gaps } = scripted();
  await clock.advance(32_000);
  expect(gaps()).toEqual([4000, 8000, 16_000, 4000]);
});

test("silence is borne for longer after each timeout, until the link answers promptly", async () => {
  const { clock, raise, hear, pong, gaps } = scripted();
  for (const ms of [10_000, 20_000, 40_000, 40_000]) {
    raise("open");
    await clock.advance(ms);
  }
  raise("open");
  hear(VIEW);
  pong();
  await clock.advance(10_000);
  expect(gaps()).toEqual([10_000, 20_000, 40_000, 40_000, 10_000]);
});

test.each([
  ["beats", BEAT, [120_000]],
  ["the slices of one frame", A_SLICE, Array.from({ length: 12 }, (_, ping) => 10_000 * (ping + 1))],
])("%s keep a socket alive for two minutes, in which the server hears from it too", async (_, message, pings) => {
  const { clock, attempts, raise, hear } = scripted();
  raise("open");
  for (let beat = 0; beat < 24; beat++) {
    hear(message);
    await clock.advance(5000);
  }
  expect(attempts.map(({ sent }) => sent.map((ping) => ping.sent))).toEqual([pings]);
});

test("waking ends a wait, and restarts a connect that has hung, but never one that waking began", async () => {
  const { clock, socket, raise, attempts } = scripted();
  const wakeAfter = async (ms) => {
    await clock.advance(ms);
    socket.wake();
    return attempts.length;
  };
  expect([await wakeAfter(1000), await wakeAfter(1000), await wakeAfter(3000)]).toEqual([1, 2, 2]);
  raise("close", { code: 1006 });
  expect(await wakeAfter(0)).toBe(3);
});

test("waking leaves a frame that is under way alone, and gives a slow link time to answer", async () => {
  const { clock, socket, raise, hear, pong, attempts } = scripted();
  raise("open");
  socket.wake();
  await clock.advance(5000);
  hear(VIEW);
  await clock.advance(3000);
  pong();
  socket.wake();
  await clock.advance(8000);
  hear(A_SLICE);
  socket.wake();
  await clock.advance(9500);
  expect(attempts).toHaveLength(1);
});

test("a socket that was closed, or turned away, stays so", async () => {
  for (const end of [({ socket }) => socket.close(), ({ raise }) => raise("close", { code: 4403 })]) {
    const rig = scripted();
    end(rig);
    rig.socket.wake();
    await rig.clock.advance(60_000);
    expect(rig.attempts).toHaveLength(1);
  }
});
